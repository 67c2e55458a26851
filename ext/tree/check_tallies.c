/* Whether heaps, scores and counts are fully given, and make sense. */
#include "base/strings.h"
#include "tree/consistency.h"
#include "tree/dice.h"
#include "tree/kinds.h"
#include "tree/shapes.h"
#include "tree/tallies.h"
#include "tree/throws.h"

/* A heap shrinks by a table of sums, with a row for each size and each amount. */
enum { MOST_HEAP_SUMS = 100000 };

/* What a Measure needs in the tree, and the question to ask if that is absent. */
static const struct {
    const char *measure, *mechanic, *topic;
} NEEDS[] = {
    {"pieces", "Grid", "board"},
    {"pieces_left", "Grid", "board"},
    {"squares_left", "Grid", "board"},
    {"captured", "Grid", "board"},
    {"score", "AddScore", "scoring"},
    {"turn_total", "RollAgainOrHold", "banking"},
    {"running_score", "RollAgainOrHold", "banking"},
    {"taken", "Heaps", "heap_sizes"},
    {"position", "DirectedPath", "track"},
    {"pieces_home", "DirectedPath", "track"},
};

static void check_sizes(Findings *findings, const Node *node, const Heaps *heaps) {
    bool labels_agree = !node->children.count || node->children.count == (size_t)heaps->count;
    for (size_t i = 0; labels_agree && i < node->children.count; i++) {
        labels_agree = node_int(node->children.items[i], "Size", 0) == heaps->sizes[i];
    }
    if (node_int(node, "Count", heaps->count) != heaps->count) {
        INVALID(findings, node, "there are %s heaps, but %d sizes are given",
                node_text(node, "Count"), heaps->count);
    } else if (node_int(node, "Total", heaps->total) != heaps->total) {
        INVALID(findings, node, "the heaps hold %d items, not %s", heaps->total,
                node_text(node, "Total"));
    } else if (!labels_agree) {
        INVALID(findings, node, "the sizes of the heaps are given in two ways that differ");
    } else if (heaps->count > 1 && !node_int(node, "Several", 1)) {
        INVALID(findings, node, "a rule speaks of the one heap, but there are %d", heaps->count);
    } else if (heaps->count == 1 && node_flag(node, "Several")) {
        findings_add_gap(findings, node, "heap_count");
    }
}

static void check_counting(Findings *findings, const Node *node, const Heaps *heaps) {
    int64_t steps = steps_to_count(node);
    if (node_text(node, "CountTo") && node_text(node, "CountPast")) {
        INVALID(findings, node, "a count ends on reaching a number or on passing one, not both");
    } else if (node_flag(node, "Aloud") &&
               node_int(node, "CountFrom", 0) >
                   node_int(node, "CountTo", node_int(node, "CountPast", INT32_MAX))) {
        INVALID(findings, node, "numbers that are said aloud can only be counted upwards");
    } else if (steps && (steps != heaps->total || heaps->count > 1)) {
        INVALID(findings, node, "the count has %d steps, which is not the size of the one heap",
                (int)steps);
    }
}

static void check_heaps(Findings *findings, const Node *node) {
    const Tree *tree = findings->tree;
    Heaps heaps = heaps_of(tree);
    if (node_ints(tree, node, "Sizes").count > MOST_HEAPS) {
        INVALID(findings, node, "there can be at most %d heaps", MOST_HEAPS);
    } else if (!heaps.count) {
        bool counts = node_flag(node, "Aloud") || node_text(node, "CountFrom");
        findings_add_gap(findings, node, counts ? "target" : "heap_sizes");
    } else {
        check_sizes(findings, node, &heaps);
        check_counting(findings, node, &heaps);
    }
    if (tree_find(tree, "Move") && !tree_find(tree, "TakeFromHeap")) {
        findings_add_gap(findings, node, "take_amounts");
    }
}

/* Unless a single item can always be taken, play can come to a remainder that is too small. */
static void check_remainder(Findings *findings, const Node *take, Integers amounts) {
    const Tree *tree = findings->tree;
    const Attribute *overdraw = node_attribute(take, "Overdraw");
    bool is_thrown = amount_is_thrown(take, "Least");
    if (node_flag(take, "Overdraw") || (!is_thrown && (!amounts.count || amounts.items[0] == 1))) {
        return;
    }
    if (!is_thrown && (tree_find(tree, "CannotMove") || tree_find(tree, "MovedLast"))) {
        return;
    }
    if (overdraw && overdraw->assumed) {
        findings_add_gap(findings, take, "remainder");
    } else if (!is_thrown && !tree_find(tree, "Ranking")) {
        findings_add(findings, SEVERITY_ASSUMED, take,
                     "the game is drawn if items remain that nobody can take");
    }
}

