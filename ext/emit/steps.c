/* Moving a piece from one square to another, and capturing. A capture by a hop is (jump ...), as
 * it may go between the same squares as a move that captures nothing; all else is (step ...). */
#include "emit/grid.h"

/* One way for a piece to go, which a CapturePiece may take in part from a StepPiece. */
typedef struct {
    const Node *directions, *distance;
    const char *term, *head;
    const char *piece;  /* literals for the piece of ?p's on ?u ?v */
    const char *target; /* literals for what must be on ?x ?y */
    const char *hurdle; /* literals for what must be on ?a ?b, or NULL unless it is a hop */
} Gait;

static const char STEP[] = "(step ?u ?v ?x ?y)";
static const char JUMP[] = "(jump ?u ?v ?x ?y)";

static bool has_step_that(const Compiler *compiler, const char *attribute) {
    Nodes steps = tree_find_all(compiler->tree, "StepPiece");
    for (size_t i = 0; i < steps.count; i++) {
        if (node_flag(steps.items[i], attribute)) {
            return true;
        }
    }
    return false;
}

void write_stepping(Compiler *compiler) {
    Nodes captures = tree_find_all(compiler->tree, "CapturePiece");
    bool jumps = false;
    bool replaces = has_step_that(compiler, "Captures");
    for (size_t i = 0; i < captures.count; i++) {
        jumps |= node_flag(captures.items[i], "Jump");
        replaces |= !node_flag(captures.items[i], "Jump");
    }
    comment(compiler, "Moving a piece.");
    if (replaces || tree_find(compiler->tree, "StepPiece")) {
        rule(compiler, "(lifts ?u ?v) (does ?p %s)", STEP);
        rule(compiler, "(arrives ?x ?y ?p) (does ?p %s)", STEP);
    }
    if (replaces) {
        rule(compiler, "(removes ?x ?y ?p) (arrives ?x ?y ?p) (taken ?x ?y)");
    }
    if (jumps) {
        rule(compiler, "(lifts ?u ?v) (does ?p %s)", JUMP);
        rule(compiler, "(arrives ?x ?y ?p) (does ?p %s)", JUMP);
        rule(compiler,
             "(removes ?a ?b ?p) (does ?p %s) (adjacent ?d ?u ?v ?a ?b) (adjacent ?d ?a ?b ?x ?y)",
             JUMP);
    }
    rule(compiler, "(in_hand ?k) (lifts ?u ?v) %s",
         kinds_are_mixed(&compiler->kinds) ? "(true (kind ?u ?v ?k))"
                                           : "(true (cell ?u ?v ?o)) (has_kind ?o ?k)");
}

static int longest_way(const Compiler *compiler) {
    return (compiler->grid.columns > compiler->grid.rows ? compiler->grid.columns
                                                         : compiler->grid.rows) -
           1;
}

static bool goes_by_throw(const Node *node) {
    return !node_flag(node, "AnyDistance") && !small_int(node, "Distance", 0);
}

/* Whether a piece might ever go this many squares. */
static bool is_in_range(const Compiler *compiler, const Node *node, int squares) {
    bool is_exact = node_flag(node, "Exact");
    if (!goes_by_throw(node)) {
        int distance = small_int(node, "Distance", 0);
        return node_flag(node, "AnyDistance") ||
               (is_exact ? squares == distance : squares <= distance);
    }
    if (!node_is(node_variable(node, "Number", node_text(node, "Distance")),
                 "GenerateRandomNumber")) {
        return true;
    }
    return is_exact ? dice_can_total(&compiler->dice, squares)
                    : squares <= compiler->dice.most_total;
}

/* The literal that binds ?n to each such distance. */
static const char *range(Compiler *compiler, const Node *node) {
    Definition relation = relation_for(compiler, "range", node, (View){0});
    if (relation.is_new) {
        comment(compiler, "How many squares a piece may go.");
    }
    for (int squares = 1; relation.is_new && squares <= longest_way(compiler); squares++) {
        if (is_in_range(compiler, node, squares)) {
            rule(compiler, "(%s %d)", relation.name, squares);
        }
    }
    return phrase(compiler, "(%s ?n)", relation.name);
}

/* The literal by which this turn's throw limits the distance ?n, or "". */
static const char *thrown_limit(Compiler *compiler, const Node *node, View view) {
    if (!goes_by_throw(node) || view.guess != GUESS_NOTHING) {
        return "";
    }
    const char *thrown = number_thrown(compiler, node, node_text(node, "Distance"), view, "?n");
    if (node_flag(node, "Exact")) {
        return thrown;
    }
    Definition beyond = relation_for(compiler, "beyond_throw", node, view);
    if (beyond.is_new) {
        comment(compiler, "Distances that are more than the number thrown.");
        rule(compiler, "(%s ?m) %s (succ ?n ?m)", beyond.name, thrown);
        rule(compiler, "(%s ?m) (%s ?n) (succ ?n ?m)", beyond.name, beyond.name);
    }
    return phrase(compiler, "(not (%s ?n))", beyond.name);
}

/* A way between two squares: on any board, and on the board as it stands. */
typedef struct {
    const char *ever, *now;
} Route;

static Route straight_route(Compiler *compiler, const Gait *gait, View view) {
    const char *towards = headings(compiler, gait->directions);
    if (gait->hurdle) {
        const char *hop =
            phrase(compiler, "%s (adjacent ?d ?u ?v ?a ?b) (adjacent ?d ?a ?b ?x ?y)", towards);
        return (Route){hop, phrase(compiler, "%s %s", hop, gait->hurdle)};
    }
    if (!node_flag(gait->distance, "AnyDistance") &&
        small_int(gait->distance, "Distance", 0) == 1) {
        const char *step = phrase(compiler, "%s (adjacent ?d ?u ?v ?x ?y)", towards);
        return (Route){step, step};
    }
    const char *within = range(compiler, gait->distance);
    const char *limit = thrown_limit(compiler, gait->distance, view);
    return (Route){
        phrase(compiler, "%s (aligned ?d ?u ?v ?x ?y ?n) %s", towards, within),
        phrase(compiler, "%s (in_sight ?d ?u ?v ?x ?y ?n) %s %s", towards, within, limit)};
}

