#include "vtab/gdl/analysis.h"

#include "gdl/crew.h"
#include "gdl/perft.h"
#include "gdl/playouts.h"
#include "vtab/core/options.h"

#define MOST_PLAYOUTS 1000000000000

static size_t threads_option(const Options *options) {
    return (size_t)options_int(options, "threads", (int64_t)crew_default_size(), 1,
                               GDL_MOST_THREADS);
}

static uint32_t max_steps_option(const Options *options) {
    return (uint32_t)options_int(options, "max_steps", GDL_DEFAULT_MAX_STEPS, 0, GDL_MOST_STEPS);
}

/* gdl_perft(gdl, max_depth [, options]) → depth, paths, states */
void answer_perft(Call *call, GdlAsk ask) {
    PerftOptions perft = {.max_depth = (size_t)call_int(call, 1, 0, 0, GDL_MOST_STEPS)};
    Options options = options_read(call, 2, "threads");
    perft.threads = threads_option(&options);
    Texts facts = gdl_initial(ask);
    Machine *machine = gdl_reasoner(ask);
    State start;
    PerftRows rows = {0};
    if (machine && machine->kind->load(machine, facts, ask.arena, &start, ask.error)) {
        gdl_perft(machine, start, perft, ask.arena, &rows, ask.error);
    }
    for (size_t i = 0; i < rows.count; i++) {
        call_row(call, VALUES(value_size(i + 1), value_int(rows.items[i].paths),
                              value_int(rows.items[i].states)));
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
    Options options = options_read(call, 3, "threads, max_steps, state");
    playouts.threads = threads_option(&options);
    playouts.max_steps = max_steps_option(&options);
    const Option *state = options_find(&options, "state");
    Texts facts = state
                      ? gdl_canonical_state(ask, terms_from_json(call, state->text, "option state"))
                      : gdl_initial(ask);
    Machine *machine = gdl_reasoner(ask);
    State start;
    PlayoutRows rows = {0};
    if (machine && machine->kind->load(machine, facts, ask.arena, &start, ask.error)) {
        rows = gdl_playouts(machine, start, playouts, ask.arena, ask.error);
    }
    for (const PlayoutRow *row = rows.items; rows.count--; row++) {
        call_row(call, VALUES(value_text(goals_json(call, row)), value_int(row->steps),
                              value_int(row->chance_steps), value_int((int64_t)row->games)));
    }
}
