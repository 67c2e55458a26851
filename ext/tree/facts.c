#include "tree/facts.h"

#include "base/strings.h"

/* Facts that are one attribute as it stands. */
static const struct {
    const char *key, *mechanic, *attribute;
    bool even_if_assumed; /* "7 x 6" states both numbers, though their order is a convention */
} ATTRIBUTE_FACTS[] = {
    {"players_min", "Players", "MinNumPlayers", false},
    {"players_max", "Players", "MaxNumPlayers", false},
    {"pieces_per_player", "GamePiece", "Count", false},
    {"grid_columns", "Grid", "Columns", true},
    {"grid_rows", "Grid", "Rows", true},
    {"line_length", "Line", "Length", false},
    {"path_length", "DirectedPath", "Length", true},
    {"randomizer", "Randomizer", "Kind", false},
    {"dice_count", "Randomizer", "Count", false},
    {"die_sides", "Randomizer", "Sides", false},
    {"enter_roll", "MovePiecesFixedDistance", "EnterOn", false},
};

/* Facts that follow from a mechanic being there. */
static const struct {
    const char *key, *value, *mechanic;
} MECHANIC_FACTS[] = {
    {"board", "grid", "Grid"},
    {"board", "path", "DirectedPath"},
    {"capture_sends_back", "1", "SendBack"},
};

static const struct {
    const char *condition, *way;
} WAYS_TO_WIN[] = {
    {"Line", "line"},
    {"ReachedEnd", "first_to_finish"},
    {"AllPiecesHome", "all_pieces_home"},
    {"MovedLast", "last_move"},
    {"CannotMove", "last_move"},
    {"TookLast", "last_move"},
};

static void add(const Tree *tree, Facts *facts, const char *key, const char *value) {
    for (size_t i = 0; i < facts->count; i++) {
        if (text_equal(facts->items[i].key, key) && text_equal(facts->items[i].value, value)) {
            return;
        }
    }
    if (value && *value) {
        ARENA_PUSH(tree->arena, facts, tree->error, (Fact){key, value});
    }
}

static void add_attribute_facts(const Tree *tree, Facts *facts) {
    for (size_t i = 0; i < COUNT_OF(ATTRIBUTE_FACTS); i++) {
        Nodes nodes = tree_find_all(tree, ATTRIBUTE_FACTS[i].mechanic);
        for (size_t j = 0; j < nodes.count; j++) {
            const Attribute *attribute =
                node_attribute(nodes.items[j], ATTRIBUTE_FACTS[i].attribute);
            if (attribute && (!attribute->assumed || ATTRIBUTE_FACTS[i].even_if_assumed)) {
                add(tree, facts, ATTRIBUTE_FACTS[i].key, attribute->value);
            }
        }
    }
}

static void add_race_facts(const Tree *tree, Facts *facts) {
    Nodes links = tree_find_all(tree, "Connection");
    Texts jumps = {0};
    for (size_t i = 0; i < links.count; i++) {
        const char *from = node_text(links.items[i], "From");
        const char *to = node_text(links.items[i], "To");
        if (from && to) {
            ARENA_PUSH(tree->arena, &jumps, tree->error,
                       arena_format(tree->arena, tree->error, "%s>%s", from, to));
        }
    }
    add(tree, facts, "jumps", text_join(tree->arena, jumps, ",", tree->error));
    Nodes bonuses = tree_find_all(tree, "ExtraTurn");
    Texts rolls = {0};
    for (size_t i = 0; i < bonuses.count; i++) {
        const Node *condition =
            node_child(node_ancestor(bonuses.items[i], "ConditionalAction"), "Condition");
        const char *roll =
            node_is(condition, "RolledDoubles") ? "doubles" : node_text(condition, "Values");
        if (roll) {
            ARENA_PUSH(tree->arena, &rolls, tree->error, roll);
        }
    }
    add(tree, facts, "extra_turn_roll", text_join(tree->arena, rolls, ",", tree->error));
    const Node *move = tree_find(tree, "MovePiecesFixedDistance");
    if (node_attribute(move, "RequireFullMove")) {
        add(tree, facts, "exact_finish", node_flag(move, "RequireFullMove") ? "1" : "0");
    }
}

/* The way to win that a HasCount, HasMost or Ranking under GameEnd stands for, or NULL. */
static const char *counted_way(const Node *node) {
    const char *measure = node_text(node, "Measure");
    const char *result = node_text(node_ancestor(node, "EndRule"), "Result");
    if (text_equal(result, "draw") || text_equal(result, "rank")) {
        return NULL;
    }
    if (text_equal(measure, "score") || text_equal(measure, "running_score")) {
        return "score";
    }
    if (!text_equal(measure, "pieces") || node_child(node, "Squares")) {
        return NULL;
    }
    if (node_is(node, "HasCount")) {
        return node_int(node, "AtMost", 1) == 0 && !node_text(node, "Piece") ? "capture_all" : NULL;
    }
    return text_equal(node_text(node, "Order"), "most") ? "most_pieces" : NULL;
}

static void add_ending_facts(const Tree *tree, Facts *facts) {
    Nodes parts = node_find_all(tree, tree_find(tree, "GameEnd"), NULL);
    for (size_t i = 0; i < parts.count; i++) {
        add(tree, facts, "win", counted_way(parts.items[i]));
    }
    Nodes rules = tree_find_all(tree, "EndRule");
    for (size_t i = 0; i < rules.count; i++) {
        const Node *rule = rules.items[i];
        const char *result = node_text(rule, "Result");
        if (!text_equal(result, "win") && !text_equal(result, "lose")) {
            continue;
        }
        for (size_t j = 0; j < COUNT_OF(WAYS_TO_WIN); j++) {
            add(tree, facts, "win",
                node_find(rule, WAYS_TO_WIN[j].condition) ? WAYS_TO_WIN[j].way : NULL);
        }
        add(tree, facts, "line_result", node_child(rule, "Line") ? result : NULL);
    }
}

Facts tree_facts(const Tree *tree) {
    Facts facts = {0};
    for (size_t i = 0; i < COUNT_OF(MECHANIC_FACTS); i++) {
        if (tree_find(tree, MECHANIC_FACTS[i].mechanic)) {
            add(tree, &facts, MECHANIC_FACTS[i].key, MECHANIC_FACTS[i].value);
        }
    }
    add_attribute_facts(tree, &facts);
    add(tree, &facts, "gravity", node_flag(tree_find(tree, "PlacePiece"), "Gravity") ? "1" : NULL);
    add_race_facts(tree, &facts);
    add_ending_facts(tree, &facts);
    return facts;
}
