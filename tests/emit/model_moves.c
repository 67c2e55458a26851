/* The model's moves on the grid, found by trying every square. */
#include "base/strings.h"
#include "tests/emit/model.h"

#define TERM(search, ...)                                                                          \
    arena_format((search)->model->tree->arena, (search)->model->tree->error, __VA_ARGS__)

typedef struct {
    int x, y;
} Point;

typedef struct {
    const Model *model;
    int seat;
    Throw throw;
    GridMoves moves;
} Search;

static Point point_number(const Model *model, int square) {
    return (Point){square / model->rows + 1, square % model->rows + 1};
}

/* From 0 to 8. Number 4 goes nowhere, and the odd ones are orthogonal. */
static Point step_number(int way) {
    return (Point){way / 3 - 1, way % 3 - 1};
}

static Point beyond(Point from, Point step, int times) {
    return (Point){from.x + times * step.x, from.y + times * step.y};
}

static int cell_at(const Model *model, Point at) {
    return model_cell(model, at.x, at.y);
}

static unsigned bit_of(Point at) {
    return square_bit(at.x, at.y);
}

static bool is_enemy(int owner, int seat) {
    return owner > 0 && owner < SHARED && owner != seat;
}

static void add(Search *search, GridMove move) {
    for (size_t i = 0; i < search->moves.count; i++) {
        if (text_equal(search->moves.items[i].term, move.term)) {
            search->moves.items[i].is_forced |= move.is_forced;
            return;
        }
    }
    ARENA_PUSH(search->model->tree->arena, &search->moves, search->model->tree->error, move);
}

static unsigned squares_of_seat(const Model *model, const Node *node, int seat) {
    unsigned squares = 0;
    for (int square = 0; square < model->columns * model->rows; square++) {
        Point at = point_number(model, square);
        squares |= model_lists(model, node, seat, at.x, at.y) ? bit_of(at) : 0;
    }
    return squares;
}

static unsigned pieces(const Model *model, const char *whose, int seat) {
    unsigned squares = 0;
    for (int square = 0; whose && square < model->columns * model->rows; square++) {
        Point at = point_number(model, square);
        int owner = cell_at(model, at);
        bool counts = text_equal(whose, "own") ? owner == seat : is_enemy(owner, seat);
        squares |= counts || (text_equal(whose, "any") && owner > 0) ? bit_of(at) : 0;
    }
    return squares;
}

static bool touch(const Model *model, unsigned some, unsigned others, const char *how) {
    for (int square = 0; others && square < model->columns * model->rows; square++) {
        Point at = point_number(model, square);
        for (int way = 0; some & bit_of(at) && way < 9; way++) {
            Point next = beyond(at, step_number(way), 1);
            if (way != 4 && cell_at(model, next) > 0 && others & bit_of(next) &&
                strstr(how, way % 2 ? "orthogonal" : "diagonal")) {
                return true;
            }
        }
    }
    return false;
}

/* The squares that the FlipEnclosed takes for a piece of the seat's on `at`. */
static unsigned enclosed(const Model *model, const Node *flip, int seat, Point at) {
    unsigned all = 0;
    for (int way = 0; way < 9; way++) {
        Point step = step_number(way);
        const char *name = step.x ? "horizontal" : "vertical";
        unsigned run = 0;
        int length = 0;
        while (way != 4 && is_enemy(cell_at(model, beyond(at, step, length + 1)), seat)) {
            run |= bit_of(beyond(at, step, ++length));
        }
        if (cell_at(model, beyond(at, step, length + 1)) == seat &&
            node_int(flip, "Length", length) == length &&
            strstr(node_text(flip, "Directions"), step.x && step.y ? "diagonal" : name)) {
            all |= run;
        }
    }
    return all;
}

static bool may_start(const Search *search, unsigned squares) {
    const Node *rule = tree_find(search->model->tree, "FirstPlacement");
    return search->model->has_placed[search->seat] ||
           node_int(rule, "Player", search->seat) != search->seat ||
           squares & squares_of_seat(search->model, rule, search->seat);
}

static bool has_spare(const Model *model, const Node *move, int seat, int kind) {
    return model->handles[seat][kind] && model_names_kind(move, kind) &&
           model->layout.stocks[seat] &&
           model->layout.spares[model->is_shared[kind] ? 0 : seat][kind];
}

