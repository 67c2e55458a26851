/* Whether the kinds of piece and the moves on the grid are fully given, and can be compiled. */
#include "base/strings.h"
#include "tree/board_rules.h"
#include "tree/consistency.h"
#include "tree/directions.h"
#include "tree/shapes.h"

/* Of one rule on an empty board. A reasoner has to list them all. */
enum { MOST_MOVES = 200000 };

typedef struct {
    Findings *findings;
    const Tree *tree;
    const Seats *seats;
    Kinds kinds;
    GridSize size;
    Nodes moves;
} Checker;

static bool is_for(const Checker *checker, const Node *node, int seat) {
    return seat_is_meant(checker->seats, node, "Player", seat);
}

static void check_move_count(const Checker *checker, const Node *move, size_t per_square) {
    size_t count = per_square * (size_t)checker->size.columns * (size_t)checker->size.rows;
    if (count > MOST_MOVES) {
        INVALID(
            checker->findings, move,
            "on a board of this size the rule makes about %zu different moves, and the limit is %d",
            count, MOST_MOVES);
    }
}

static void check_kind_named(const Checker *checker, const Node *node) {
    bool is_had = false;
    bool is_about_anyone = false;
    for (int seat = 1; seat <= checker->seats->count; seat++) {
        is_about_anyone |= is_for(checker, node, seat);
        is_had |= is_for(checker, node, seat) && kinds_handled(&checker->kinds, node, seat);
    }
    if (is_about_anyone && !is_had) {
        INVALID(checker->findings, node, "%s a piece called \"%s\"",
                node_text(node, "Player") ? "that player does not have" : "no player has",
                node_text(node, "Piece"));
    }
}

static void check_game_piece(const Checker *checker, const Node *node) {
    if (node_flag(node, "Shared") && node_text(node, "Owner")) {
        INVALID(checker->findings, node, "a shared piece has no owner");
    } else if (node_flag(node, "Shared") && node_text(node, "Count") && !node_text(node, "Kind") &&
               checker->kinds.count > 1) {
        INVALID(checker->findings, node,
                "shared pieces of several kinds need a count for each kind");
    } else if (node_flag(node, "Shared") && tree_find(checker->tree, "DirectedPath")) {
        INVALID(checker->findings, node, "pieces cannot be shared in a game with a track");
    }
    if (node_text(node, "Kind") && node_text(node, "Count") &&
        tree_find(checker->tree, "DirectedPath") && checker->kinds.count > 1) {
        INVALID(checker->findings, node, "pieces on a track cannot be of several kinds");
    }
}

static void check_setup(const Checker *checker, const Node *node) {
    for (int seat = 1; seat <= checker->seats->count; seat++) {
        if (is_for(checker, node, seat) && kind_at_start(&checker->kinds, node, seat) == NO_KIND) {
            findings_add_gap(checker->findings, node, "piece_kind");
        }
    }
}

static void check_placing(const Checker *checker, const Node *node) {
    bool is_followed_by_flip = flips_after(checker->tree, node).count;
    const Attribute *empty = node_attribute(node, "Empty");
    if ((node_text(node, "NextTo") || node_text(node, "NotNextTo")) &&
        !node_text(node, "Neighbours")) {
        findings_add_gap(checker->findings, node, "neighbours");
    }
    if (node_flag(node, "MustEnclose") && !tree_find(checker->tree, "FlipEnclosed")) {
        findings_add_gap(checker->findings, node, "enclosed");
    } else if (node_flag(node, "MustEnclose") && !is_followed_by_flip) {
        INVALID(checker->findings, node,
                "this move must enclose pieces, but nothing then happens to them");
    }
    if (is_followed_by_flip && !node_attribute(node, "MustEnclose") && (!empty || empty->assumed)) {
        findings_add_gap(checker->findings, node, "must_enclose");
    }
}

static void check_flip(const Checker *checker, const Node *node) {
    if (!choice_before(node) && checker->moves.count) {
        INVALID(checker->findings, node, "enclosed pieces can be taken only directly after a move");
    }
}

