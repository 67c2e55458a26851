#include "tests/emit/referee_step.h"

#include "base/strings.h"

enum { MOST_STEPS = 5000 };

static const char *sorted(Referee *referee, Texts texts) {
    const char **copy = arena_copy(referee->ask.arena, (const void *)texts.items, texts.count,
                                   sizeof *copy, referee->ask.error);
    if (!copy) {
        return "";
    }
    qsort((void *)copy, texts.count, sizeof *copy, compare_texts);
    return text_join(referee->ask.arena, (Texts){copy, texts.count, texts.count}, ", ",
                     referee->ask.error);
}

static void expect(Referee *referee, const char *what, Texts got, Texts expected) {
    if (!text_equal(sorted(referee, got), sorted(referee, expected))) {
        error_set(referee->ask.error, "after %d steps the %s are\n  %s\nand not\n  %s\nin\n  %s",
                  referee->steps, what, sorted(referee, got), sorted(referee, expected),
                  sorted(referee, referee->state));
    }
}

static Texts as_texts(Referee *referee, RoleTerms pairs) {
    Texts texts = {0};
    for (size_t i = 0; i < pairs.count; i++) {
        ADD(referee, &texts, "%s %s", pairs.items[i].role, pairs.items[i].term);
    }
    return texts;
}

static Texts facts_starting(Referee *referee, const char *prefix) {
    Texts facts = {0};
    for (size_t i = 0; i < referee->state.count; i++) {
        if (text_starts_with(referee->state.items[i], prefix)) {
            ADD(referee, &facts, "%s", referee->state.items[i]);
        }
    }
    return facts;
}

bool referee_counts_stacks(const Model *model) {
    return model->pieces[1] > 1 || model->pieces[2] > 1 || model->pieces[3] > 1 ||
           tree_find(model->tree, "RepeatPerDie");
}

/* A game leaves out an area that makes no difference to it. */
static void compare_pieces(Referee *referee) {
    const Model *model = &referee->model;
    Texts cells = {0};
    for (int column = 1; column <= model->columns; column++) {
        for (int row = 1; row <= model->rows; row++) {
            int seat = model->layout.cells[column][row];
            if (seat > SHARED) {
                ADD(referee, &cells, "(cell %d %d %c_piece)", column, row, 'a' + seat - SHARED - 1);
            } else if (seat > 0) {
                ADD(referee, &cells, "(cell %d %d player%d)", column, row, seat);
            }
        }
    }
    if (facts_starting(referee, "(cell ").count || referee->has_placed) {
        expect(referee, "marks", facts_starting(referee, "(cell "), cells);
    }
    Texts pieces = {0};
    for (int seat = 1; seat <= model->players; seat++) {
        const int *squares = model->layout.squares[seat];
        for (int piece = 0; piece < model->pieces[seat]; piece++) {
            int height = 0;
            for (int other = 0; other <= piece; other++) {
                height += squares[other] == squares[piece];
            }
            const char *count = referee_counts_stacks(model) ? TEXT(referee, " %d", height) : "";
            ADD(referee, &pieces, "(at player%d %d%s)", seat, squares[piece], count);
        }
    }
    if (referee->has_track) {
        expect(referee, "pieces", facts_starting(referee, "(at "), pieces);
    }
}

/* Adds up the digits of each score, if the game keeps any. */
static void compare_scores(Referee *referee) {
    for (int seat = 1; seat <= referee->model.players; seat++) {
        const char *prefix = TEXT(referee, "(score player%d ", seat);
        Texts digits = facts_starting(referee, prefix);
        int64_t modulus = 1;
        int64_t score = 0;
        for (size_t place = 1; place <= digits.count; place++, modulus *= 10) {
            for (int digit = 0; digit <= 9; digit++) {
                const char *fact = TEXT(referee, "%s%zu %d)", prefix, place, digit);
                score += texts_contain(digits, fact) * modulus * digit;
            }
        }
        if ((score - referee->model.layout.scores[seat]) % modulus) {
            error_set(referee->ask.error, "after %d steps the score of player %d is %s, not %d",
                      referee->steps, seat, sorted(referee, digits),
                      referee->model.layout.scores[seat]);
        }
    }
}

static void compare_ending(Referee *referee) {
    bool is_terminal = gdl_terminal(referee->ask, referee->state);
    int goals[MODEL_SEATS + 1] = {0};
    bool is_over = (referee->steps || is_terminal) && model_is_over(&referee->model, goals);
    bool is_cut_off =
        referee->turns >= referee->max_turns && facts_starting(referee, "(turns ").count;
    if (is_terminal && !is_over && is_cut_off && tree_find(referee->model.tree, "Ranking")) {
        referee->game_is_over = true; /* drawn, or ranked if nobody could have continued */
        return;
    }
    if (is_terminal && !is_over) {
        model_rank(&referee->model, goals);
    }
    Texts expected = {0};
    for (int seat = 1; seat <= referee->model.players; seat++) {
        ADD(referee, &expected, "player%d %d", seat, goals[seat]);
    }
    if (referee->has_chance) {
        ADD(referee, &expected, "random 0");
    }
    expect(referee, "goals", as_texts(referee, gdl_goals(referee->ask, referee->state)), expected);
    referee->game_is_over = is_over || is_cut_off;
    if (!is_terminal && (referee->game_is_over || referee->steps > MOST_STEPS)) {
        error_set(referee->ask.error, "the game is not over after %d steps", referee->steps);
    } else if (is_terminal && !referee->game_is_over) {
        referee->idle_since = referee->turns + 1;
        referee->idle_layout = referee->model.layout;
    }
}

static void play_in_gdl(Referee *referee, int actor, Texts moves, const char *chosen) {
    int players = referee->model.players;
    Texts legal = {0};
    Texts joint = {0};
    for (int i = 0; i < players + referee->has_chance; i++) {
        int seat = i < players ? (referee->first - 1 + i) % players + 1 : CHANCE;
        const char *role = seat == CHANCE ? "random" : TEXT(referee, "player%d", seat);
        for (size_t j = 0; j < (seat == actor ? moves.count : 1); j++) {
            ADD(referee, &legal, "%s %s", role, seat == actor ? moves.items[j] : "noop");
        }
        ADD(referee, &joint, "%s", seat == actor ? chosen : "noop");
    }
    expect(referee, "moves", as_texts(referee, gdl_legal(referee->ask, referee->state)), legal);
    referee->state = gdl_next(referee->ask, referee->state, joint);
    referee->steps++;
}

bool referee_is_stopped(const Referee *referee) {
    return referee->game_is_over || failed(referee->ask.error);
}

size_t referee_step(Referee *referee, int actor, Texts moves) {
    size_t chosen = moves.count ? random_below(&referee->random, (uint32_t)moves.count) : 0;
    referee->has_stepped = true;
    if (!referee->idle_since && !referee_is_stopped(referee)) {
        compare_pieces(referee);
        compare_scores(referee);
        compare_ending(referee);
    }
    if (!referee->idle_since && !referee_is_stopped(referee) && moves.count) {
        play_in_gdl(referee, actor, moves, moves.items[chosen]);
    }
    referee->model.round_is_over = false;
    referee->model.taken_in_step = 0;
    referee->model.arrived = 0;
    return chosen;
}

void referee_begin(Referee *referee) {
    referee->first = referee->model.mover;
    referee->state = gdl_initial(referee->ask);
    referee->has_track = facts_starting(referee, "(at ").count;
}
