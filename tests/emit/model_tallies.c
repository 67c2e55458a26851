/* The model's heaps, scores and counts, in plain integers. */
#include "base/strings.h"
#include "tests/emit/model.h"

enum { LARGEST_OVERDRAW = 10 };

void model_set_up_tallies(Model *model) {
    Integers sizes = node_ints(model->tree, tree_find(model->tree, "Heaps"), "Sizes");
    for (size_t i = 0; i < sizes.count; i++) {
        model->layout.heaps[i + 1] = (int)sizes.items[i];
    }
    for (int seat = 1; seat <= model->players; seat++) {
        model->layout.scores[seat] = (int)node_int(tree_find(model->tree, "Scores"), "Start", 0);
    }
}

static int pieces_on_grid(const Model *model, const Node *node, int seat) {
    int count = 0;
    for (int column = 1; column <= model->columns; column++) {
        for (int row = 1; row <= model->rows; row++) {
            count += model->layout.cells[column][row] == seat &&
                     model_lists(model, node, seat, column, row) &&
                     model_names_piece(model, node, column, row);
        }
    }
    return count;
}

static int measure(const Model *model, const Node *node, int seat) {
    int furthest = 0;
    int home = 0;
    for (int piece = 0; piece < model->pieces[seat]; piece++) {
        int square = model->layout.squares[seat][piece];
        furthest = square > furthest ? square : furthest;
        home += square == model->last;
    }
    int turn_total = seat == model->mover ? model->turn_total : 0;
    const struct {
        const char *name;
        int value;
    } measures[] = {
        {"pieces_left", model->layout.stocks[seat]},
        {"squares_left", model_squares_left(model, seat)},
        {"captured", model->captured[seat]},
        {"score", model->layout.scores[seat]},
        {"turn_total", turn_total},
        {"running_score", model->layout.scores[seat] + turn_total},
        {"taken", model->taken[seat]},
        {"turns", model->turns[seat]},
        {"position", furthest},
        {"pieces_home", home},
    };
    for (size_t i = 0; i < COUNT_OF(measures); i++) {
        if (text_equal(node_text(node, "Measure"), measures[i].name)) {
            return measures[i].value;
        }
    }
    return pieces_on_grid(model, node, seat);
}

/* Positive if `seat` does better than `other`. */
static int lead(const Model *model, const Node *node, int seat, int other) {
    int difference = measure(model, node, seat) - measure(model, node, other);
    return text_equal(node_text(node, "Order"), "fewest") ? -difference : difference;
}

static bool has_most(const Model *model, const Node *node, int seat) {
    for (int other = 1; other <= model->players; other++) {
        if (other != seat && lead(model, node, seat, other) < !node_flag(node, "OrLevel")) {
            return false;
        }
    }
    return true;
}

static bool die_shows(const Node *node, Throw throw) {
    int64_t value = node_int(node, "Values", 0);
    int count = (throw.faces[0] == value) + (throw.faces[1] == value);
    return node_flag(node, "Exact") ? count == node_int(node, "Count", 1)
                                    : count >= node_int(node, "Count", 1);
}

bool model_tally_holds(const Model *model, const Node *node, int seat, Throw throw) {
    if (node_is(node, "NumberWithin")) {
        return throw.total >= node_int(node, "AtLeast", 0) &&
               throw.total <= node_int(node, "AtMost", throw.total) &&
               !text_equal(node_text(node, "Parity"), throw.total % 2 ? "even" : "odd");
    }
    if (node_is(node, "HasCount")) {
        int count = measure(model, node, seat);
        return count >= node_int(node, "AtLeast", count) &&
               count <= node_int(node, "AtMost", count);
    }
    int items = 0;
    for (int heap = 1; heap <= MODEL_HEAPS; heap++) {
        items += model->layout.heaps[heap];
    }
    return (node_is(node, "HasMost") && has_most(model, node, seat)) ||
           (node_is(node, "DieShows") && die_shows(node, throw)) ||
           (node_is(node, "RoundOver") && model->round_is_over) ||
           (node_is(node, "HeapsEmpty") && !items) ||
           (node_is(node, "TookLast") && !items && model->last_taker == seat);
}

static bool allows(const Model *model, const Node *take, int amount, Throw throw) {
    Integers listed = node_ints(model->tree, take, "Amounts");
    bool is_listed = !listed.count;
    for (size_t i = 0; i < listed.count; i++) {
        is_listed = is_listed || listed.items[i] == amount;
    }
    return is_listed &&
           (!node_text(take, "Least") || amount >= node_int(take, "Least", throw.total)) &&
           (!node_text(take, "Most") || amount <= node_int(take, "Most", throw.total));
}

bool model_can_take(const Model *model, const Node *take, int heap, int amount, Throw throw) {
    int size = model->layout.heaps[heap];
    bool is_allowed = amount <= size && allows(model, take, amount, throw);
    for (int more = amount; amount == size && more <= LARGEST_OVERDRAW; more++) {
        is_allowed =
            is_allowed || (node_flag(take, "Overdraw") && allows(model, take, more, throw));
    }
    return is_allowed && model_is_open(model, take, model->mover, throw);
}

void model_take(Model *model, int heap, int amount) {
    model->layout.heaps[heap] -= amount;
    model->taken[model->mover] += amount;
    model->taken_in_step = amount;
    model->last_taker = model->mover;
}

void model_credit(Model *model, int seat, int points) {
    const Node *bounds = tree_find(model->tree, "Scores");
    int score = model->layout.scores[seat] + points;
    if (score <= node_int(bounds, "Limit", score)) {
        model->layout.scores[seat] = score < 0 && node_flag(bounds, "StopAtZero") ? 0 : score;
    }
}

void model_add_score(Model *model, const Node *add, Throw throw) {
    int points = (int)(node_int(add, "Amount", throw.total) * node_int(add, "Multiplier", 1)) *
                 (node_text(add, "Per") ? model->taken_in_step : 1);
    if (node_flag(add, "Pending")) {
        model->turn_total += points;
        return;
    }
    for (int seat = 1; seat <= model->players; seat++) {
        if ((seat != model->mover) == node_flag(add, "Opponents")) {
            model_credit(model, seat, points);
        }
    }
}

/* Leaves in `is_in` only those whom none of the others in it beats. */
static void keep_best(const Model *model, const Node *ranking, bool is_in[MODEL_SEATS + 1]) {
    for (int seat = 1; seat <= MODEL_SEATS; seat++) {
        for (int other = 1; other <= MODEL_SEATS; other++) {
            is_in[seat] = is_in[seat] && !(is_in[other] && lead(model, ranking, other, seat) > 0);
        }
    }
}

void model_rank(const Model *model, int goals[MODEL_SEATS + 1]) {
    Nodes rankings = tree_find_all(model->tree, "Ranking");
    bool is_in[MODEL_SEATS + 1] = {false, true, model->players > 1, model->players > 2};
    int64_t favoured = 0;
    for (size_t i = 0; i < rankings.count; i++) {
        keep_best(model, rankings.items[i], is_in);
        favoured = favoured ? favoured : node_int(rankings.items[i], "TieWinner", 0);
    }
    int winners = 0;
    for (int seat = 1; seat <= MODEL_SEATS; seat++) {
        is_in[seat] = is_in[seat] && (seat == favoured || !is_in[favoured]);
        winners += is_in[seat];
    }
    for (int seat = 1; seat <= MODEL_SEATS; seat++) {
        goals[seat] = is_in[seat] * (winners > 1 || !rankings.count ? 50 : 100);
    }
}