static void write_route(Compiler *compiler, const Gait *gait, Route route) {
    const char *input = phrase(compiler, "(input ?p %s) (player ?p) %s", gait->term, route.ever);
    if (relation_for(compiler, input, NULL, (View){0}).is_new) {
        rule(compiler, "%s", input);
    }
    rule(compiler, "%s %s %s %s", gait->head, gait->piece, route.now, gait->target);
}

static void write_gait(Compiler *compiler, const Gait *gait, View view, const char *purpose) {
    Directions directions = directions_of(compiler->tree, gait->directions, "Directions", 1);
    Route straight =
        directions & DIRECTIONS_COMPASS ? straight_route(compiler, gait, view) : (Route){0};
    comment(compiler, "Where a piece may %s: %s.", purpose,
            node_text(gait->directions, "Directions"));
    if (straight.now) {
        write_route(compiler, gait, straight);
    }
    if (directions & DIRECTIONS_KNIGHT && !gait->hurdle) {
        write_route(compiler, gait, (Route){"(leap ?u ?v ?x ?y)", "(leap ?u ?v ?x ?y)"});
    }
    if (directions & DIRECTIONS_ANYWHERE && !gait->hurdle) {
        write_route(compiler, gait, (Route){"(square ?u ?v) (square ?x ?y)", ""});
    }
}

/* The literal for a piece on ?u ?v of the node's kind: one of ?p's, or else a shared one. */
static const char *piece_to_move(Compiler *compiler, const Node *node, bool is_shared) {
    if (!is_shared && !node_text(node, "Piece") && !kinds_include_shared(&compiler->kinds)) {
        return "(true (cell ?u ?v ?p))";
    }
    Definition relation =
        relation_for(compiler, is_shared ? "shared_mover" : "mover", node, (View){0});
    if (relation.is_new) {
        comment(compiler, "The pieces that the next move is about.");
        rule(compiler, "(%s ?x ?y ?p) %s", relation.name,
             is_shared ? phrase(compiler, "(true (cell ?x ?y ?o)) (shared ?o) %s (player ?p)",
                                of_kind(compiler, node, (View){0}, "?o"))
                       : own_piece(compiler, node, (View){0}));
    }
    return phrase(compiler, "(%s ?u ?v ?p)", relation.name);
}

static Gait gait_of(Compiler *compiler, const Node *node, const char *head) {
    return (Gait){.directions = node,
                  .distance = node,
                  .term = STEP,
                  .head = head,
                  .piece = piece_to_move(compiler, node, false),
                  .target = "(empty ?x ?y)",
                  .hurdle = node_flag(node, "Jump") ? "(taken ?a ?b)" : NULL};
}

Offer step_offer(Compiler *compiler, const Node *node, View view) {
    Definition relation = relation_for(compiler, "may_step", node, view);
    const char *head = phrase(compiler, "(%s ?p ?u ?v ?x ?y)", relation.name);
    if (relation.is_new) {
        Gait gait = gait_of(compiler, node, head);
        write_gait(compiler, &gait, view, "move");
        if (kinds_include_shared(&compiler->kinds)) {
            Gait shared = gait;
            shared.piece = piece_to_move(compiler, node, true);
            write_gait(compiler, &shared, view, "move if it is shared");
        }
        if (node_flag(node, "Captures")) {
            gait.target = "(enemy ?x ?y ?p)";
            write_gait(compiler, &gait, view, "capture");
        }
    }
    const char *not_placing = placing_is_over(compiler, node->parent);
    return (Offer){
        .move = STEP,
        .body = phrase(compiler, "%s %s %s", not_placing, head, region_if_any(compiler, node))};
}

/* `step` is the capture itself, or a StepPiece whose way it follows. */
static void write_capture(Compiler *compiler, const Node *capture, const Node *step, View view,
                          const char *head) {
    Gait gait = gait_of(compiler, step, head);
    gait.target = "(enemy ?x ?y ?p)";
    if (node_flag(capture, "Jump")) {
        gait.term = JUMP;
        gait.hurdle = "(enemy ?a ?b ?p)";
        gait.target = "(empty ?x ?y)";
    }
    if (node_attribute(capture, "Distance") || node_flag(capture, "AnyDistance")) {
        gait.distance = capture;
    }
    if (step != capture) {
        const char *open = move_is_open(compiler, step, view);
        gait.piece =
            phrase(compiler, "%s %s %s", gait.piece, piece_to_move(compiler, capture, false), open);
        gait.target = phrase(compiler, "%s %s", gait.target, region_if_any(compiler, step));
    }
    write_gait(compiler, &gait, view, "capture");
}

Offer capture_offer(Compiler *compiler, const Node *node, View view) {
    Definition relation = relation_for(compiler, "may_capture", node, view);
    const char *head = phrase(compiler, "(%s ?p ?u ?v ?x ?y)", relation.name);
    Nodes ways = capture_ways(compiler->tree, &compiler->seats, node);
    for (size_t i = 0; relation.is_new && i < ways.count; i++) {
        write_capture(compiler, node, ways.items[i], view, head);
    }
    return (Offer){.move = node_flag(node, "Jump") ? JUMP : STEP,
                   .body =
                       phrase(compiler, "%s %s", placing_is_over(compiler, node->parent), head)};
}