static bool suits(const Search *search, const Node *move, Point at) {
    const Model *model = search->model;
    const char *how = node_text(move, "Neighbours");
    unsigned wanted = pieces(model, node_text(move, "NextTo"), search->seat);
    bool is_open = cell_at(model, at) == 0;
    for (int lower = 1; node_flag(move, "Gravity") && lower < at.y; lower++) {
        is_open &= model_cell(model, at.x, lower) != 0;
    }
    return is_open && model_lists(model, move, search->seat, at.x, at.y) &&
           may_start(search, bit_of(at)) && (!wanted || touch(model, bit_of(at), wanted, how)) &&
           !touch(model, bit_of(at), pieces(model, node_text(move, "NotNextTo"), search->seat),
                  how) &&
           (!node_flag(move, "MustEnclose") ||
            enclosed(model, tree_find(model->tree, "FlipEnclosed"), search->seat, at));
}

static const char *placement(const Search *search, Point at, int kind) {
    const Model *model = search->model;
    Nodes moves = tree_find_all(model->tree, "PlacePiece");
    bool only_drops = true;
    for (size_t i = 0; i < moves.count; i++) {
        only_drops &= node_flag(moves.items[i], "Gravity");
    }
    bool names_kind = false;
    for (int seat = 1; seat <= model->players; seat++) {
        for (int other = 0, count = 0; other < MODEL_KINDS; other++) {
            count += model->handles[seat][other];
            names_kind |= count > 1;
        }
    }
    const char *name = names_kind ? TERM(search, " %c_piece", 'a' + kind - 1) : "";
    return only_drops ? TERM(search, "(drop %d%s)", at.x, name)
                      : TERM(search, "(place %d %d%s)", at.x, at.y, name);
}

static void find_placements(Search *search, const Node *move, Point at) {
    for (int kind = 0; kind < MODEL_KINDS; kind++) {
        if (has_spare(search->model, move, search->seat, kind) && suits(search, move, at)) {
            add(search,
                (GridMove){.term = placement(search, at, kind), .to = bit_of(at), .kind = kind});
        }
    }
}

static bool has_right_contacts(const Search *search, const Node *move, unsigned squares) {
    unsigned own = pieces(search->model, "own", search->seat);
    bool shares_edge = touch(search->model, squares, own, "orthogonal");
    return !own ||
           ((!node_flag(move, "TouchCorner") || touch(search->model, squares, own, "diagonal")) &&
            (!node_flag(move, "TouchEdge") || shares_edge) &&
            !(node_flag(move, "AvoidEdge") && shares_edge));
}

static void find_shapes(Search *search, const Node *move) {
    const Model *model = search->model;
    const Node *general = model_general_shape(move);
    int kind = 0;
    while (!model->handles[search->seat][kind]) {
        kind++;
    }
    unsigned room = squares_of_seat(model, general, search->seat) &
                    squares_of_seat(model, move, search->seat) &
                    ~pieces(model, "any", search->seat);
    const Node *blocked = tree_find(model->tree, "BlockedSquares");
    room &= blocked ? ~squares_of_seat(model, blocked, 1) : room;
    room *= has_spare(model, move, search->seat, kind) &&
            model_is_open(model, general, search->seat, search->throw);
    Outlines all = model_outlines(model, move, search->seat);
    for (size_t i = 0; i < all.count * (size_t)(model->columns * model->rows); i++) {
        Outline outline = all.items[i % all.count];
        Point at = point_number(model, (int)(i / all.count));
        unsigned squares = outline.squares * bit_of(at);
        if (at.x + outline.width - 1 <= model->columns &&
            at.y + outline.height - 1 <= model->rows && !(squares & ~room) &&
            !model_is_spent(model, move, search->seat, outline.piece) &&
            may_start(search, squares) && has_right_contacts(search, general, squares)) {
            add(search, (GridMove){.term = TERM(search, "(put %s %d %d)", outline.name, at.x, at.y),
                                   .to = squares,
                                   .kind = kind,
                                   .set_piece = node_flag(general, "EachOnce") * outline.piece,
                                   .is_common = node_flag(general, "CommonSet")});
        }
    }
}