static void check_take(Findings *findings, const Node *take) {
    Heaps heaps = heaps_of(findings->tree);
    bool is_limited = node_text(take, "Amounts") || node_text(take, "Most");
    /* "At least one" allows the whole of a heap, unless that would be the whole game. */
    bool is_open = node_flag(take, "AnyAmount") &&
                   (heaps.count != 1 || !node_attribute(take, "AnyAmount")->assumed);
    if (!is_limited && !is_open) {
        findings_add_gap(findings, take, "take_amounts");
        return;
    }
    Integers amounts = take_amounts(findings->tree, take, heaps.largest);
    if (node_attribute(take, "OneHeap") && !node_flag(take, "OneHeap")) {
        INVALID(findings, take, "a move can take from one heap only");
    } else if (heaps.count && !amounts.count) {
        INVALID(findings, take, "no number of items can ever be taken");
    } else if (heaps.count && amounts.items[amounts.count - 1] * heaps.largest > MOST_HEAP_SUMS) {
        INVALID(findings, take,
                "a heap's size times the most that is taken from it can be at most %d",
                MOST_HEAP_SUMS);
    }
    check_remainder(findings, take, amounts);
    if (heaps.count > 1 && !node_attribute(take, "OneHeap")) {
        findings_add(findings, SEVERITY_ASSUMED, take, "a move takes from one heap only");
    }
}

/* "Five stones each" has no use where there is no board to put them on. */
static bool has_idle_pieces(const Tree *tree) {
    const Attribute *count = node_attribute(tree_find(tree, "GamePiece"), "Count");
    return count && !count->assumed && !tree_find(tree, "Grid") && !tree_find(tree, "DirectedPath");
}

/* A text that gives one player's amounts has yet to give the others'. */
static void check_takers(Findings *findings, const Seats *seats) {
    const Tree *tree = findings->tree;
    const Node *take = tree_find(tree, "TakeFromHeap");
    if (!take || (take->origin != ORIGIN_TEXT && take->origin != ORIGIN_DIALOG) ||
        node_flag(tree_root(tree), "Literal")) {
        return;
    }
    if (has_idle_pieces(tree)) {
        INVALID(findings, take, "the items in heaps belong to nobody, but players have pieces");
    }
    Nodes moves = tree_find_all(tree, "Move");
    for (int seat = 1; seat <= seats->count; seat++) {
        bool has_move = false;
        for (size_t i = 0; i < moves.count; i++) {
            has_move = has_move || seat_is_meant(seats, moves.items[i], "Player", seat);
        }
        if (!has_move) {
            findings_add_gap(findings, take, "take_amounts");
            return;
        }
    }
}

static bool can_capture(const Tree *tree) {
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        if (node_is(nodes.items[i], "CapturePiece") || node_flag(nodes.items[i], "Captures") ||
            node_flag(nodes.items[i], "Remove")) {
            return true;
        }
    }
    return false;
}

static void check_addition(Findings *findings, const Node *add) {
    const Tree *tree = findings->tree;
    const char *per = node_text(add, "Per");
    if (per && amount_is_thrown(add, "Amount")) {
        INVALID(findings, add, "the points for each piece or item must be a fixed number");
    }
    if (per && !node_ancestor(add, "Choice")) {
        INVALID(findings, add, "points for each piece or item belong in a Choice's sequence");
    }
    if (text_equal(per, "taken") && !tree_find(tree, "Heaps")) {
        findings_add_gap(findings, add, "heap_sizes");
    }
    if (text_equal(per, "captured") && !can_capture(tree)) {
        findings_add_gap(findings, add, "capture");
    }
    if (node_flag(add, "Pending") && node_flag(add, "Opponents")) {
        INVALID(findings, add, "only the mover has a turn total");
    }
    if (node_flag(add, "Pending") && !tree_find(tree, "RollAgainOrHold")) {
        findings_add_gap(findings, add, "banking");
    }
    if (node_int(add, "Amount", 1) * node_int(add, "Multiplier", 1) < 0 &&
        !node_attribute(tree_find(tree, "Scores"), "StopAtZero")) {
        findings_add(findings, SEVERITY_ASSUMED, NULL, "a score can fall below zero");
    }
    if (tree_find(tree, "EndRule") && !tree_measures(tree, "score") &&
        !tree_measures(tree, "running_score") && !tree_measures(tree, "turn_total")) {
        findings_add_gap(findings, add, "score_use");
    }
}

static void check_holding(Findings *findings, const Node *node) {
    const Tree *tree = findings->tree;
    if (!tree_find(tree, "ConditionalAction")) {
        findings_add_gap(findings, node, "bust");
    }
    if (!tree_find(tree, "GenerateRandomNumber")) {
        findings_add_gap(findings, node, "dice");
    }
}

static void check_die_shows(Findings *findings, const Node *node) {
    Dice dice = dice_of(findings->tree);
    if (dice.count && node_int(node, "Count", 1) > dice.count) {
        INVALID(findings, node, "a rule is about %s dice, but only %d can be thrown",
                node_text(node, "Count"), dice.count);
    }
    Integers values = node_ints(findings->tree, node, "Values");
    for (size_t i = 0; dice.count && i < values.count; i++) {
        int side = 0;
        while (side < dice.sides && dice.faces[side] != values.items[i]) {
            side++;
        }
        if (side == dice.sides) {
            INVALID(findings, node, "a rule is about a die showing %d, which none does",
                    (int)values.items[i]);
        }
    }
}

