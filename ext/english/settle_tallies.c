#include "english/settle_tallies.h"

#include "base/strings.h"
#include "english/likeness.h"
#include "english/settle.h"
#include "tree/tallies.h"
#include "tree/throws.h"

/* The stages of a turn that scores. Rules that decide a throw go by how few throws they meet. */
enum { EARLY, BONUS, DECIDING, USUAL = INT32_MAX - 3, AFTER_ADDING, HOLDING, AFTER_BANKING };

/* "The first to reach 50 wins" is taken for a race until the turn turns out to count or score. */
static void reconsider_goal(const Tree *tree, bool takes) {
    Node *goal = tree_find(tree, "ReachedEnd");
    const Attribute *square = node_attribute(goal, "Square");
    Node *move = tree_find(tree, "MovePiecesFixedDistance");
    if (tree_find(tree, "DirectedPath") || node_stated(move, "Distance") ||
        (move && !node_attribute(move, "RequireFullMove"))) {
        return;
    }
    Node *start = tree_find(tree, "StartingSquare");
    node_detach(node_int(start, "Square", 0) == 0 ? start : NULL);
    if (!square || !node_is(goal->parent, "EndRule")) {
        return;
    }
    Node *condition = node_new(tree, takes ? "TookLast" : "HasCount", goal->origin);
    if (takes) {
        settle_assume(tree, "(Heaps)");
        node_set(tree, tree_find(tree, "Heaps"), "CountTo", square->value);
        if (move && !node_flag(move, "RequireFullMove")) {
            node_set(tree, tree_find(tree, "TakeFromHeap"), "Overdraw", "1");
        }
        Node *heaps = tree_find(tree, "Heaps");
        if (heaps) {
            heaps->origin = goal->origin;
        }
    } else {
        node_set(tree, condition, "Measure", "score");
        node_set(tree, condition, "AtLeast", square->value);
        if (node_flag(move, "RequireFullMove")) {
            node_set(tree, condition, "AtMost", square->value);
        }
    }
    node_insert(tree, goal->parent, 0, condition);
    node_detach(goal);
    node_detach(move);
}

void reconsider_tallies(const Tree *tree) {
    const Node *turn = tree_find(tree, "ActionSequence");
    bool takes = tree_find(tree, "TakeFromHeap");
    if (takes || node_child(turn, "AddScore") || node_child(turn, "RollAgainOrHold")) {
        reconsider_goal(tree, takes);
    }
    /* "There are 30 stones" was about the box, if stones are then placed or moved. */
    Node *heaps = tree_find(tree, "Heaps");
    if (!takes && !tree_find(tree, "TookLast") && node_int(heaps, "Count", 1) == 1 &&
        (tree_find(tree, "Move") || tree_find(tree, "MovePiecesFixedDistance"))) {
        node_detach(heaps);
    }
}

static bool any_states(const Tree *tree, const char *mechanic, const char *attribute) {
    Nodes nodes = tree_find_all(tree, mechanic);
    for (size_t i = 0; i < nodes.count; i++) {
        if (node_stated(nodes.items[i], attribute)) {
            return true;
        }
    }
    return false;
}

/* Where points can be lost by rolling on, they go to the turn total; if nothing else is said, they
 * are the number rolled. */
static void settle_stakes(const Tree *tree) {
    if (!tree_find(tree, "RollAgainOrHold") ||
        !(any_states(tree, "EndTurn", "Forfeit") || any_states(tree, "RollAgainOrHold", "Banks") ||
          any_states(tree, "AddScore", "Pending"))) {
        return;
    }
    Nodes additions = tree_find_all(tree, "AddScore");
    bool has_main = false;
    for (size_t i = 0; i < additions.count; i++) {
        const Node *add = additions.items[i];
        has_main = has_main || !node_ancestor(add, "ConditionalAction") ||
                   (text_equal(node_text(add, "Role"), "unsaid") &&
                    node_int(add, "Amount", 1) > 0 && !node_child(add->parent, "EndTurn"));
    }
    if (!has_main) {
        settle_assume(tree, "(AddScore Amount~roll Role~usual)");
    }
    additions = tree_find_all(tree, "AddScore");
    for (size_t i = 0; i < additions.count; i++) {
        Node *add = additions.items[i];
        bool gains = node_int(add, "Amount", 1) > 0 && node_int(add, "Multiplier", 1) > 0;
        if (gains && node_attribute(add, "Role") && !node_flag(add, "Opponents") &&
            !node_child(add->parent, "EndTurn")) {
            settle_value(tree, add, "Pending", "1");
        }
    }
}