static int longest_way(const Checker *checker) {
    GridSize size = checker->size;
    return (size.columns > size.rows ? size.columns : size.rows) - 1;
}

/* `way` gives the directions of `node`, and may be the node itself. */
static void check_way(const Checker *checker, const Node *node, const Node *way) {
    Directions directions = directions_of(checker->tree, way, "Directions", 1);
    int only = seat_named(checker->seats, node_text(way, "Player"));
    int longest = longest_way(checker);
    int distance =
        node_flag(node, "AnyDistance") ? longest : (int)node_int(node, "Distance", longest);
    if (directions_are_relative(checker->tree, way) && (only ? only : checker->seats->count) > 2) {
        INVALID(checker->findings, way,
                "only the first two players have a forward, a left and a right");
    }
    if (node_flag(node, "Jump") && directions & ~(Directions)DIRECTIONS_COMPASS) {
        INVALID(checker->findings, node, "a hop over a piece goes in a straight line");
    }
    if (checker->size.columns && node_flag(node, "Exact") && distance > longest) {
        INVALID(checker->findings, node, "a move of exactly %d squares does not fit on the board",
                distance);
    }
    int per_square = __builtin_popcount(directions & DIRECTIONS_COMPASS) *
                     (distance < longest ? distance : longest);
    if (directions & DIRECTIONS_ANYWHERE) {
        per_square = checker->size.columns * checker->size.rows;
    }
    check_move_count(checker, node, per_square > 0 ? (size_t)per_square : 0);
}

static void check_step(const Checker *checker, const Node *node) {
    check_way(checker, node, node);
}

static void check_capture(const Checker *checker, const Node *node) {
    Nodes ways = capture_ways(checker->tree, checker->seats, node);
    if (!ways.count) {
        findings_add_gap(checker->findings, node, "capture");
    }
    for (size_t i = 0; i < ways.count; i++) {
        check_way(checker, node, ways.items[i]);
    }
}

static void check_shape(const Checker *checker, const Node *node) {
    const char *cells = node_text(node, "Cells");
    int size = shape_size(shape_drawn(cells));
    if (!cells && !node_text(node, "Size")) {
        findings_add_gap(checker->findings, node, "shapes");
    } else if (cells && !size) {
        INVALID(
            checker->findings, node,
            "\"%s\" does not draw a shape: rows of X and . with / between them, joined by edges and at most %d by %d",
            cells, SHAPE_MOST_SIDE, SHAPE_MOST_SIDE);
    } else if (cells && node_int(node, "Size", size) != size) {
        INVALID(checker->findings, node, "the shape has %d squares, not %s", size,
                node_text(node, "Size"));
    }
}

static bool has_limited_stock(const Checker *checker, int seat) {
    bool is_limited = true;
    for (int kind = 0; kind < checker->kinds.count; kind++) {
        is_limited &= !kind_is_placed(&checker->kinds, checker->moves, kind, seat) ||
                      kind_count(&checker->kinds, kind, seat);
    }
    for (size_t i = 0; i < checker->moves.count; i++) {
        is_limited |= node_flag(checker->moves.items[i], "EachOnce");
    }
    return is_limited || kinds_total(&checker->kinds, seat);
}

/* Whether the options have such a move for the seat; if `is_free`, one with no condition. */
static bool offers(const Checker *checker, const Node *options, int seat, const char *mechanic,
                   bool is_free) {
    for (size_t i = 0; i < options->children.count; i++) {
        const Node *move = options->children.items[i];
        bool follows_step = node_is(move, "CapturePiece") && !node_text(move, "Directions");
        if (node_is(move, mechanic) && is_for(checker, move, seat) &&
            !(is_free && (node_child(move, "Condition") || follows_step))) {
            return true;
        }
    }
    return false;
}

