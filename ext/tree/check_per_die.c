/* Whether dice that are spent one at a time can be. */
#include "base/strings.h"
#include "tree/consistency.h"
#include "tree/deck.h"
#include "tree/dice.h"

static bool uses_variable(const Node *node, const Node *maker) {
    bool uses = text_equal(node->schema->requires, "Number") &&
                node_variable(node, "Number", node->requires) == maker;
    for (size_t i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
        uses = uses || (schema && schema->type == TYPE_AMOUNT &&
                        node_variable(node, "Number", attribute->value) == maker);
    }
    return uses;
}

static bool can_take_piece_back(const Node *node) {
    return node_is(node, "SetLocationOfPieces") || node_is(node, "MovePiecesToMatch") ||
           node_int(node, "Distance", 0) < 0 || node_flag(node, "Bounce");
}

static bool has_connection_back(const Tree *tree) {
    Nodes links = tree_find_all(tree, "Connection");
    bool is_loop = !node_flag(tree_find(tree, "DirectedPath"), "Open");
    for (size_t i = 0; i < links.count; i++) {
        if (is_loop || node_int(links.items[i], "To", 0) < node_int(links.items[i], "From", 0)) {
            return true;
        }
    }
    return false;
}

/* Only turns are counted against the limit, so one turn must not be able to go on for ever. */
static void check_bonuses(Findings *findings, const Node *repeat) {
    const Tree *tree = findings->tree;
    Nodes nodes = node_find_all(tree, repeat, NULL);
    for (size_t i = 0; node_find(repeat, "BonusMove") && i < nodes.count; i++) {
        if (can_take_piece_back(nodes.items[i]) ||
            (node_is(nodes.items[i], "FollowConnection") && has_connection_back(tree))) {
            INVALID(findings, nodes.items[i],
                    "with bonus moves and a way back along the track, a turn might never end");
        }
    }
}

static void check_repeat(Findings *findings, const Node *repeat) {
    const Tree *tree = findings->tree;
    const Node *move = node_child(node_child(repeat, "ActionSequence"), NULL);
    int count = dice_of(tree).count;
    if (!node_is(move, "MovePiecesFixedDistance") || !uses_variable(move, repeat) ||
        node_child(move, "GenerateRandomNumber")) {
        INVALID(findings, repeat, "RepeatPerDie must begin by moving a piece by its Number");
    } else if (node_ancestor(repeat->parent, "RepeatPerDie")) {
        INVALID(findings, repeat, "one RepeatPerDie cannot be inside another");
    } else if (!node_is(node_variable(repeat, "Number", repeat->requires),
                        "GenerateRandomNumber") ||
               has_deck(tree) || count > DICE_MOST_SPENT_SINGLY) {
        INVALID(findings, repeat, "only a throw of up to %d dice can be spent one at a time",
                DICE_MOST_SPENT_SINGLY);
    } else if (node_child(repeat, "DoublesBonus") && count == 1) {
        INVALID(findings, repeat, "a rule is about doubles, but only one die is thrown");
    }
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        if (nodes.items[i] != move && uses_variable(nodes.items[i], repeat)) {
            INVALID(findings, nodes.items[i],
                    "only the first move of a RepeatPerDie can use its Number");
        }
    }
    check_bonuses(findings, repeat);
}

void check_per_die(Findings *findings) {
    Nodes repeats = tree_find_all(findings->tree, "RepeatPerDie");
    for (size_t i = 0; i < repeats.count; i++) {
        check_repeat(findings, repeats.items[i]);
    }
}
