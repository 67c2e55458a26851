/* The model's track. It walks each route square by square, where the compiler adds and looks up. */
#include "base/strings.h"
#include "tests/emit/model.h"

static int number(const Node *node, const char *name, int fallback) {
    return (int)node_int(node, name, fallback);
}

static bool lists(const Model *model, const Node *node, int square) {
    Integers squares = node_ints(model->tree, node, "Squares");
    for (size_t i = 0; i < squares.count; i++) {
        if (squares.items[i] == square) {
            return true;
        }
    }
    return false;
}

static void lay_route(Model *model, int seat) {
    const Node *entries = tree_find(model->tree, "EntrySquares");
    const Node *lane = tree_find(model->tree, "FinishLane");
    Integers listed = node_ints(model->tree, entries, "Squares");
    int square = listed.count ? (int)listed.items[seat - 1]
                              : (seat - 1) * number(entries, "Spacing", 0) % model->length + 1;
    int stage = 0;
    while (stage < number(lane, "Lap", model->length + 1 - number(lane, "TurnOff", 1))) {
        model->routes[seat][++stage] = square;
        square = square % model->length + 1;
    }
    for (int i = 1; i <= number(lane, "Length", 0) + number(lane, "Home", 0); i++) {
        model->routes[seat][++stage] = model->length + i;
    }
    model->last_stage = stage;
    model->last = model->routes[seat][stage];
    model->has_home = number(lane, "Home", 1);
}

void model_set_up_track(Model *model) {
    const Node *placings = node_child(tree_find(model->tree, "RepeatActionPerPlayer"), NULL);
    for (int seat = 1; model->length && seat <= model->players; seat++) {
        lay_route(model, seat);
        for (int piece = 0; piece < model->pieces[seat]; piece++) {
            bool is_placed = placings && (size_t)piece < placings->children.count;
            int stage =
                number(is_placed ? placings->children.items[piece] : NULL, "Square", model->start);
            model->layout.squares[seat][piece] = model->routes[seat][stage];
        }
    }
}

/* Where the square comes in the mover's route, or NOWHERE. */
static int stage_of(const Model *model, int square) {
    for (int stage = 0; stage <= model->last_stage; stage++) {
        if (model->routes[model->mover][stage] == square) {
            return stage;
        }
    }
    return NOWHERE;
}

static int square_of(const Model *model, int piece) {
    return piece == NOWHERE ? 0 : model->layout.squares[model->mover][piece];
}

int model_pieces_on(const Model *model, int seat, int square) {
    int count = 0;
    for (int piece = 0; piece < model->pieces[seat]; piece++) {
        count += model->layout.squares[seat][piece] == square;
    }
    return count;
}

static bool is_home(const Model *model, int square) {
    return model->has_home ? square == model->last : square > model->length;
}

bool model_holds_on_track(const Model *model, const Node *condition, int seat) {
    int home = 0;
    for (int piece = 0; piece < model->pieces[seat]; piece++) {
        home += is_home(model, model->layout.squares[seat][piece]);
    }
    int landed = square_of(model, model->moved);
    return (node_is(condition, "ReachedEnd") && home) ||
           (node_is(condition, "AllPiecesHome") && home == model->pieces[seat]) ||
           (node_is(condition, "AllPiecesEntered") &&
            !model_pieces_on(model, seat, model->start)) ||
           (node_is(condition, "LandedOn") && lists(model, condition, landed)) ||
           (node_is(condition, "LandedHome") && landed == model->last) ||
           (node_is(condition, "Captured") && model->has_captured);
}

static bool takes_any_number(const Model *model, int square) {
    return square == 0 || square == model->start || (model->has_home && square == model->last);
}

/* The pieces of `seat` that the mover would meet there. */
static int met_on(const Model *model, int seat, int square) {
    bool is_private =
        square > model->length || lists(model, tree_find(model->tree, "PrivateSquares"), square);
    return takes_any_number(model, square) || (is_private && seat != model->mover)
               ? 0
               : model_pieces_on(model, seat, square);
}

static bool is_safe(const Model *model, int square) {
    const Node *safe = tree_find(model->tree, "SafeSquares");
    return lists(model, safe, square) &&
           !(node_flag(safe, "EntryCaptures") && stage_of(model, square) == model->start + 1);
}

static bool is_blockaded(const Model *model, int square) {
    const Node *blockade = tree_find(model->tree, "Blockade");
    for (int seat = 1; blockade && seat <= model->players; seat++) {
        if (met_on(model, seat, square) >= number(blockade, "Size", 2) &&
            (seat != model->mover || node_flag(blockade, "BarsOwn"))) {
            return true;
        }
    }
    return false;
}

static bool has_room(const Model *model, int piece, int square) {
    const Node *sharing = tree_find(model->tree, "UniquenessRequirements");
    int capacity =
        number(sharing, "ShareWithOwn", 1) ? number(sharing, "Capacity", MODEL_PIECES) : 1;
    bool bars_enemies =
        !number(sharing, "ShareWithOpponents", 1) ||
        (!number(tree_find(model->tree, "SafeSquares"), "Shared", 1) && is_safe(model, square));
    bool is_barred = is_blockaded(model, square);
    for (int seat = 1; seat <= model->players; seat++) {
        int met = met_on(model, seat, square);
        is_barred = is_barred || (seat == model->mover ? met >= capacity : met && bars_enemies);
    }
    return !is_barred || square == square_of(model, piece);
}