static int64_t stage_of(const Tree *tree, const Node *action) {
    const Node *condition = node_child(action, "Condition");
    const char *measure = node_text(condition, "Measure");
    if (decides_throw(action)) {
        /* Of two rules for the same throws, the one that wipes a score says more. */
        return DECIDING + 2 * (int64_t)throws_meeting(tree, condition).count +
               !node_find(action, "SetScore");
    }
    return text_equal(measure, "score")         ? AFTER_BANKING
           : measure                            ? AFTER_ADDING
           : condition                          ? BONUS
           : node_is(action, "AddScore")        ? USUAL
           : node_is(action, "RollAgainOrHold") ? HOLDING
           : node_is(action, "ExtraTurn")       ? BONUS
                                                : EARLY;
}

static void sort_nodes(const Tree *tree, Nodes nodes,
                       int64_t (*key_of)(const Tree *tree, const Node *node)) {
    int64_t *keys = arena_new(tree->arena, nodes.count + 1, sizeof *keys, tree->error);
    for (size_t i = 0; keys && i < nodes.count; i++) {
        Node *node = nodes.items[i];
        int64_t key = key_of(tree, node);
        size_t place = i;
        for (; place > 0 && keys[place - 1] > key; place--) {
            keys[place] = keys[place - 1];
            nodes.items[place] = nodes.items[place - 1];
        }
        keys[place] = key;
        nodes.items[place] = node;
    }
}

static void append_assumed(const Tree *tree, Node *branch, Node *action) {
    Nodes nodes = node_find_all(tree, action, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        nodes.items[i]->origin = ORIGIN_ASSUMED;
    }
    node_append(tree, branch, action);
}

/* A rule that decides a throw skips the usual points, by finishing the turn itself. */
static void finish_turn_in(const Tree *tree, Nodes actions, Node *branch) {
    if (node_child(branch, "EndTurn")) {
        return;
    }
    for (size_t i = 0; !node_child(branch, "SetScore") && i < actions.count; i++) {
        if (!decides_throw(actions.items[i]) && stage_of(tree, actions.items[i]) > USUAL) {
            append_assumed(tree, branch, node_copy(tree, actions.items[i]));
        }
    }
    append_assumed(tree, branch, node_new(tree, "EndTurn", ORIGIN_ASSUMED));
}

static void settle_turn(const Tree *tree) {
    Nodes actions = tree_find(tree, "ActionSequence")->children;
    sort_nodes(tree, actions, stage_of);
    for (size_t i = 0; i + 1 < actions.count; i++) {
        if (decides_throw(actions.items[i])) {
            finish_turn_in(tree, actions, node_child(actions.items[i], "ActionSequence"));
        }
    }
    Nodes landings = tree_find_all(tree, "LandedOn");
    for (size_t i = 0; i < landings.count; i++) {
        if (text_equal(landings.items[i]->name, "finish")) {
            settle_value(tree, landings.items[i], "Squares",
                         node_text(tree_find(tree, "DirectedPath"), "Length"));
        }
    }
}

static bool needs_throw(const Tree *tree) {
    Nodes nodes = node_find_all(tree, tree_find(tree, "Turn"), NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        if (node_is(node, "TakeFromHeap")
                ? amount_is_thrown(node, "Most")
                : amount_is_thrown(node, "Amount") || (has_roles(tree) && is_about_throw(node))) {
            return true;
        }
    }
    return false;
}