static bool heads(const Search *search, const Node *way, Point step) {
    int ahead = search->seat == 2 ? -step.y : step.y;
    int right = search->seat == 2 ? -step.x : step.x;
    const struct {
        const char *word;
        bool holds;
    } words[] = {
        {"forward", ahead > 0 && !right},
        {"backward", ahead < 0 && !right},
        {"left", right < 0 && !ahead},
        {"sideways", !ahead},
        {"forward_diagonal", ahead > 0 && right},
        {"backward_diagonal", ahead < 0 && right},
        {"orthogonal", !ahead || !right},
        {"diagonal", ahead && right},
        {"north", step.y > 0 && !step.x},
        {"southeast", step.y < 0 && step.x > 0},
    };
    Texts listed = node_texts(search->model->tree, way, "Directions");
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (words[i].holds && texts_contain(listed, words[i].word)) {
            return true;
        }
    }
    return false;
}

/* Whether `move`, in the directions of `way`, leads between the squares, whatever is on them. */
static bool reaches(const Search *search, const Node *move, const Node *way, Point from, Point to) {
    Point gap = {to.x - from.x, to.y - from.y};
    Point step = {(gap.x > 0) - (gap.x < 0), (gap.y > 0) - (gap.y < 0)};
    int distance = abs(gap.x) > abs(gap.y) ? abs(gap.x) : abs(gap.y);
    const char *words = node_text(way, "Directions");
    if (strstr(words, "anywhere") || (strstr(words, "knight") && abs(gap.x * gap.y) == 2)) {
        return true;
    }
    if (gap.x != step.x * distance || gap.y != step.y * distance || !heads(search, way, step)) {
        return false;
    }
    if (node_flag(move, "Jump") || node_flag(way, "Jump")) {
        return distance == 2 && cell_at(search->model, beyond(from, step, 1)) > 0;
    }
    for (int passed = 1; passed < distance; passed++) {
        if (cell_at(search->model, beyond(from, step, passed))) {
            return false;
        }
    }
    const Node *range = node_text(move, "Distance") || node_flag(move, "AnyDistance") ? move : way;
    int64_t most =
        node_text(range, "Distance") ? node_int(range, "Distance", search->throw.total) : 1;
    return node_flag(range, "AnyDistance") || distance == most ||
           (distance < most && !node_flag(range, "Exact"));
}

static void try_way(Search *search, const Node *move, const Node *way, Point from, Point to) {
    const Model *model = search->model;
    bool is_capture = node_is(move, "CapturePiece");
    bool hops = is_capture && node_flag(move, "Jump");
    bool is_own = cell_at(model, from) == search->seat;
    Point victim = hops ? (Point){(from.x + to.x) / 2, (from.y + to.y) / 2} : to;
    bool takes = is_own && (is_capture || node_flag(move, "Captures")) &&
                 is_enemy(cell_at(model, victim), search->seat);
    bool lands = (takes && !hops) || !cell_at(model, to);
    if (lands && (takes || !is_capture) && model_names_piece(model, move, from.x, from.y) &&
        model_names_piece(model, way, from.x, from.y) &&
        model_lists(model, way, search->seat, to.x, to.y) && reaches(search, move, way, from, to)) {
        add(search, (GridMove){.term = TERM(search, "(%s %d %d %d %d)", hops ? "jump" : "step",
                                            from.x, from.y, to.x, to.y),
                               .from = bit_of(from),
                               .to = bit_of(to),
                               .prey = takes ? bit_of(victim) : 0,
                               .kind = model->layout.kinds[from.x][from.y],
                               .is_forced = node_flag(move, "Forced")});
    }
}

static void find_steps(Search *search, const Node *move) {
    const Model *model = search->model;
    int count = model->columns * model->rows;
    for (size_t i = 0; i < move->parent->children.count; i++) {
        const Node *way = move->parent->children.items[i];
        bool is_way = (node_text(move, "Directions") ? way == move : node_is(way, "StepPiece")) &&
                      model_is_open(model, way, search->seat, search->throw);
        for (int square = 0; is_way && square < count; square++) {
            Point from = point_number(model, square);
            bool is_movable = cell_at(model, from) == search->seat || cell_at(model, from) > SHARED;
            for (int to = 0; is_movable && to < count; to++) {
                try_way(search, move, way, from, point_number(model, to));
            }
        }
    }
}

static bool is_placing(const Node *move, int seat) {
    return (node_is(move, "PlacePiece") || node_is(move, "PlaceShape")) &&
           node_int(move, "Player", seat) == seat;
}