static void check_options_of_seat(const Checker *checker, const Node *options, int seat) {
    bool singles = offers(checker, options, seat, "PlacePiece", true);
    bool shapes = offers(checker, options, seat, "PlaceShape", true);
    bool shifts = offers(checker, options, seat, "StepPiece", true) ||
                  offers(checker, options, seat, "CapturePiece", true);
    bool places = offers(checker, options, seat, "PlacePiece", false) ||
                  offers(checker, options, seat, "PlaceShape", false);
    if (singles && shapes && !node_flag(options, "Either")) {
        findings_add_gap(checker->findings, options, "piece_or_shape");
    }
    if (!node_text(options, "Either") && (singles || shapes) && shifts) {
        findings_add_gap(checker->findings, options, "either");
    }
    if (node_text(options, "Either") && !node_flag(options, "Either") && places &&
        !has_limited_stock(checker, seat)) {
        findings_add_gap(checker->findings, options, "stock");
    }
}

static void check_options(const Checker *checker, const Node *options) {
    if (node_find_all(checker->tree, options, "Pass").count == options->children.count) {
        findings_add_gap(checker->findings, options, "turn");
    }
    for (int seat = 1; seat <= checker->seats->count; seat++) {
        check_options_of_seat(checker, options, seat);
    }
}

static bool starts_with_pieces(const Checker *checker, int seat) {
    Nodes setups = tree_find_all(checker->tree, "StartingPieces");
    for (size_t i = 0; i < setups.count; i++) {
        const Node *setup = setups.items[i];
        if (kinds_handled(&checker->kinds, setup, seat) &&
            (is_for(checker, setup, seat) || kinds_include_shared(&checker->kinds))) {
            return true;
        }
    }
    return false;
}

/* A description that leaves a player with nothing to do has left something out. */
static void check_seat_can_play(const Checker *checker, int seat) {
    bool has_move = false;
    bool needs_no_piece = false;
    for (size_t i = 0; i < checker->moves.count; i++) {
        const Node *move = checker->moves.items[i];
        bool is_own = is_for(checker, move, seat) && kinds_handled(&checker->kinds, move, seat) &&
                      !node_is(move, "Pass");
        bool is_shared = move_places(move) && kinds_include_shared(&checker->kinds);
        has_move |= is_own;
        needs_no_piece |=
            (is_own || is_shared) && !move_shifts(move) && !node_flag(move, "MustEnclose");
    }
    if (!has_move) {
        findings_add_gap(checker->findings, tree_find(checker->tree, "Turn"), "turn");
    } else if (!needs_no_piece && !starts_with_pieces(checker, seat)) {
        findings_add_gap(checker->findings, tree_find(checker->tree, "InitialSetup"),
                         "starting_squares");
    }
}

static bool is_touchy(const ShapeRule *rule) {
    return shape_rule_flag(rule, "TouchCorner") || shape_rule_flag(rule, "TouchEdge") ||
           shape_rule_flag(rule, "AvoidEdge");
}

static void check_shape_rule(const Checker *checker, const ShapeRule *rule) {
    Findings *findings = checker->findings;
    bool fits = !checker->size.columns;
    bool has_single_square = false;
    for (size_t i = 0; i < rule->orientations.count; i++) {
        Shape shape = rule->orientations.items[i].shape;
        fits |= shape_width(shape) <= checker->size.columns &&
                shape_height(shape) <= checker->size.rows;
        has_single_square |= shape_size(shape) == 1;
    }
    if (!rule->orientations.count && !node_child(rule->node, "Shape")) {
        findings_add_gap(findings, rule->node, "shapes");
    } else if (rule->orientations.count && !fits) {
        INVALID(findings, rule->node, "none of the shapes fits on the board");
    }
    if (kinds_are_chosen(&checker->kinds)) {
        INVALID(findings, rule->node,
                "shapes cannot be placed in a game where a player has several kinds of piece");
    } else if (kinds_include_shared(&checker->kinds) && is_touchy(rule)) {
        INVALID(findings, rule->node, "shared shapes cannot be told to touch a player's own");
    }
    for (int seat = 1; has_single_square && seat <= checker->seats->count; seat++) {
        if (rule->is_for[seat] && node_flag(rule->node->parent, "Either") &&
            offers(checker, rule->node->parent, seat, "PlacePiece", false)) {
            INVALID(findings, rule->node,
                    "a single square is offered both as a piece and as a shape");
        }
    }
    check_move_count(checker, rule->node, rule->orientations.count);
}

