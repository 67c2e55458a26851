#include "tests/emit/model.h"

#include "base/strings.h"

static int number(const Node *node, const char *name, int fallback) {
    return (int)node_int(node, name, fallback);
}

static bool is_for(const Node *node, int seat) {
    return number(node, "Player", seat) == seat;
}

static bool lists_square(const Node *node, int column, int row) {
    for (size_t i = 0; node && i < node->children.count; i++) {
        const Node *squares = node->children.items[i];
        if (number(squares, "Column", column) == column && number(squares, "Row", row) == row) {
            return true;
        }
    }
    return false;
}

static void set_up_grid(Model *model) {
    const Node *setup = tree_find(model->tree, "StartingPieces");
    int seat = number(setup, "Player", 0);
    for (int column = 1; column <= model->columns; column++) {
        for (int row = 1; row <= model->rows; row++) {
            if (lists_square(tree_find(model->tree, "BlockedSquares"), column, row)) {
                model->layout.cells[column][row] = BLOCKED;
            } else if (lists_square(setup, column, row)) {
                model->layout.cells[column][row] = seat;
                model->layout.stocks[seat]--;
            }
        }
    }
}

Model model_new(const Tree *tree) {
    Model model = {.tree = tree,
                   .players = number(tree_find(tree, "Players"), "MinNumPlayers", 0),
                   .columns = number(tree_find(tree, "Grid"), "Columns", 0),
                   .rows = number(tree_find(tree, "Grid"), "Rows", 0),
                   .start = number(tree_find(tree, "StartingSquare"), "Square", 0),
                   .length = number(tree_find(tree, "DirectedPath"), "Length", 0),
                   .mover = number(tree_find(tree, "StartingPlayer"), "Player", 1),
                   .moved = NOWHERE};
    Nodes kinds = tree_find_all(tree, "GamePiece");
    for (int seat = 1; seat <= model.players; seat++) {
        int count = -1;
        for (size_t i = 0; i < kinds.count; i++) {
            bool is_own = number(kinds.items[i], "Owner", seat) == seat;
            count = is_own ? number(kinds.items[i], "Count", count) : count;
        }
        model.layout.stocks[seat] = count;
        model.pieces[seat] = model.length ? abs(count) : 0;
    }
    model_set_up_track(&model);
    set_up_grid(&model);
    model_set_up_tallies(&model);
    return model;
}

static int cell(const Model *model, int column, int row) {
    bool is_on_grid = column >= 1 && column <= model->columns && row >= 1 && row <= model->rows;
    return is_on_grid ? model->layout.cells[column][row] : BLOCKED;
}

static bool starts_line(const Model *model, const Node *line, int seat, int column, int row) {
    static const struct {
        const char *name;
        int x, y;
    } STEPS[] = {{"horizontal", 1, 0}, {"vertical", 0, 1}, {"diagonal", 1, 1}, {"diagonal", -1, 1}};
    int length = number(line, "Length", 0);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
        int x = STEPS[i].x;
        int y = STEPS[i].y;
        int run = 0;
        while (run < length && cell(model, column + run * x, row + run * y) == seat &&
               (!line->children.count || lists_square(line, column + run * x, row + run * y))) {
            run++;
        }
        bool goes_on = cell(model, column - x, row - y) == seat ||
                       cell(model, column + run * x, row + run * y) == seat;
        if (run == length && strstr(node_text(line, "Directions"), STEPS[i].name) &&
            !(goes_on && node_flag(line, "Exact"))) {
            return true;
        }
    }
    return false;
}

static bool holds_on_grid(const Model *model, const Node *node, int seat) {
    int lines = 0;
    int empty = 0;
    int listed = 0;
    int occupied = 0;
    for (int column = 1; column <= model->columns; column++) {
        for (int row = 1; row <= model->rows; row++) {
            lines += node_is(node, "Line") && starts_line(model, node, seat, column, row);
            empty += cell(model, column, row) == 0;
            listed += lists_square(node, column, row);
            occupied += lists_square(node, column, row) && cell(model, column, row) == seat;
        }
    }
    if (node_is(node, "Occupies")) {
        return occupied >= (node_flag(node, "All") ? listed : 1);
    }
    return node_is(node, "BoardFull") ? !empty : lines > 0;
}

