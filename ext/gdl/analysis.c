#include "gdl/analysis.h"

#include "base/strings.h"

enum {
    /* What the evaluator tries before a compile is worth its time. */
    UNCOMPILED_TRANSITIONS = 500,
    UNCOMPILED_WORK = 5000000,

    /* Grounding may take about as long as the evaluator would over a large game's playouts. */
    QUICK_INFERENCES = 4000000,
    INFERENCES_PER_SECOND = 20000000,
    INFERENCES_PER_PLAYOUT = 400000,

    /* The defaults. A circuit's are for a small one, and shrink as its steps cost more. */
    EVALUATOR_TRANSITIONS = 20000,
    EVALUATOR_TRIAL_WORK = 100000000,
    EVALUATOR_SOLVED_TRANSITIONS = 2000,
    EVALUATOR_SAMPLES = 32,
    CIRCUIT_TRANSITIONS = 2000000,
    CIRCUIT_SOLVED_TRANSITIONS = 200000,
    CIRCUIT_SAMPLES = 8 * MACHINE_BATCH,
    SMALL_STEP_COST = 1000,
};

static uint64_t allowance_for(uint64_t playouts) {
    return QUICK_INFERENCES + playouts * INFERENCES_PER_PLAYOUT;
}

static uint64_t search_allowance(SearchOptions options) {
    uint64_t allowance = options.playouts ? allowance_for(options.playouts) : UINT64_MAX;
    double in_time = QUICK_INFERENCES + options.seconds * INFERENCES_PER_SECOND;
    return options.seconds > 0 && in_time < (double)allowance ? (uint64_t)in_time : allowance;
}

static uint64_t scaled(const Machine *machine, uint64_t for_circuit, uint64_t least) {
    uint64_t cost = machine->step_cost > SMALL_STEP_COST ? machine->step_cost : SMALL_STEP_COST;
    uint64_t amount = machine->is_circuit ? for_circuit * SMALL_STEP_COST / cost : least;
    return amount > least ? amount : least;
}

/* The evaluator, unless the caller chose the engine. */
static Start trial_start(GdlAsk ask, Engine engine, Texts state) {
    ask.most_work = UNCOMPILED_WORK;
    return engine == ENGINE_AUTO ? gdl_start(ask, state, ENGINE_EVALUATOR, 0) : (Start){0};
}

/* A circuit's state has a bit for every fact that could hold, and the evaluator's a word for every
 * fact that does. The evaluator may be better where few of very many hold. */
static bool is_sparse(Start start, Texts state) {
    enum { MOST_BYTES_PER_FACT = 64, NEGLIGIBLE_BYTES = 1024 };
    return start.state.length > NEGLIGIBLE_BYTES + state.count * MOST_BYTES_PER_FACT;
}

/* For holding many states. */
static Start compact_start(GdlAsk ask, Texts state, Engine engine, uint64_t allowance) {
    Start start = gdl_start(ask, state, engine, allowance);
    return engine == ENGINE_AUTO && is_sparse(start, state)
               ? gdl_start(ask, state, ENGINE_EVALUATOR, 0)
               : start;
}

/* Of a step in one random game on the evaluator; UINT64_MAX if that game fails or takes long. */
static uint64_t evaluator_step_work(GdlAsk ask, Texts state) {
    Error error = {0};
    GdlAsk trial = {ask.game, ask.monitor, ask.arena, &error, UNCOMPILED_WORK};
    gdl_game_forget(ask.game);
    Start start = gdl_start(trial, state, ENGINE_EVALUATOR, 0);
    uint64_t work = UINT64_MAX;
    if (start.machine) {
        uint64_t first_work = start.machine->work;
        PlayoutOptions one = {.games = 1, .max_steps = GDL_DEFAULT_MAX_STEPS, .threads = 1};
        PlayoutRows rows = gdl_playouts(start.machine, start.state, one, ask.arena, &error);
        work = rows.count ? (start.machine->work - first_work) / ((uint64_t)rows.items->steps + 1)
                          : work;
    }
    gdl_game_forget(ask.game);
    if (failed(&error) && error.code != ERROR_INVALID) {
        *ask.error = error;
    }
    return work;
}

/* For playing many games. A sparse circuit is too large for the cache, and slower than its work
 * says. */
static Start fast_start(GdlAsk ask, Texts state, Engine engine, uint64_t allowance) {
    enum { UNCACHED_SLOWDOWN = 2 };
    Start start = gdl_start(ask, state, engine, allowance);
    if (engine != ENGINE_AUTO || !start.machine || !is_sparse(start, state)) {
        return start;
    }
    uint64_t lane_work = circuit_step_work(start.machine) * UNCACHED_SLOWDOWN / MACHINE_BATCH;
    return evaluator_step_work(ask, state) < lane_work || failed(ask.error)
               ? gdl_start(ask, state, ENGINE_EVALUATOR, 0)
               : start;
}