/* A score that passes one mark has passed the lower ones too. */
static int64_t highest_mark_first(const Tree *tree, const Node *rule) {
    (void)tree;
    return node_is(rule, "EndRule")
               ? -(node_int(node_child(rule, "HasCount"), "AtLeast", 0) % INT32_MAX)
               : INT32_MAX;
}

static void settle_results(const Tree *tree) {
    const Node *ranking = tree_find(tree, "Ranking");
    /* Where all must finish or play out their turns, to mention the last square ends nothing. */
    bool waits_for_all = ranking && tree_find(tree, "ForEveryone");
    /* "First to 100" gives way to a rule that the round in which that happens is played out. */
    const Node *played_out = node_ancestor(tree_find(tree, "RoundOver"), "AllOf");
    const char *last_round_mark = node_text(node_child(played_out, "HasCount"), "AtLeast");
    Nodes rules = tree_find_all(tree, "EndRule");
    for (size_t i = 0; i < rules.count; i++) {
        Node *rule = rules.items[i];
        const char *measure = node_text(node_child(rule, "HasCount"), "Measure");
        bool is_mention = rule->origin == ORIGIN_IMPLIED;
        const char *mark = node_text(node_child(rule, "HasCount"), "AtLeast");
        if ((is_mention && waits_for_all && node_child(rule, "ReachedEnd")) ||
            (mark && text_equal(mark, last_round_mark))) {
            node_detach(rule);
        } else if (node_stated(rule, "Result") || is_mention) {
            continue;
        } else if (ranking && (!node_attribute(rule, "Result") || node_child(rule, "HeapsEmpty") ||
                               (measure && text_equal(measure, node_text(ranking, "Measure"))))) {
            node_put(tree, rule, (Attribute){.name = "Result", .value = "rank", .assumed = true});
        } else if (node_child(rule, "HeapsEmpty")) {
            settle_value(tree, rule, "Result", "draw");
        }
    }
}

static bool allow_the_same(const Node *a, const Node *b) {
    static const char *const TERMS[] = {"Amounts", "Least", "Most", "AnyAmount", "Overdraw"};
    bool same = true;
    for (size_t i = 0; i < COUNT_OF(TERMS); i++) {
        same = same && text_equal(node_text(a, TERMS[i]), node_text(b, TERMS[i]));
    }
    return same;
}

/* "Then the other player takes one to three" may only repeat the rule for everyone. It is then no
 * exception, and a later change to that rule holds for both. */
static void forget_idle_exception(const Tree *tree) {
    Nodes takes = tree_find_all(tree, "TakeFromHeap");
    if (takes.count != 2) {
        return;
    }
    size_t own = node_text(takes.items[0], "Player") ? 0 : 1;
    Node *others = node_child(takes.items[1 - own], "Not");
    if (node_child(others, "IsPlayer") && allow_the_same(takes.items[0], takes.items[1])) {
        node_detach(others);
        node_detach(takes.items[own]);
    }
}

/* "They take turns removing stones" is no move besides those that each player is then given. */
static void forget_bare_take(const Tree *tree) {
    Nodes takes = tree_find_all(tree, "TakeFromHeap");
    Node *mention = NULL;
    for (size_t i = 0; i < takes.count; i++) {
        Node *take = takes.items[i];
        if (!node_text(take, "Player") && !node_text(take, "Amounts") && !node_text(take, "Most") &&
            !node_flag(take, "AnyAmount")) {
            mention = take;
        }
    }
    node_detach(takes.count > 1 ? mention : NULL);
}

void settle_tallies(const Tree *tree) {
    forget_idle_exception(tree);
    forget_bare_take(tree);
    settle_stakes(tree);
    if (needs_throw(tree)) {
        settle_assume(tree, "(GenerateRandomNumber produces=roll)");
    }
    bool scores = has_roles(tree) && tree_find(tree, "ActionSequence");
    if (scores) {
        settle_turn(tree);
    }
    if (scores && tree_find(tree, "GameEnd")) {
        sort_nodes(tree, tree_find(tree, "GameEnd")->children, highest_mark_first);
    }
    if (scores || tree_find(tree, "Heaps")) {
        settle_results(tree);
    }
}
