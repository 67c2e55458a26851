/* Whether the sentences about scoring, which come in any order, add up to one turn. */
#include "base/strings.h"
#include "tree/consistency.h"
#include "tree/dice.h"
#include "tree/tallies.h"
#include "tree/throws.h"

typedef struct {
    const Node *node, *points;
    Throws throws;
    bool ends_turn; /* and says so */
} ThrowRule;

typedef VECTOR(ThrowRule) ThrowRules;

static ThrowRules deciding_rules(const Tree *tree) {
    Nodes actions = tree_find(tree, "ActionSequence")->children;
    ThrowRules rules = {0};
    for (size_t i = 0; i < actions.count; i++) {
        const Node *node = actions.items[i];
        if (decides_throw(node)) {
            const Node *branch = node_child(node, "ActionSequence");
            const Node *end = node_child(branch, "EndTurn");
            ThrowRule rule = {node, node_child(branch, "AddScore"),
                              throws_meeting(tree, node_child(node, "Condition")),
                              end && end->origin != ORIGIN_ASSUMED};
            ARENA_PUSH(tree->arena, &rules, tree->error, rule);
        }
    }
    return rules;
}

static bool give_the_same(const Node *a, const Node *b) {
    static const char *const TERMS[] = {"Amount", "Multiplier", "Opponents"};
    bool same = true;
    for (size_t i = 0; i < COUNT_OF(TERMS); i++) {
        same = same && text_equal(node_text(a, TERMS[i]), node_text(b, TERMS[i]));
    }
    return same;
}

/* Points that are called neither a bonus nor a substitute leave a doubt beside the usual ones. */
static void check_role(Findings *findings, const ThrowRule *rule, const Node *usual) {
    if (usual && !rule->ends_turn && text_equal(node_text(rule->points, "Role"), "unsaid") &&
        !text_equal(node_text(usual, "Role"), "otherwise") && !give_the_same(rule->points, usual)) {
        findings_add_gap(findings, rule->points, "bonus");
    }
}

/* A throw goes to the first rule that it meets, which must be a special case of the others. */
static void check_overlap(Findings *findings, ThrowRules rules, size_t first, size_t second) {
    const ThrowRule *a = &rules.items[first];
    const ThrowRule *b = &rules.items[second];
    bool is_contested = false;
    for (size_t outcome = 0; !is_contested && outcome < a->throws.outcomes; outcome++) {
        is_contested =
            outcome < b->throws.outcomes && a->throws.has[outcome] && b->throws.has[outcome];
        for (size_t i = 0; is_contested && i < first; i++) {
            is_contested = !rules.items[i].throws.has[outcome];
        }
    }
    if (!is_contested || (give_the_same(a->points, b->points) && a->ends_turn == b->ends_turn &&
                          !node_find(b->node, "SetScore"))) {
        return;
    }
    if (throws_in_common(a->throws, b->throws) < a->throws.count ||
        a->throws.count == b->throws.count) {
        findings_add_gap(findings, b->node, "overlap");
    }
}

/* The choice is offered after every throw that does not end the turn, so the rules must agree. */
static void check_offer(Findings *findings, ThrowRules rules, const Node *hold) {
    const Tree *tree = findings->tree;
    Node *offered = node_new(tree, "NumberIs", ORIGIN_IMPLIED);
    node_set(tree, offered, "Values", node_text(hold, "After"));
    Throws throws = offered ? throws_meeting(tree, offered) : (Throws){0};
    for (size_t outcome = 0; outcome < throws.outcomes && !failed(tree->error); outcome++) {
        bool is_covered = throws.has[outcome];
        for (size_t i = 0; i < rules.count; i++) {
            is_covered =
                is_covered || (rules.items[i].ends_turn && rules.items[i].throws.has[outcome]);
        }
        if (!is_covered) {
            findings_add_gap(findings, hold, "bust");
            return;
        }
    }
}

static bool has_risk(const Tree *tree, ThrowRules rules) {
    Nodes additions = tree_find_all(tree, "AddScore");
    bool has_stake = false;
    for (size_t i = 0; i < additions.count; i++) {
        has_stake = has_stake || node_flag(additions.items[i], "Pending");
    }
    bool risks = false;
    for (size_t i = 0; i < rules.count; i++) {
        const ThrowRule *rule = &rules.items[i];
        risks = risks || node_find(rule->node, "SetScore") ||
                (rule->ends_turn && (has_stake || node_int(rule->points, "Amount", 0) < 0));
    }
    return risks;
}

static void check_target(Findings *findings, const Node *count) {
    const Tree *tree = findings->tree;
    const Node *bounds = tree_find(tree, "Scores");
    int64_t start = node_int(bounds, "Start", 0);
    int64_t least = node_int(count, "AtLeast", INT32_MIN);
    int64_t most = node_int(count, "AtMost", INT32_MAX);
    Nodes counts = tree_find_all(tree, "HasCount");
    bool is_guarded = node_int(bounds, "Limit", INT32_MIN) == most;
    for (size_t i = 0; i < counts.count; i++) {
        is_guarded = is_guarded || node_int(counts.items[i], "AtLeast", 0) == most + 1;
    }
    if (least <= start && start <= most) {
        INVALID(findings, count, "scores start at %d, which already ends the game", (int)start);
    } else if (least > node_int(bounds, "Limit", INT32_MAX)) {
        INVALID(findings, count, "no score can pass %s, so none reaches %d",
                node_text(bounds, "Limit"), (int)least);
    } else if (least == most && !is_guarded) {
        findings_add_gap(findings, count, "score_overshoot");
    }
}

static void check_endings(Findings *findings) {
    Nodes rules = tree_find_all(findings->tree, "EndRule");
    for (size_t i = 0; i < rules.count; i++) {
        const Node *count = node_child(rules.items[i], "HasCount");
        if (text_equal(node_text(count, "Measure"), "score")) {
            check_target(findings, count);
        }
    }
    if (!rules.count && tree_find(findings->tree, "Ranking") &&
        tree_find(findings->tree, "DirectedPath")) {
        findings_add_gap(findings, tree_find(findings->tree, "Ranking"), "game_end");
    }
}

void check_scoring(Findings *findings) {
    const Tree *tree = findings->tree;
    const Node *turn = tree_find(tree, "ActionSequence");
    if (!turn || !has_roles(tree)) {
        return;
    }
    ThrowRules rules = deciding_rules(tree);
    for (size_t i = 0; i < rules.count && !failed(tree->error); i++) {
        check_role(findings, &rules.items[i], node_child(turn, "AddScore"));
        for (size_t j = i + 1; j < rules.count; j++) {
            check_overlap(findings, rules, i, j);
        }
    }
    const Node *hold = node_child(turn, "RollAgainOrHold");
    if (node_text(hold, "After")) {
        check_offer(findings, rules, hold);
    }
    if (hold && !has_risk(tree, rules)) {
        findings_add_gap(findings, hold, "bust");
    }
    if (hold && tree_find(tree, "ExtraTurn")) {
        INVALID(findings, tree_find(tree, "ExtraTurn"),
                "a player cannot be made to roll again in a turn that they may end by holding");
    }
    check_endings(findings);
}