/* Both engines count alike, so they take turns with growing budgets until one is enough. */
PerftRows gdl_count_paths(GdlAsk ask, Engine engine, PerftOptions options) {
    static const struct {
        uint64_t allowance;        /* for a compile */
        uint64_t successors, work; /* for the evaluator after it */
    } BUDGETS[] = {{0, UNCOMPILED_TRANSITIONS, UNCOMPILED_WORK},
                   {QUICK_INFERENCES, EVALUATOR_TRANSITIONS, EVALUATOR_TRIAL_WORK},
                   {UINT64_MAX, 0, 0}};
    gdl_game_forget(ask.game);
    Texts initial = gdl_initial(ask);
    PerftRows rows = {0};
    for (size_t i = 0; i < COUNT_OF(BUDGETS); i++) {
        Start start = compact_start(ask, initial, engine, BUDGETS[i].allowance);
        if (!start.machine) {
            break;
        }
        bool is_trial = engine == ENGINE_AUTO && !start.machine->is_circuit;
        options.most_successors = is_trial ? BUDGETS[i].successors : 0;
        if (options.most_successors) {
            start.machine->most_work = BUDGETS[i].work;
        }
        if (gdl_perft(start.machine, start.state, options, ask.arena, &rows, ask.error)) {
            break;
        }
    }
    return rows;
}

PlayoutRows gdl_play_randomly(GdlAsk ask, Engine engine, Texts state, PlayoutOptions options) {
    Start start =
        fast_start(ask, gdl_canonical_state(ask, state), engine, allowance_for(options.games));
    return start.machine ? gdl_playouts(start.machine, start.state, options, ask.arena, ask.error)
                         : (PlayoutRows){0};
}

void gdl_check_properties(GdlAsk ask, Engine engine, WellformedOptions options,
                          Judgement *judgements) {
    gdl_game_forget(ask.game);
    Texts initial = gdl_initial(ask);
    Start start = options.most_transitions ? (Start){0} : trial_start(ask, engine, initial);
    WellformedOptions trial = {.most_transitions = UNCOMPILED_TRANSITIONS};
    if (start.machine &&
        gdl_wellformed(start.machine, start.state, trial, ask.arena, judgements, ask.error)) {
        return;
    }
    start = gdl_start(ask, initial, engine, UINT64_MAX);
    if (!start.machine) {
        return;
    }
    if (!options.most_transitions) {
        options.most_transitions =
            scaled(start.machine, CIRCUIT_TRANSITIONS, EVALUATOR_TRANSITIONS);
    }
    if (!options.playouts) {
        options.playouts = scaled(start.machine, CIRCUIT_SAMPLES,
                                  start.machine->is_circuit ? MACHINE_BATCH : EVALUATOR_SAMPLES);
    }
    gdl_wellformed(start.machine, start.state, options, ask.arena, judgements, ask.error);
}

/* The role's move if it has no choice, or a uniform one if it is chance; else NULL. */
static const char *unsearched_move(GdlAsk ask, Texts state, SearchOptions options) {
    if (gdl_terminal(ask, state)) {
        error_set(ask.error, "the state is terminal, so no move can be made in it");
    }
    RoleTerms legal = gdl_legal(ask, state);
    if (failed(ask.error)) {
        return NULL;
    }
    const Program *program = gdl_game_program(ask.game);
    const char *name = program->role_names.items[options.role];
    Texts moves = {0};
    for (size_t i = 0; i < legal.count; i++) {
        if (text_equal(legal.items[i].role, name)) {
            ARENA_PUSH(ask.arena, &moves, ask.error, legal.items[i].term);
        }
    }
    if (moves.count == 0) {
        error_set(ask.error, "the role %s has no legal move in this state", name);
        return NULL;
    }
    Random random = random_new(options.seed, options.role);
    return moves.count == 1 || options.role == program->chance_role
               ? moves.items[random_below(&random, (uint32_t)moves.count)]
               : NULL;
}

static SearchResult search(Start start, SearchOptions options, Error *error) {
    Machine *machine = start.machine;
    uint64_t transitions =
        scaled(machine, CIRCUIT_SOLVED_TRANSITIONS, EVALUATOR_SOLVED_TRANSITIONS);
    SearchResult result = gdl_solve(machine, start.state, options, transitions, error);
    if (result.is_found || failed(error)) {
        return result;
    }
    return gdl_tree_search(machine, start.state, options, error);
}

const char *gdl_best_move(GdlAsk ask, Engine engine, Texts state, SearchOptions options) {
    state = gdl_canonical_state(ask, state);
    const char *move = unsearched_move(ask, state, options);
    if (move) {
        return move;
    }
    gdl_game_forget(ask.game);
    Start start = trial_start(ask, engine, state);
    SearchResult result = {0};
    if (start.machine) {
        result = gdl_solve(start.machine, start.state, options, UNCOMPILED_TRANSITIONS, ask.error);
    }
    if (!result.is_found) {
        start = fast_start(ask, state, engine, search_allowance(options));
        result = start.machine ? search(start, options, ask.error) : result;
    }
    if (!start.machine || !result.is_found) {
        return "";
    }
    return start.machine->kind->move_text(start.machine, result.move, ask.arena, ask.error);
}
