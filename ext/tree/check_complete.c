/* Gaps and assumptions that no single node shows. */
#include "tree/check.h"

#include "base/strings.h"
#include "tree/dice.h"
#include "tree/tallies.h"

/* The question to ask when a mechanic that another one needs is absent. */
static const struct {
    const char *mechanic, *topic;
} ABSENCES[] = {
    {"Grid", "board"},  {"DirectedPath", "track"}, {"Randomizer", "dice"},
    {"Choice", "turn"}, {"Heaps", "heap_sizes"},
};

static void check_needs(Findings *findings, Nodes nodes) {
    const Tree *tree = findings->tree;
    Texts seen = {0};
    for (size_t i = 0; i < nodes.count; i++) {
        const char *needed = nodes.items[i]->schema->needs;
        if (!needed || texts_contain(seen, needed)) {
            continue;
        }
        ARENA_PUSH(tree->arena, &seen, tree->error, needed);
        const char *topic = needed;
        for (size_t j = 0; j < COUNT_OF(ABSENCES); j++) {
            topic = text_equal(ABSENCES[j].mechanic, needed) ? ABSENCES[j].topic : topic;
        }
        if (!tree_find(tree, needed)) {
            findings_add_gap(findings, nodes.items[i], topic);
        }
    }
}

static bool uses_number(const Node *node) {
    for (size_t i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
        int64_t constant = 0;
        if (schema && schema->type == TYPE_AMOUNT &&
            !text_to_integer(attribute->value, &constant)) {
            return true;
        }
    }
    return text_equal(node->schema->requires, "Number");
}

static void check_chance(Findings *findings, Nodes nodes) {
    const Node *randomizer = tree_find(findings->tree, "Randomizer");
    bool used = false;
    for (size_t i = 0; i < nodes.count; i++) {
        used = used || uses_number(nodes.items[i]);
    }
    if (randomizer && !(used && tree_find(findings->tree, "GenerateRandomNumber"))) {
        findings_add_gap(findings, randomizer, "roll");
    }
    if (randomizer && !text_equal(node_text(randomizer, "Kind"), "cards") &&
        !dice_faces_are_known(findings->tree)) {
        findings_add_gap(findings, randomizer, "faces");
    }
}

static bool has_stock(const Tree *tree) {
    Nodes kinds = tree_find_all(tree, "GamePiece");
    for (size_t i = 0; i < kinds.count; i++) {
        if (node_attribute(kinds.items[i], "Count")) {
            return true;
        }
    }
    return false;
}

static bool has_set_of_shapes(const Tree *tree) {
    Nodes moves = tree_find_all(tree, "PlaceShape");
    for (size_t i = 0; i < moves.count; i++) {
        if (node_flag(moves.items[i], "EachOnce")) {
            return true;
        }
    }
    return false;
}

static void check_turn(Findings *findings) {
    const Tree *tree = findings->tree;
    const Node *turn = tree_find(tree, "Turn");
    bool races = node_find(turn, "MovePiecesFixedDistance") || node_find(turn, "MovePiecesToMatch");
    bool only_scores = node_find(turn, "AddScore") && !tree_find(tree, "Area");
    if (!races && !only_scores && !node_find(turn, "Move")) {
        findings_add_gap(findings, turn, "turn");
        if (!tree_find(tree, "Area") && !tree_find(tree, "TookLast") &&
            !tree_find(tree, "RollAgainOrHold") && !tree_measures(tree, "score")) {
            findings_add_gap(findings, tree_find(tree, "Areas"), "board");
        }
    }
    if (!races && tree_find(tree, "DirectedPath")) {
        findings_add_gap(findings, tree_find(tree, "DirectedPath"), "distance");
    }
    if (tree_find(tree, "AllPlaced") && !has_stock(tree) && !has_set_of_shapes(tree)) {
        findings_add_gap(findings, tree_find(tree, "AllPlaced"), "stock");
    }
    if (races && !has_stock(tree)) {
        findings_add(findings, SEVERITY_ASSUMED, turn, "each player has one piece");
    }
    if (races && !tree_find(tree, "UniquenessRequirements") && !node_find(turn, "SendBack")) {
        findings_add(findings, SEVERITY_ASSUMED, turn, "pieces share squares harmlessly");
    }
    if (node_find(turn, "Choice") && !tree_find(tree, "CannotMove") &&
        !tree_find(tree, "MovedLast")) {
        findings_add(findings, SEVERITY_ASSUMED, turn,
                     "a player moves when able, and otherwise passes");
    }
}

static void check_ending(Findings *findings) {
    const Tree *tree = findings->tree;
    Nodes rules = tree_find_all(tree, "EndRule");
    int64_t players = node_int(tree_find(tree, "Players"), "MinNumPlayers", 0);
    bool decided = tree_find(tree, "Ranking");
    for (size_t i = 0; i < rules.count; i++) {
        const char *result = node_text(rules.items[i], "Result");
        decided = decided || !text_equal(result, "draw");
        if (text_equal(result, "lose") && players > 2) {
            findings_add(findings, SEVERITY_ASSUMED, rules.items[i],
                         "when one player loses, the game ends and all the others win");
        }
    }
    if (!decided) {
        findings_add_gap(findings, tree_find(tree, "GameEnd"), "win");
    }
}

/* That the side named first starts is no fair guess when the rules name just one, to set it apart.
 */
static void check_lone_side(Findings *findings, Nodes nodes) {
    const Tree *tree = findings->tree;
    Nodes sides = tree_find_all(tree, "Side");
    const Node *starter = tree_find(tree, "StartingPlayer");
    if (sides.count != 1 || node_text(sides.items[0], "Seat") || !starter ||
        starter->origin != ORIGIN_ASSUMED || node_text(starter, "Player")) {
        return;
    }
    for (size_t i = 0; i < nodes.count; i++) {
        if (text_equal(node_text(nodes.items[i], "Player"), node_text(sides.items[0], "Name"))) {
            findings_add_gap(findings, starter, "first_player");
            return;
        }
    }
}

void check_completeness(Findings *findings) {
    const Tree *tree = findings->tree;
    Nodes nodes = tree_find_all(tree, NULL);
    check_needs(findings, nodes);
    check_turn(findings);
    check_chance(findings, nodes);
    check_ending(findings);
    check_lone_side(findings, nodes);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *rule = nodes.items[i];
        if (node_is(rule, "ConditionalAction") && node_child(rule, "LandedOn") &&
            !node_child(node_child(rule, "ActionSequence"), NULL) && rule->children.count == 2) {
            findings_add_gap(findings, node_child(rule, "LandedOn"), "effect");
        }
    }
    const Node *players = tree_find(tree, "Players");
    int64_t fewest = node_int(players, "MinNumPlayers", 0);
    const Attribute *stated = node_attribute(players, "MinNumPlayers");
    if (stated && !stated->assumed && node_int(players, "MaxNumPlayers", 0) != fewest) {
        findings_add(findings, SEVERITY_ASSUMED, players, "the fewest players allowed take part");
    }
}
