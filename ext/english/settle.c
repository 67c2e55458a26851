#include "english/settle.h"

#include "base/strings.h"
#include "english/merge.h"
#include "english/settle_grid.h"
#include "english/settle_race.h"
#include "english/settle_tallies.h"
#include "tree/notation.h"

void settle_assume(const Tree *tree, const char *notation) {
    Nodes statement = {0};
    ARENA_PUSH(tree->arena, &statement, tree->error, notation_node(tree, notation));
    if (failed(tree->error)) {
        return;
    }
    Nodes nodes = node_find_all(tree, statement.items[0], NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        nodes.items[i]->origin = ORIGIN_ASSUMED;
    }
    Arena scratch = {0};
    merge_statements(tree, statement, &scratch);
    arena_free(&scratch);
}

void settle_value(const Tree *tree, Node *node, const char *name, const char *value) {
    if (node && value && !node_attribute(node, name)) {
        node_put(tree, node, (Attribute){.name = name, .value = value, .assumed = true});
    }
}

/* "A board of 25 squares" and "a 10 by 10 board" can each describe either kind of area. */
static void choose_area(const Tree *tree) {
    Node *grid = tree_find(tree, "Grid");
    Node *path = tree_find(tree, "DirectedPath");
    bool places = tree_find(tree, "Move");
    bool races = tree_find(tree, "MovePiecesFixedDistance") || tree_find(tree, "MovePiecesToMatch");
    int64_t columns = node_int(grid, "Columns", 0) % INT32_MAX;
    int64_t squares = columns * (node_int(grid, "Rows", 0) % INT32_MAX);
    if (places && !races && !node_child(path, NULL) &&
        (squares == 0 || squares == node_int(path, "Length", 0))) {
        node_detach(path);
    } else if (races && !places && !node_child(grid, NULL)) {
        node_detach(grid);
    }
}

static void settle_players(const Tree *tree) {
    Node *players = tree_find(tree, "Players");
    Nodes sides = tree_find_all(tree, "Side");
    const Attribute *fewest = node_attribute(players, "MinNumPlayers");
    if (sides.count > 1 && (!fewest || fewest->assumed)) {
        node_unset(players, "MinNumPlayers");
        settle_value(tree, players, "MinNumPlayers",
                     arena_format(tree->arena, tree->error, "%zu", sides.count));
    }
    if (tree_find(tree, "Action") && node_int(players, "MinNumPlayers", 0) > 1) {
        settle_assume(tree, "(TurnOrder)");
    }
    if (sides.count > 0 && !tree_find(tree, "StartingPlayer")) {
        settle_assume(tree, "(StartingPlayer)");
    }
}

/* "Two stones a turn" repeats the turn's decision, wherever that was described. */
static void settle_repetition(const Tree *tree) {
    Node *repeat = tree_find(tree, "RepeatAction");
    Node *body = node_child(repeat, "ActionSequence");
    if (!repeat || !body) {
        return;
    }
    Node *choice = node_child(repeat->parent, "Choice");
    if (choice && body->children.count == 0) {
        node_detach(choice);
        node_append(tree, body, choice);
    }
    if (node_attribute(repeat, "OpeningTimes")) {
        settle_value(tree, repeat, "Times", "1");
    }
}

static int64_t urgency(const Node *rule) {
    const Node *condition = node_child(rule, "Condition");
    int64_t rank = condition && condition->schema ? condition->schema->rank : 0;
    int64_t length = node_int(node_find(rule, "Line"), "Length", 0) % 100;
    return (text_equal(node_text(rule, "Result"), "draw") ? 100000 : 0) + rank * 100 - length;
}

/* A longer line holds a shorter one, so it has to be looked for first; draws come last. In a
 * Literal game only a new rule, which has no position yet, looks for its place. */
static void order_end_rules(Node *end) {
    Node **rules = end->children.items;
    for (size_t i = 1; i < end->children.count; i++) {
        if (node_flag(end->parent, "Literal") && rules[i]->position > 0) {
            continue;
        }
        for (size_t j = i; j > 0 && urgency(rules[j - 1]) > urgency(rules[j]); j--) {
            Node *later = rules[j - 1];
            rules[j - 1] = rules[j];
            rules[j] = later;
        }
    }
}

static void settle_endings(const Tree *tree) {
    if (tree_find(tree, "PlacePiece") && !tree_find(tree, "BoardFull") &&
        !tree_find(tree, "CannotMove") && !tree_find(tree, "MovedLast") &&
        !tree_find(tree, "Ranking") && !tree_find(tree, "NobodyCanMove")) {
        settle_assume(tree, "(EndRule Result=draw (BoardFull))");
    }
    Node *end = tree_find(tree, "GameEnd");
    if (end) {
        order_end_rules(end);
    }
}

void tree_settle(const Tree *tree) {
    choose_area(tree);
    reconsider_tallies(tree);
    settle_repetition(tree);
    settle_grid(tree);
    settle_race(tree);
    settle_tallies(tree);
    settle_players(tree);
    settle_endings(tree);
    tree_renumber(tree);
}
