#include "tree/facts.h"

#include "base/strings.h"
#include "tree/kinds.h"
#include "tree/squares.h"

/* Facts that are one attribute as it stands. */
static const struct {
    const char *key, *mechanic, *attribute;
    bool even_if_assumed; /* "7 x 6" states both numbers, though their order is a convention */
} ATTRIBUTE_FACTS[] = {
    {"players_min", "Players", "MinNumPlayers", false},
    {"players_max", "Players", "MaxNumPlayers", false},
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
    {"board", "path", "MovePiecesFixedDistance"},
    {"board", "path", "MovePiecesToMatch"},
    {"board", "path", "SendBack"},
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

static void add_number(const Tree *tree, Facts *facts, const char *key, int number) {
    add(tree, facts, key, number ? arena_format(tree->arena, tree->error, "%d", number) : NULL);
}

/* The Count of one kind among several is no player's whole stock, and nor is a common one. */
static void add_stock_facts(const Tree *tree, Facts *facts) {
    Seats seats = seats_of(tree, 0);
    Kinds kinds = kinds_of(tree, &seats);
    for (size_t i = 0; i < seats.pieces.count; i++) {
        const Node *piece = seats.pieces.items[i];
        const Attribute *count = node_attribute(piece, "Count");
        if (!count || count->assumed || node_flag(piece, "Shared")) {
            continue;
        }
        if (!node_text(piece, "Kind") || kinds.count == 1) {
            add(tree, facts, "pieces_per_player", count->value);
        } else {
            int seat = seat_named(&seats, node_text(piece, "Owner"));
            add_number(tree, facts, "pieces_per_player", kinds_total(&kinds, seat ? seat : 1));
        }
    }
}

static void add_grid_facts(const Tree *tree, Facts *facts) {
    GridSize grid = grid_size(tree);
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        add(tree, facts, "gravity", node_flag(node, "Gravity") ? "1" : NULL);
        if (node_flag(node, "Whole") && !node_text(node, "Length") && grid.columns == grid.rows) {
            add_number(tree, facts, "line_length", grid.rows);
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

/* Whether the rule is about a piece on the row that is furthest from its owner. */
static bool is_about_far_side(const Tree *tree, const Node *rule) {
    const Node *goal = node_find(rule, "Occupies");
    const Node *squares = node_child(goal, "Squares");
    if (!squares || goal->children.count > 1 || node_flag(goal, "All") ||
        node_flag(squares, "Except") || node_text(squares, "Column") ||
        node_ancestor(goal, "Not")) {
        return false;
    }
    Seats seats = seats_of(tree, 0);
    int seat = seat_named(&seats, node_text(rule, "Player"));
    const char *part = node_text(squares, "Part");
    int64_t row = node_int(squares, "Row", -1);
    return text_equal(part, "far") ||
           (seat && seat != seat_at_top(tree) &&
            (text_equal(part, "top") || row == grid_size(tree).rows)) ||
           (seat == seat_at_top(tree) && (text_equal(part, "bottom") || row == 1));
}

/* What a line does to its owner under a rule with this result, or NULL if it has no Line. */
static const char *line_result(const Node *rule, const char *result) {
    const Node *line = node_child(rule, "Line");
    if (text_equal(node_text(line, "Whose"), "opponent")) {
        return text_equal(result, "win") ? "lose" : "win";
    }
    return line ? result : NULL;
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
        add(tree, facts, "win", is_about_far_side(tree, rule) ? "reach_far_side" : NULL);
        add(tree, facts, "line_result", line_result(rule, result));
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
    add_stock_facts(tree, &facts);
    add_grid_facts(tree, &facts);
    add_race_facts(tree, &facts);
    add_ending_facts(tree, &facts);
    return facts;
}
