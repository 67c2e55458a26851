/* Counts turns in games that could go on for ever. Others are spared the count, which would keep
 * equal positions from being equal states. */
#include "emit/mechanics.h"
#include "tree/directions.h"
#include "tree/tallies.h"

static bool can_undo_progress(const Node *node) {
    return node_is(node, "SendBack") || node_is(node, "SetLocationOfPieces") ||
           node_is(node, "MovePiecesToMatch") ||
           (node_is(node, "Connection") &&
            (node_int(node, "To", 0) < node_int(node, "From", 0) ||
             !node_flag(node_ancestor(node, "DirectedPath"), "Open"))) ||
           (node_is(node, "MovePiecesFixedDistance") &&
            (node_int(node, "Distance", 0) < 0 ||
             (node_flag(node, "RequireFullMove") && node_flag(node, "Bounce"))));
}

/* Whether it can keep a player who is `able` from moving, turn after turn. */
static bool can_waste_turns(const Compiler *compiler, const Node *node) {
    if (node_is(node, "ExtraTurn")) {
        return !node_ancestor(node, "Choice");
    }
    if (node_is(node, "Turn")) {
        return asks_about_turn(node);
    }
    return compiler->dice.count &&
           (compiler->dice.least_total == 0 || node_is(node, "UniquenessRequirements") ||
            (node_is(node, "SafeSquares") && !node_flag(node, "Shared")) ||
            node_flag(node, "RequireFullMove") || node_text(node, "EnterOn"));
}

/* Whether the grid can be as it was before, or stay as it is. */
static bool grid_can_repeat(const Compiler *compiler, Nodes nodes) {
    const Tree *tree = compiler->tree;
    bool places = false;
    bool removes = false;
    bool changes_hands = kinds_include_shared(&compiler->kinds) || tree_find(tree, "FlipEnclosed");
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        if (node_is(node, "Pass") || (node_is(node, "StepPiece") &&
                                      (changes_hands || !directions_all_advance(tree, node)))) {
            return true;
        }
        places |= move_places(node);
        removes |= node_is(node, "CapturePiece") || node_flag(node, "Captures") ||
                   node_flag(node, "Remove");
    }
    return places && removes;
}

/* Errs towards true. Otherwise every round fills a square, captures or advances a piece. */
static bool could_go_on_for_ever(const Compiler *compiler) {
    /* The limit is also what bounds a score, or a count of turns or captures. */
    if (tree_find(compiler->tree, "AddScore") || tree_find(compiler->tree, "RollAgainOrHold") ||
        tree_measures(compiler->tree, "turns") || tree_measures(compiler->tree, "captured")) {
        return true;
    }
    Nodes nodes = tree_find_all(compiler->tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        if (can_undo_progress(nodes.items[i]) || can_waste_turns(compiler, nodes.items[i])) {
            return true;
        }
    }
    return grid_can_repeat(compiler, nodes);
}

void write_turn_limit(Compiler *compiler) {
    if (!could_go_on_for_ever(compiler)) {
        return;
    }
    comment(compiler,
            "The game is drawn after %d turns. (turns ?place ?d) is a digit of the count.",
            compiler->options.max_turns);
    const char *at_limit = "";
    int places = 0;
    for (int rest = compiler->options.max_turns; rest; rest /= 10) {
        rule(compiler, "(init (turns %d 0))", ++places);
        at_limit = phrase(compiler, "(true (turns %d %d)) %s", places, rest % 10, at_limit);
    }
    write_range(compiler, "digit_place", 1, places);
    for (int digit = 0; digit <= 9; digit++) {
        rule(compiler, "(next_digit %d %d)", digit, (digit + 1) % 10);
    }
    rule(compiler, "(base (turns ?place ?d)) (digit_place ?place) (next_digit ?d ?e)");
    rule(compiler, "counts_turn (not turn_goes_on)");
    rule(compiler, "counts_turn goes_again");
    rule(compiler, "(carry 1) counts_turn");
    const char *nines = "";
    for (int place = 2; place <= places; place++) {
        nines = phrase(compiler, "%s (true (turns %d 9))", nines, place - 1);
        rule(compiler, "(carry %d) counts_turn %s", place, nines);
    }
    rule(compiler,
         "(next (turns ?place ?e)) (carry ?place) (true (turns ?place ?d)) (next_digit ?d ?e)");
    rule(compiler, "(next (turns ?place ?d)) (true (turns ?place ?d)) (not (carry ?place))");
    rule(compiler, "out_of_turns %s", at_limit);
}
