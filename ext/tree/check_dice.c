/* Whether the dice make sense, and can show what the rules speak of. */
#include "tree/consistency.h"

#include <inttypes.h>

#include "base/strings.h"
#include "tree/dice.h"

enum { MOST_OUTCOMES = 50000 };

static void check_randomizer(Findings *findings, const Node *node, const Dice *dice) {
    const Attribute *sides = node_attribute(node, "Sides");
    if (dice->sides < 2) {
        INVALID(findings, node, "a throw is of 1 to %d dice or spinners, each with 2 to %d sides",
                DICE_MOST_COUNT, DICE_MOST_SIDES);
    } else if (sides && !sides->assumed && node_int(node, "Sides", 0) != dice->sides) {
        INVALID(findings, node, "the %s has %s sides, but %d numbers are given for them",
                node_text(node, "Kind"), sides->value, dice->sides);
    } else if (dice_outcomes(dice) > MOST_OUTCOMES) {
        INVALID(findings, node, "a throw has %" PRId64 " outcomes, and at most %d can be compiled",
                dice_outcomes(dice), MOST_OUTCOMES);
    }
}

static void check_totals(Findings *findings, const Node *node, const char *attribute,
                         const Dice *dice) {
    Integers values = node_ints(findings->tree, node, attribute);
    for (size_t i = 0; dice->count && i < values.count; i++) {
        if (!dice_can_total(dice, values.items[i])) {
            INVALID(findings, node, "a rule is about throwing %d, which can never come up",
                    (int)values.items[i]);
        }
    }
}

static void check_entry(Findings *findings, const Node *move, const Dice *dice) {
    int64_t fixed = 0;
    if (!text_to_integer(node_text(move, "Distance"), &fixed)) {
        /* One die of several may show a number that is no total. */
        check_totals(findings, move, node_ancestor(move, "RepeatPerDie") ? NULL : "EnterOn", dice);
        return;
    }
    Integers rolls = node_ints(findings->tree, move, "EnterOn");
    for (size_t i = 0; i < rolls.count; i++) {
        if (rolls.items[i] != fixed) {
            INVALID(findings, move, "a piece enters with %d, but always moves by %d",
                    (int)rolls.items[i], (int)fixed);
        }
    }
}

static void check_table(Findings *findings, const Node *table) {
    for (size_t i = 0; i < table->children.count; i++) {
        const char *key = node_text(table->children.items[i], "Key");
        for (size_t j = 0; key && j < i; j++) {
            if (text_equal(key, node_text(table->children.items[j], "Key"))) {
                INVALID(findings, table->children.items[i], "a table lists %s twice", key);
            }
        }
    }
    if (!tree_find(findings->tree, "TableLookup")) {
        INVALID(findings, table, "there is a table, but nothing is ever looked up in it");
    }
}

void check_dice(Findings *findings) {
    const Tree *tree = findings->tree;
    const Node *randomizer = tree_find(tree, "Randomizer");
    bool is_known = dice_faces_are_known(tree);
    Dice dice = is_known ? dice_of(tree) : (Dice){0};
    if (is_known && !text_equal(node_text(randomizer, "Kind"), "cards")) {
        check_randomizer(findings, randomizer, &dice);
    }
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        if (node_is(node, "NumberIs")) {
            check_totals(findings, node, "Values", &dice);
        } else if (node_is(node, "MovePiecesFixedDistance")) {
            check_entry(findings, node, &dice);
        } else if (node_is(node, "LookupTable")) {
            check_table(findings, node);
        } else if (node_is(node, "TableLookup") && !tree_find(tree, "LookupTable")) {
            findings_add_gap(findings, node, "table");
        } else if (node_is(node, "RolledDoubles") && dice.count == 1) {
            INVALID(findings, node, "a rule is about doubles, but only one %s is thrown",
                    node_text(randomizer, "Kind"));
        }
        if (node_int(node, "InARow", 1) > 1 && !tree_find(tree, "ExtraTurn")) {
            INVALID(findings, node,
                    "a rule is about throws in a row, but no throw earns another turn");
        }
    }
    check_cards(findings);
    check_per_die(findings);
}