bool model_all_placed(const Model *model, int seat) {
    Nodes nodes = tree_find_all(model->tree, NULL);
    bool places = false;
    bool has_piece = false;
    for (size_t i = 0; i <= nodes.count; i++) {
        /* A player who places nothing has every kind left. */
        const Node *move = i < nodes.count ? nodes.items[i] : NULL;
        bool counts = move ? is_placing(move, seat) : !places;
        places |= counts;
        counts &= !node_is(move, "PlaceShape") || model_squares_left(model, seat);
        for (int kind = 0; counts && kind < MODEL_KINDS; kind++) {
            has_piece |= has_spare(model, move, seat, kind);
        }
    }
    return !has_piece;
}

static bool must_place_first(const Model *model, const Node *options, int seat) {
    bool places = false;
    for (size_t i = 0; i < options->children.count; i++) {
        places |= is_placing(options->children.items[i], seat);
    }
    return node_int(options, "Either", 1) == 0 && places && !model_all_placed(model, seat);
}

static void find_moves(Search *search, const Node *move) {
    const Model *model = search->model;
    if (node_is(move, "PlaceShape")) {
        find_shapes(search, move);
    } else if (node_is(move, "PlacePiece")) {
        for (int square = 0; square < model->columns * model->rows; square++) {
            find_placements(search, move, point_number(model, square));
        }
    } else if (!node_is(move, "Pass") && !must_place_first(model, move->parent, search->seat)) {
        find_steps(search, move);
    }
}

GridMoves model_grid_moves(const Model *model, const Node *options, int seat, Throw throw) {
    Search search = {.model = model, .seat = seat, .throw = throw};
    for (size_t i = 0; i < options->children.count; i++) {
        if (model_is_open(model, options->children.items[i], seat, throw)) {
            find_moves(&search, options->children.items[i]);
        }
    }
    size_t forced = 0;
    for (size_t i = 0; i < search.moves.count; i++) {
        if (search.moves.items[i].is_forced) {
            search.moves.items[forced++] = search.moves.items[i];
        }
    }
    search.moves.count = forced ? forced : search.moves.count;
    return search.moves;
}

bool model_may_pass(const Model *model, const Node *options, GridMoves moves, Throw throw) {
    const Node *pass = node_child(options, "Pass");
    return pass && !(moves.count && moves.items[0].is_forced) &&
           model_is_open(model, pass, model->mover, throw);
}

static void set_cells(Model *model, unsigned squares, int owner) {
    for (int square = 0; square < model->columns * model->rows; square++) {
        Point at = point_number(model, square);
        if (squares & bit_of(at)) {
            model->layout.cells[at.x][at.y] = owner;
        }
    }
}

static void capture(Model *model, unsigned squares) {
    set_cells(model, squares, 0);
    model->captured[model->mover] += __builtin_popcount(squares);
    model->taken_in_step += __builtin_popcount(squares);
}

void model_make_move(Model *model, const GridMove *move) {
    bool is_shared = model->is_shared[move->kind];
    capture(model, move->prey);
    set_cells(model, move->from, 0);
    set_cells(model, move->to, is_shared ? SHARED + move->kind : model->mover);
    for (int square = 0; square < model->columns * model->rows; square++) {
        Point at = point_number(model, square);
        int *kind = &model->layout.kinds[at.x][at.y];
        *kind = move->to & bit_of(at) ? move->kind : *kind;
    }
    if (!move->from) {
        unsigned *spent = model->layout.spent[move->is_common ? 0 : model->mover];
        while (*spent) {
            spent++;
        }
        *spent = move->set_piece;
        model->layout.stocks[model->mover]--;
        model->layout.spares[is_shared ? 0 : model->mover][move->kind]--;
        model->has_placed[model->mover] = true;
    }
    model->arrived = move->to;
    model->last_mover = model->mover;
    memset(model->has_passed, 0, sizeof model->has_passed);
}

void model_flip(Model *model, const Node *flip) {
    unsigned squares = 0;
    for (int square = 0; square < model->columns * model->rows; square++) {
        Point at = point_number(model, square);
        squares |= model->arrived & bit_of(at) ? enclosed(model, flip, model->mover, at) : 0;
    }
    if (node_flag(flip, "Remove")) {
        capture(model, squares);
    } else {
        set_cells(model, squares, model->mover);
    }
}