static bool share_a_seat(const Checker *checker, const ShapeRule *a, const ShapeRule *b) {
    for (int seat = 1; seat <= checker->seats->count; seat++) {
        if (a->is_for[seat] && b->is_for[seat]) {
            return true;
        }
    }
    return false;
}

/* A move names only the squares that it covers, so they must tell which piece of a set it uses. */
static bool are_ambiguous(const ShapeRule *a, const ShapeRule *b) {
    bool is_set = shape_rule_flag(a, "EachOnce");
    bool sets_differ =
        is_set != shape_rule_flag(b, "EachOnce") ||
        (is_set && shape_rule_flag(a, "CommonSet") != shape_rule_flag(b, "CommonSet"));
    for (size_t i = 0; (is_set || sets_differ) && i < a->orientations.count; i++) {
        for (size_t j = 0; j < b->orientations.count; j++) {
            Orientation first = a->orientations.items[i];
            Orientation second = b->orientations.items[j];
            if (first.shape == second.shape && (sets_differ || first.piece != second.piece)) {
                return true;
            }
        }
    }
    return false;
}

static bool has_common_set(const ShapeRule *rule) {
    return shape_rule_flag(rule, "EachOnce") && shape_rule_flag(rule, "CommonSet");
}

static void check_shape_rules(const Checker *checker) {
    Nodes nodes = tree_find_all(checker->tree, "PlaceShape");
    if (nodes.count > MOST_SHAPE_MOVES) {
        INVALID(checker->findings, nodes.items[MOST_SHAPE_MOVES],
                "a game can have at most %d rules for placing shapes", MOST_SHAPE_MOVES);
    }
    ShapeRules rules = shape_rules_of(checker->tree, checker->seats);
    for (size_t i = 0; i < rules.count; i++) {
        const ShapeRule *rule = &rules.items[i];
        check_shape_rule(checker, rule);
        for (size_t j = 0; j < i; j++) {
            if (share_a_seat(checker, rule, &rules.items[j]) &&
                are_ambiguous(rule, &rules.items[j])) {
                INVALID(checker->findings, rule->node,
                        "two rules offer a player the same shape, from different supplies");
            } else if (has_common_set(rule) && has_common_set(&rules.items[j]) &&
                       rule->symmetries != rules.items[j].symmetries) {
                INVALID(checker->findings, rule->node,
                        "the pieces of a common set must turn and flip alike for every player");
            }
        }
    }
}

static void check_node(const Checker *checker, const Node *node) {
    static const struct {
        const char *mechanic;
        void (*check)(const Checker *checker, const Node *node);
    } CHECKS[] = {
        {"GamePiece", check_game_piece}, {"StartingPieces", check_setup},
        {"MoveOptions", check_options},  {"PlacePiece", check_placing},
        {"StepPiece", check_step},       {"CapturePiece", check_capture},
        {"FlipEnclosed", check_flip},    {"Shape", check_shape},
    };
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++) {
        if (node_is(node, CHECKS[i].mechanic)) {
            CHECKS[i].check(checker, node);
        }
    }
    if (node_text(node, "Piece") && !node_is(node, "SetLocationOfPieces")) {
        check_kind_named(checker, node);
    }
}

void check_grid_moves(Findings *findings, const Seats *seats) {
    const Tree *tree = findings->tree;
    Checker checker = {.findings = findings,
                       .tree = tree,
                       .seats = seats,
                       .kinds = kinds_of(tree, seats),
                       .size = grid_size(tree),
                       .moves = tree_find_all(tree, "Move")};
    if (checker.kinds.are_too_many) {
        INVALID(findings, tree_find(tree, "GamePieces"),
                "a game can have at most %d kinds of piece", MOST_KINDS);
        return;
    }
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count && !failed(tree->error); i++) {
        check_node(&checker, nodes.items[i]);
    }
    check_shape_rules(&checker);
    bool is_all_on_grid =
        checker.moves.count && tree_find(tree, "Grid") && !tree_find(tree, "DirectedPath");
    for (int seat = 1; is_all_on_grid && seat <= seats->count; seat++) {
        check_seat_can_play(&checker, seat);
    }
}