static int stage_by_distance(const Model *model, const Node *move, int from, int distance) {
    int last = model->last_stage;
    if (from == model->start && node_text(move, "EnterOn")) {
        if (distance != number(move, "EnterOn", 0)) {
            return NOWHERE;
        }
        distance = text_equal(node_text(move, "EnterTo"), "first_square") ? 1 : distance;
    }
    if (distance == 0 || (distance < 0 && from <= model->start)) {
        return NOWHERE;
    }
    int to = from + distance;
    if (to > last && !node_flag(move, "RequireFullMove")) {
        return last;
    }
    if (to > last && !node_flag(move, "Bounce")) {
        return NOWHERE;
    }
    bool goes_back = distance < 0 || to > last;
    to = to > last ? 2 * last - to : to;
    return goes_back && to < model->start ? model->start : to;
}

static bool has_colour(const Model *model, int square, const char *colour) {
    const Node *odd_ones = tree_find(model->tree, "ColouredSquares");
    Texts cycle = node_texts(model->tree, tree_find(model->tree, "ColourCycle"), "Colours");
    if (lists(model, odd_ones, square)) {
        return text_equal(node_text(odd_ones, "Colour"), colour);
    }
    return square >= 1 && square <= model->length && cycle.count &&
           text_equal(cycle.items[(size_t)(square - 1) % cycle.count], colour);
}

/* Looks in `direction`, 1 or -1, for the card's colour; anywhere for its picture. */
static int stage_by_card(const Model *model, int from, Throw card, int direction) {
    if (card.picture) {
        return stage_of(model, number(tree_find(model->tree, "PictureSquare"), "Square", 0));
    }
    for (int stage = from + direction; stage >= 0 && stage <= model->last_stage;
         stage += direction) {
        if (has_colour(model, model->routes[model->mover][stage], card.colour) && !--card.steps) {
            return stage;
        }
    }
    return NOWHERE;
}

int model_destination(const Model *model, const Node *move, int piece, Throw throw) {
    int square = square_of(model, piece);
    int from = stage_of(model, square);
    int to = node_is(move, "MovePiecesToMatch") ? stage_by_card(model, from, throw, 1)
                                                : stage_by_distance(model, move, from, throw.total);
    if (to == NOWHERE && throw.colour && text_equal(node_text(move, "PastEnd"), "finish")) {
        to = model->last_stage;
    }
    if (to == NOWHERE || from == model->last_stage ||
        number(node_child(move, "GatherPiecesFromQuery"), "Square", square) != square) {
        return NOWHERE;
    }
    const int *route = model->routes[model->mover];
    for (int passed = from + 1; passed < to; passed++) {
        if (node_flag(tree_find(model->tree, "Blockade"), "BarsPassing") &&
            is_blockaded(model, route[passed])) {
            return NOWHERE;
        }
    }
    return has_room(model, piece, route[to]) ? route[to] : NOWHERE;
}

void model_put(Model *model, int piece, int square) {
    if (piece != NOWHERE && stage_of(model, square) != NOWHERE && has_room(model, piece, square)) {
        model->layout.squares[model->mover][piece] = square;
        model->moved = piece;
    }
}

static int furthest_piece(const Model *model) {
    int furthest = NOWHERE;
    for (int piece = 0; piece < model->pieces[model->mover]; piece++) {
        int square = square_of(model, piece);
        if (!is_home(model, square) &&
            stage_of(model, square) >= stage_of(model, square_of(model, furthest))) {
            furthest = piece;
        }
    }
    return furthest;
}

void model_set_location(Model *model, const Node *action) {
    int piece = model->pieces[model->mover] == 1 ? 0 : model->moved;
    piece = text_equal(node_text(action, "Piece"), "furthest") ? furthest_piece(model) : piece;
    const Node *query = node_child(action, NULL);
    if (!query) {
        model_put(model, piece, number(action, "Square", model->start));
        return;
    }
    Throw card = {
        .colour = node_text(query, "Colour"), .picture = node_text(query, "Picture"), .steps = 1};
    int to = stage_by_card(model, stage_of(model, square_of(model, piece)), card,
                           node_flag(query, "Behind") ? -1 : 1);
    model_put(model, piece, to == NOWHERE ? NOWHERE : model->routes[model->mover][to]);
}

void model_follow_connection(Model *model) {
    Nodes connections = tree_find_all(model->tree, "Connection");
    for (size_t i = 0; i < connections.count; i++) {
        if (number(connections.items[i], "From", 0) == square_of(model, model->moved)) {
            model_put(model, model->moved, number(connections.items[i], "To", 0));
            return;
        }
    }
}

void model_send_back(Model *model) {
    int square = square_of(model, model->moved);
    model->has_captured = false;
    for (int seat = 1; seat <= model->players; seat++) {
        if (seat == model->mover || is_safe(model, square) || !met_on(model, seat, square)) {
            continue;
        }
        model->has_captured = true;
        for (int piece = 0; piece < model->pieces[seat]; piece++) {
            int *stands = &model->layout.squares[seat][piece];
            *stands = *stands == square ? model->start : *stands;
        }
    }
}