static bool holds_of_throws(const Model *model, const Node *node, Throw throw) {
    for (int earlier = 0; earlier < number(node, "InARow", 1); earlier++) {
        if (earlier > model->streak_length) {
            return false;
        }
        Throw tested = earlier ? model->streak[earlier - 1] : throw;
        if (node_is(node, "NumberIs") ? tested.total != number(node, "Values", 0)
                                      : !tested.is_double) {
            return false;
        }
    }
    return true;
}

static bool holds_in_combination(const Model *model, const Node *node, int seat, Throw throw) {
    size_t children = 0;
    for (size_t i = 0; i < node->children.count; i++) {
        children += model_holds(model, node->children.items[i], seat, throw);
    }
    int opponents = 0;
    for (int other = 1; other <= model->players; other++) {
        opponents += other != seat && model_holds(model, node->children.items[0], other, throw);
    }
    return (node_is(node, "AllOf") && children == node->children.count) ||
           (node_is(node, "AnyOf") && children) || (node_is(node, "Not") && !children) ||
           (node_is(node, "ForOpponent") && opponents) ||
           (node_is(node, "ForEveryone") && children && opponents == model->players - 1);
}

bool model_holds(const Model *model, const Node *condition, int seat, Throw throw) {
    if (node_is(condition, "Line") || node_is(condition, "Occupies") ||
        node_is(condition, "BoardFull")) {
        return holds_on_grid(model, condition, seat);
    }
    if (condition->children.count && !node_text(condition, "Measure")) {
        return holds_in_combination(model, condition, seat, throw);
    }
    if (node_is(condition, "NumberIs") || node_is(condition, "RolledDoubles")) {
        return holds_of_throws(model, condition, throw);
    }
    return model_tally_holds(model, condition, seat, throw) ||
           (node_is(condition, "AllPlaced") && model->layout.stocks[seat] == 0) ||
           (node_is(condition, "IsPlayer") && is_for(condition, seat)) ||
           model_holds_on_track(model, condition, seat);
}

bool model_can_place(const Model *model, const Node *option, int column, int row, Throw throw) {
    for (int lower = 1; node_flag(option, "Gravity") && lower < row; lower++) {
        if (cell(model, column, lower) == 0) {
            return false;
        }
    }
    return cell(model, column, row) == 0 && model->layout.stocks[model->mover] != 0 &&
           is_for(option, model->mover) &&
           (!option->children.count ||
            model_holds(model, option->children.items[0], model->mover, throw));
}

static int goal(const char *result, bool is_subject, int subjects, int players) {
    if (!subjects || text_equal(result, "draw")) {
        return 50;
    }
    if (text_equal(result, "win")) {
        return is_subject * (subjects > 1 ? 50 : 100);
    }
    return subjects == players && players > 1 ? 50 : !is_subject * 100;
}

static bool ends_game(const Model *model, const Node *rule, int goals[MODEL_SEATS + 1]) {
    const Node *gather = node_find(rule, "GatherPiecesFromQuery");
    bool is_subject[MODEL_SEATS + 1] = {0};
    bool ends = false;
    int subjects = 0;
    for (int seat = 1; seat <= model->players; seat++) {
        bool holds =
            is_for(rule, seat) && model_holds(model, rule->children.items[0], seat, (Throw){0});
        ends = ends || holds;
        is_subject[seat] =
            gather ? model_pieces_on(model, seat, number(gather, "Square", 0)) : holds;
        subjects += is_subject[seat];
    }
    for (int seat = 1; ends && seat <= model->players; seat++) {
        goals[seat] = goal(node_text(rule, "Result"), is_subject[seat], subjects, model->players);
    }
    if (ends && text_equal(node_text(rule, "Result"), "rank")) {
        model_rank(model, goals);
    }
    return ends;
}

bool model_is_over(const Model *model, int goals[MODEL_SEATS + 1]) {
    Nodes rules = tree_find_all(model->tree, "EndRule");
    for (size_t i = 0; i < rules.count; i++) {
        if (ends_game(model, rules.items[i], goals)) {
            return true;
        }
    }
    return false;
}
