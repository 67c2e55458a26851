#include "vtab/gdl/analysis.h"

#include "gdl/analysis.h"
#include "gdl/crew.h"
#include "vtab/core/options.h"

#define MOST_PLAYOUTS 1000000000000
#define MOST_WORK 1000000000000000

static size_t threads_option(const Options *options) {
    return (size_t)options_int(options, "threads", (int64_t)crew_default_size(), 1,
                               GDL_MOST_THREADS);
}

static uint32_t max_steps_option(const Options *options) {
    return (uint32_t)options_int(options, "max_steps", GDL_DEFAULT_MAX_STEPS, 0, GDL_MOST_STEPS);
}

static uint64_t max_work_option(const Options *options, int64_t usual) {
    return (uint64_t)options_int(options, "max_work", usual, 1, MOST_WORK);
}

static uint64_t seed_option(const Options *options) {
    return (uint64_t)options_int(options, "seed", 0, INT64_MIN, INT64_MAX);
}

static uint64_t playouts_option(const Options *options) {
    return (uint64_t)options_int(options, "playouts", 0, 1, MOST_PLAYOUTS);
}

static Engine engine_option(const Options *options) {
    return (Engine)options_choice(options, "engine", "auto, circuit, evaluator", ENGINE_AUTO);
}

/* gdl_perft(gdl, max_depth [, options]) → depth, paths, states */
void answer_perft(Call *call, GdlAsk ask) {
    PerftOptions perft = {.max_depth = (size_t)call_int(call, 1, 0, 0, GDL_MOST_STEPS)};
    Options options = options_read(call, 2, "threads, max_work, engine");
    ask.most_work = max_work_option(&options, GDL_DEFAULT_MAX_PERFT_WORK);
    perft.threads = threads_option(&options);
    PerftRows rows = gdl_count_paths(ask, engine_option(&options), perft);
    for (size_t i = 0; i < rows.count; i++) {
        int64_t states = rows.items[i].states;
        call_row(call, VALUES(value_size(i + 1), value_int(rows.items[i].paths),
                              value_if(states != PERFT_UNCOUNTED, value_int(states))));
    }
}

static const char *goals_json(Call *call, const PlayoutRow *row) {
    Buffer json = {0};
    for (size_t role = 0; role < row->role_count; role++) {
        buffer_format(&json, &call->error, "%c%d", role ? ',' : '[', row->goals[role]);
    }
    buffer_add_char(&json, ']', &call->error);
    return buffer_finish(&json, &call->arena, &call->error);
}

/* gdl_playouts(gdl, n [, seed [, options]]) → goals, steps, chance_steps, playouts */
void answer_playouts(Call *call, GdlAsk ask) {
    PlayoutOptions playouts = {.games = (uint64_t)call_int(call, 1, 0, 0, MOST_PLAYOUTS)};
    playouts.seed = (uint64_t)call_int(call, 2, 0, INT64_MIN, INT64_MAX);
    Options options = options_read(call, 3, "threads, max_steps, max_work, state, engine");
    ask.most_work = max_work_option(&options, GDL_DEFAULT_MAX_WORK);
    playouts.threads = threads_option(&options);
    playouts.max_steps = max_steps_option(&options);
    const Option *state = options_find(&options, "state");
    Texts facts = state ? terms_from_json(call, state->text, "option state") : gdl_initial(ask);
    PlayoutRows rows = gdl_play_randomly(ask, engine_option(&options), facts, playouts);
    for (size_t i = 0; i < rows.count; i++) {
        const PlayoutRow *row = &rows.items[i];
        call_row(call, VALUES(value_text(goals_json(call, row)), value_int(row->steps),
                              value_int(row->chance_steps), value_int((int64_t)row->games)));
    }
}

/* An array of joint moves, each as gdl_next() takes it. */
static const char *steps_json(Call *call, Texts moves, size_t role_count) {
    Buffer json = {0};
    buffer_add_char(&json, '[', &call->error);
    for (size_t first = 0; first < moves.count && !failed(&call->error); first += role_count) {
        Texts joint = {.items = moves.items + first, .count = role_count};
        buffer_format(&json, &call->error, "%s%s", first ? "," : "", terms_to_json(call, joint));
    }
    buffer_add_char(&json, ']', &call->error);
    return buffer_finish(&json, &call->arena, &call->error);
}

/* gdl_wellformed(gdl [, options]) → property, verdict, moves, detail */
void answer_wellformed(Call *call, GdlAsk ask) {
    static const char *const PROPERTIES[] = {"termination", "playability", "monotonicity",
                                             "winnability"};
    static const char *const VERDICTS[] = {"sampled", "proved", "refuted"};
    Options options =
        options_read(call, 1, "transitions, playouts, seed, max_steps, max_work, engine");
    ask.most_work = max_work_option(&options, GDL_DEFAULT_MAX_WORK);
    WellformedOptions check = {.playouts = playouts_option(&options)};
    check.most_transitions =
        (uint64_t)options_int(&options, "transitions", 0, 1, GDL_MOST_TRANSITIONS);
    check.seed = seed_option(&options);
    check.max_steps = max_steps_option(&options);
    Judgement judgements[PROPERTY_COUNT] = {0};
    gdl_check_properties(ask, engine_option(&options), check, judgements);
    for (size_t i = 0; i < PROPERTY_COUNT; i++) {
        const Judgement *judgement = &judgements[i];
        const char *moves =
            steps_json(call, judgement->moves, gdl_game_program(ask.game)->roles.count);
        call_row(call, VALUES(value_text(PROPERTIES[i]), value_text(VERDICTS[judgement->verdict]),
                              value_if(judgement->has_moves, value_text(moves)),
                              value_text(judgement->detail)));
    }
}

/* gdl_best_move(gdl, state, role [, options]) = move */
void answer_best_move(Call *call, GdlAsk ask) {
    Texts state = terms_argument(call, 1);
    SearchOptions search = {.role = gdl_role(ask, call_text(call, 2))};
    Options options =
        options_read(call, 3, "playouts, seconds, seed, threads, max_steps, max_work, engine");
    ask.most_work = max_work_option(&options, GDL_DEFAULT_MAX_WORK);
    search.playouts = playouts_option(&options);
    search.seconds = options_real(&options, "seconds", 0);
    search.seed = seed_option(&options);
    search.threads = threads_option(&options);
    search.max_steps = max_steps_option(&options);
    if (options_find(&options, "seconds") && search.seconds <= 0) {
        error_set(&call->error, "option seconds must be above 0");
    }
    call_result(call, value_text(gdl_best_move(ask, engine_option(&options), state, search)));
}
