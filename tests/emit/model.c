#include "tests/emit/model.h"

#include "base/strings.h"

static int number(const Node *node, const char *name, int fallback) {
    return (int)node_int(node, name, fallback);
}

static bool is_for(const Node *node, int seat) {
    return number(node, "Player", seat) == seat;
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
            bool is_own =
                number(kinds.items[i], "Owner", seat) == seat && !node_text(kinds.items[i], "Kind");
            count = is_own ? number(kinds.items[i], "Count", count) : count;
        }
        model.layout.stocks[seat] = count;
        model.pieces[seat] = model.length ? abs(count) : 0;
    }
    model_set_up_track(&model);
    model_set_up_grid(&model);
    model_set_up_tallies(&model);
    return model;
}

static bool can_move(const Model *model, int seat) {
    return model_grid_moves(model, tree_find(model->tree, "MoveOptions"), seat, (Throw){0}).count;
}

/* Right for the trees that referee_can_judge(). */
static bool holds_at_standstill(const Model *model, const Node *node, int seat) {
    bool anyone_can_move = false;
    bool all_have_passed = true;
    for (int other = 1; other <= model->players; other++) {
        anyone_can_move |= can_move(model, other);
        all_have_passed &= model->has_passed[other];
    }
    if (node_is(node, "NobodyCanMove") || node_is(node, "AllPassed")) {
        return !anyone_can_move || (node_is(node, "AllPassed") && all_have_passed);
    }
    return !can_move(model, model->mover) &&
           seat == (node_is(node, "CannotMove") ? model->mover : model->last_mover);
}

bool model_looks_ahead(const Node *condition) {
    return node_is(condition, "CannotMove") || node_is(condition, "MovedLast") ||
           node_is(condition, "NobodyCanMove") || node_is(condition, "AllPassed");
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
        node_is(condition, "BoardFull") || node_is(condition, "Filled")) {
        return model_holds_on_grid(model, condition, seat);
    }
    if (model_looks_ahead(condition)) {
        return holds_at_standstill(model, condition, seat);
    }
    if (condition->children.count && !node_text(condition, "Measure")) {
        return holds_in_combination(model, condition, seat, throw);
    }
    if (node_is(condition, "NumberIs") || node_is(condition, "RolledDoubles")) {
        return holds_of_throws(model, condition, throw);
    }
    return model_tally_holds(model, condition, seat, throw) ||
           (node_is(condition, "AllPlaced") && model_all_placed(model, seat)) ||
           (node_is(condition, "JustMoved") && model->last_mover == seat) ||
           (node_is(condition, "IsPlayer") && is_for(condition, seat)) ||
           model_holds_on_track(model, condition, seat);
}

bool model_is_open(const Model *model, const Node *move, int seat, Throw throw) {
    const Node *first = node_child(move, NULL);
    bool has_condition = first && !node_is(first, "Squares") && !node_is(first, "Shape");
    return is_for(move, seat) && (!has_condition || model_holds(model, first, seat, throw));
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