static void check_number_within(Findings *findings, const Node *node) {
    Throws throws = throws_meeting(findings->tree, node);
    if (throws.outcomes && !throws.count) {
        INVALID(findings, node, "a rule is about numbers that can never come up");
    }
}

static void check_unplaced(Findings *findings, const Node *node, const Seats *seats) {
    Kinds kinds = kinds_of(findings->tree, seats);
    ShapeRules rules = shape_rules_of(findings->tree, seats);
    for (int seat = 1; seat <= seats->count; seat++) {
        bool has_shapes = false;
        bool has_set = false;
        for (size_t i = 0; i < rules.count; i++) {
            has_shapes = has_shapes || rules.items[i].is_for[seat];
            has_set = has_set ||
                      (rules.items[i].is_for[seat] && shape_rule_flag(&rules.items[i], "EachOnce"));
        }
        if (!has_set && !kinds_total(&kinds, seat)) {
            findings_add_gap(findings, node, "stock");
        } else if (has_shapes && !has_set &&
                   text_equal(node_text(node, "Measure"), "squares_left")) {
            INVALID(findings, node, "squares left can be counted only in a set of shapes");
        }
    }
}

static void check_measure(Findings *findings, const Node *node, const Seats *seats) {
    const char *measure = node_text(node, "Measure");
    for (size_t i = 0; i < COUNT_OF(NEEDS); i++) {
        if (text_equal(measure, NEEDS[i].measure) &&
            !tree_find(findings->tree, NEEDS[i].mechanic)) {
            findings_add_gap(findings, node, NEEDS[i].topic);
        }
    }
    if (!text_equal(measure, "pieces") &&
        (node_child(node, "Squares") || node_text(node, "Piece"))) {
        INVALID(findings, node, "only pieces on the grid can be counted by square or by kind");
    }
    if (text_equal(measure, "captured") && !can_capture(findings->tree)) {
        findings_add_gap(findings, node, "capture");
    }
    if (text_equal(measure, "pieces_left") || text_equal(measure, "squares_left")) {
        check_unplaced(findings, node, seats);
    }
}

static void check_bounds(Findings *findings, const Node *node) {
    if (!node_text(node, "AtLeast") && !node_text(node, "AtMost")) {
        findings_add_gap(findings, node, "target");
    } else if (node_int(node, "AtLeast", INT32_MIN) > node_int(node, "AtMost", INT32_MAX)) {
        INVALID(findings, node, "no count is at least %s and at most %s",
                node_text(node, "AtLeast"), node_text(node, "AtMost"));
    }
}

static void check_ranking(Findings *findings, const Node *node) {
    const Tree *tree = findings->tree;
    Nodes rankings = tree_find_all(tree, "Ranking");
    bool ties_are_settled = false;
    for (size_t i = 0; i < rankings.count; i++) {
        const Node *ranking = rankings.items[i];
        ties_are_settled = ties_are_settled || node_attribute(ranking, "TiesDraw") ||
                           node_attribute(ranking, "TieWinner");
    }
    if (node_attribute(node, "TiesDraw") && !node_flag(node, "TiesDraw")) {
        INVALID(findings, node, "equal counts either draw or go to the TieWinner");
    }
    if (!ties_are_settled && node == rankings.items[0]) {
        findings_add(findings, SEVERITY_ASSUMED, node, "equal counts draw");
    }
    if (!tree_find(tree, "EndRule") && tree_find(tree, "AddScore") && !tree_find(tree, "Area")) {
        findings_add_gap(findings, node, "game_end");
    }
}

static void check_node(Findings *findings, const Node *node, const Seats *seats) {
    static const struct {
        const char *mechanic;
        void (*check)(Findings *findings, const Node *node);
    } CHECKS[] = {
        {"Heaps", check_heaps},        {"TakeFromHeap", check_take},
        {"AddScore", check_addition},  {"RollAgainOrHold", check_holding},
        {"DieShows", check_die_shows}, {"HasCount", check_bounds},
        {"Ranking", check_ranking},    {"NumberWithin", check_number_within},
    };
    for (size_t i = 0; i < COUNT_OF(CHECKS); i++) {
        if (node_is(node, CHECKS[i].mechanic)) {
            CHECKS[i].check(findings, node);
        }
    }
    if (node_text(node, "Measure")) {
        check_measure(findings, node, seats);
    }
    if (node_is(node, "EndRule") && text_equal(node_text(node, "Result"), "rank") &&
        !tree_find(findings->tree, "Ranking")) {
        findings_add_gap(findings, node, "ranking");
    }
}

void check_tallies(Findings *findings, const Seats *seats) {
    Nodes nodes = tree_find_all(findings->tree, NULL);
    for (size_t i = 0; i < nodes.count && !failed(findings->tree->error); i++) {
        check_node(findings, nodes.items[i], seats);
    }
    check_takers(findings, seats);
    check_scoring(findings);
    const Node *scores = tree_find(findings->tree, "Scores");
    if (node_int(scores, "Start", 0) > node_int(scores, "Limit", INT32_MAX)) {
        INVALID(findings, scores, "scores start above their limit");
    }
}
