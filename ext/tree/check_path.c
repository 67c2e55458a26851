/* Whether squares, connections and pieces fit the track. */
#include "tree/consistency.h"

#include "base/map.h"
#include "base/strings.h"
#include "tree/track.h"

enum { MOST_PIECES = 8, LONGEST_COMPARED = 200 };

/* The attributes that hold numbers of squares. */
static const struct {
    const char *mechanic, *attribute;
} SQUARE_NUMBERS[] = {
    {"Connection", "From"},
    {"Connection", "To"},
    {"SafeSquares", "Squares"},
    {"EntrySquares", "Squares"},
    {"PrivateSquares", "Squares"},
    {"ColouredSquares", "Squares"},
    {"PictureSquare", "Square"},
    {"StartingSquare", "Square"},
    {"LandedOn", "Squares"},
    {"SetLocationOfPieces", "Square"},
    {"GatherPiecesFromQuery", "Square"},
};

static void check_on_track(Findings *findings, const Node *node, const char *attribute, int last) {
    Integers squares = node_ints(findings->tree, node, attribute);
    for (size_t i = 0; i < squares.count; i++) {
        if (squares.items[i] > last) {
            INVALID(findings, node, "there is no square %d on a track that ends at %d",
                    (int)squares.items[i], last);
        }
    }
}

/* What is printed on the board is on its shared squares. */
static void check_square_numbers(Findings *findings, const Node *node, const Track *track) {
    int last = node_ancestor(node, "RepeatActionPerPlayer") ? track->last_stage : track->last;
    for (size_t i = 0; i < COUNT_OF(SQUARE_NUMBERS); i++) {
        if (node_is(node, SQUARE_NUMBERS[i].mechanic)) {
            check_on_track(findings, node, SQUARE_NUMBERS[i].attribute,
                           node_ancestor(node, "SquareProperties") ? track->length : last);
        }
    }
    if (node_is(node, "ReachedEnd") && node_int(node, "Square", last) != last) {
        INVALID(findings, node, "the race ends on square %d, but the track's last square is %d",
                (int)node_int(node, "Square", last), last);
    } else if (node_is(node, "StartingSquare") && node_int(node, "Square", 0) == last) {
        INVALID(findings, node, "the pieces would start on the last square");
    } else if (node_is(node, "Connection") && node_int(node, "From", 0) == last) {
        INVALID(findings, node, "a connection cannot start on the last square, where pieces stay");
    }
}

static void check_connection(Findings *findings, const Node *node) {
    int from = (int)node_int(node, "From", -1);
    int to = (int)node_int(node, "To", -1);
    const char *direction = node_text(node, "Direction");
    if (from < 0 || to < 0) {
        return;
    }
    if (from == to) {
        INVALID(findings, node, "a connection leads from square %d to itself", from);
    } else if (direction && text_equal(direction, "up") != (to > from)) {
        INVALID(findings, node, "the connection from %d to %d is said to lead %s, but leads %s",
                from, to, direction, to > from ? "up" : "down");
    }
}

/* A connection with no name counts as one of those that lead the same way. */
static void check_count(Findings *findings, Nodes connections, const Node *counted) {
    int64_t found = 0;
    for (size_t i = 0; i < connections.count; i++) {
        const Node *link = connections.items[i];
        found += link->name
                     ? text_equal(link->name, counted->name)
                     : text_equal(node_text(link, "Direction"), node_text(counted, "Direction"));
    }
    if (found < node_int(counted, "Count", 0)) {
        findings_add_gap(findings, counted->parent, "connections");
    } else if (found > node_int(counted, "Count", 0)) {
        INVALID(findings, counted, "there are said to be %s such connections, but %d are given",
                node_text(counted, "Count"), (int)found);
    }
}

static void check_connections(Findings *findings) {
    const Tree *tree = findings->tree;
    Nodes connections = tree_find_all(tree, "Connection");
    Map targets = {0}; /* where each square leads, plus one */
    for (size_t i = 0; i < connections.count; i++) {
        const Node *node = connections.items[i];
        int64_t from = node_int(node, "From", -1);
        int64_t to = node_int(node, "To", -1);
        check_connection(findings, node);
        uint64_t *target =
            from < 0 || to < 0 ? NULL : map_put(&targets, (uint64_t)from, tree->error);
        if (target && *target && *target != (uint64_t)to + 1) {
            INVALID(findings, node, "two connections start on square %d", (int)from);
        } else if (target) {
            *target = (uint64_t)to + 1;
        }
    }
    map_free(&targets);
    Texts counted = {0};
    for (size_t i = 0; i < connections.count; i++) {
        const Node *link = connections.items[i];
        if (node_text(link, "Count") && node_text(link, "To") &&
            !texts_contain(counted, link->name)) {
            ARENA_PUSH(tree->arena, &counted, tree->error, link->name);
            check_count(findings, connections, link);
        }
    }
    if (connections.count &&
        (tree_find(tree, "MovePiecesFixedDistance") || tree_find(tree, "MovePiecesToMatch")) &&
        !tree_find(tree, "FollowConnection")) {
        INVALID(findings, connections.items[0],
                "the track has connections, but no piece ever follows one");
    }
}

static void check_pieces(Findings *findings, const Seats *seats) {
    const Tree *tree = findings->tree;
    bool shares_stock = tree_find(tree, "PlacePiece") || tree_find(tree, "PlaceShape") ||
                        tree_find(tree, "StartingPieces");
    for (size_t i = 0; i < seats->pieces.count; i++) {
        const Node *piece = seats->pieces.items[i];
        int count = (int)node_int(piece, "Count", 0);
        if (count && shares_stock) {
            INVALID(findings, piece,
                    "a number of pieces cannot be shared between a grid and a track");
        } else if (count > MOST_PIECES) {
            INVALID(findings, piece, "a player can have at most %d pieces on a track, not %d",
                    MOST_PIECES, count);
        }
    }
    Nodes providers = tree_find_all(tree, "OwnersOfPieces");
    for (size_t i = 0; i < providers.count; i++) {
        if (!node_child(providers.items[i], "CollectionProvider")) {
            INVALID(findings, providers.items[i], "OwnersOfPieces does not say which pieces");
        }
    }
}

static void check_sharing(Findings *findings) {
    const Node *sharing = tree_find(findings->tree, "UniquenessRequirements");
    if (sharing && !node_flag(sharing, "ShareWithOpponents") &&
        tree_find(findings->tree, "SendBack")) {
        INVALID(findings, sharing,
                "landing on an opponent sends it back, but no piece may land on an opponent");
    }
}

/* These rules compare every square with every other. */
static void check_comparisons(Findings *findings, const Node *node, const Track *track) {
    bool bars_passing = node_is(node, "Blockade") && node_flag(node, "BarsPassing");
    bool puts_furthest =
        node_is(node, "SetLocationOfPieces") && text_equal(node_text(node, "Piece"), "furthest");
    if ((bars_passing || puts_furthest) && track->last > LONGEST_COMPARED) {
        INVALID(findings, node, "a track with this rule can have at most %d squares",
                LONGEST_COMPARED);
    }
    if (node_flag(node, "Bounce") && node_flag(node, "RequireFullMove") &&
        node_flag(tree_find(findings->tree, "Blockade"), "BarsPassing")) {
        INVALID(findings, node, "nothing says whether a piece can bounce back past a blockade");
    }
}

static void check_setup(Findings *findings, const Seats *seats) {
    const Node *sequence =
        node_child(tree_find(findings->tree, "RepeatActionPerPlayer"), "ActionSequence");
    for (size_t i = 0; sequence && i < sequence->children.count; i++) {
        const Node *action = sequence->children.items[i];
        if (!node_is(action, "SetLocationOfPieces") || action->children.count ||
            node_attribute(action, "Piece")) {
            INVALID(findings, action, "before play, a piece can only be put on a numbered square");
        }
        for (int seat = 1; i > 0 && seat <= seats->count; seat++) {
            if ((int64_t)i >= seat_stock(seats, seat)) {
                INVALID(findings, action, "more pieces are put on the track than a player has");
            }
        }
    }
}

/* From everyday words. A Literal game's text means just what its tree does. */
static bool is_read(const Node *node) {
    return node && (node->origin == ORIGIN_TEXT || node->origin == ORIGIN_DIALOG) &&
           !node_flag(node_ancestor(node, "Game"), "Literal");
}

/* What a tree may well mean, but a text hardly does. */
static void check_wording(Findings *findings, const Seats *seats) {
    const Tree *tree = findings->tree;
    const Node *all = tree_find(tree, "AllPiecesHome");
    const Node *one = tree_find(tree, "ReachedEnd");
    const Node *picture = tree_find(tree, "PictureSquare");
    if (is_read(all) && !seat_stock(seats, 1)) {
        findings_add_gap(findings, all, "stock");
    } else if (is_read(all) && is_read(one) && seat_stock(seats, 1) > 1 &&
               node_is(one->parent, "EndRule") &&
               text_equal(node_text(one->parent, "Result"), node_text(all->parent, "Result"))) {
        INVALID(findings, one,
                "one rule needs all of a player's pieces home, and another only one");
    }
    if (is_read(picture) && !tree_find(tree, "MovePiecesToMatch") &&
        !tree_find(tree, "GetLocationFromQuery")) {
        findings_add_gap(findings, picture, "effect");
    }
    const Node *move = tree_find(tree, "MovePiecesFixedDistance");
    if (is_read(move) && text_equal(node_text(move, "EnterTo"), "first_square") &&
        !node_text(move, "EnterOn")) {
        findings_add_gap(findings, move, "entry_roll");
    }
    Nodes puts = tree_find_all(tree, "SetLocationOfPieces");
    for (size_t i = 0; seat_stock(seats, 1) > 1 && i < puts.count; i++) {
        const Node *test =
            node_child(node_ancestor(puts.items[i], "ConditionalAction"), "Condition");
        if (is_read(puts.items[i]) && node_int(test, "InARow", 1) > 1 &&
            !node_attribute(puts.items[i], "Piece")) {
            INVALID(findings, puts.items[i], "nothing says which of a player's pieces goes back");
        }
    }
    if (tree_find(tree, "RepeatPerDie")) {
        findings_add(
            findings, SEVERITY_ASSUMED, tree_find(tree, "RepeatPerDie"),
            "a player moves while any die can be used, in any order, even one that wastes a die");
    }
}

void check_path(Findings *findings, const Seats *seats) {
    const Tree *tree = findings->tree;
    const Node *path = tree_find(tree, "DirectedPath");
    if (!path && !tree_find(tree, "OwnersOfPieces")) {
        return;
    }
    check_loop(findings, seats);
    Track track = track_of(tree);
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; track.length && i < nodes.count; i++) {
        check_square_numbers(findings, nodes.items[i], &track);
        check_comparisons(findings, nodes.items[i], &track);
    }
    check_setup(findings, seats);
    check_wording(findings, seats);
    check_connections(findings);
    check_pieces(findings, seats);
    check_sharing(findings);
}
