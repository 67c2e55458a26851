/* Backward induction over the atlas. A player who alone has a choice takes the best move. Where
 * several choose at once, regret matching finds their mixed strategies; these approach an
 * equilibrium if two players' goals have a constant sum. */
#include <math.h>
#include <string.h>

#include "gdl/atlas.h"
#include "gdl/search.h"

enum { REGRET_ROUNDS = 200, ROOT_REGRET_ROUNDS = 5000, MOST_REGRET_WORK = 400000000 };

#define SAME_VALUE 1e-9
/* A move whose share is this far below the likeliest one's is left over from the early rounds. */
#define NEGLIGIBLE_SHARE 0.01

/* One move of one role in the state at hand. */
typedef struct {
    double share, total_share, regret, payoff;
} Option;

typedef struct {
    Machine *machine;
    Atlas atlas;
    size_t role_count;
    double *values; /* per state: each role's expected goal, then the expected steps to the end */
    VECTOR(Option) options;
    size_t first_options[GDL_MOST_ROLES + 1];
    const Position *position;
    const uint32_t *successors;
    size_t successor_count;
    uint64_t work;
    Error *error;
} Solver;

static double *values_of(const Solver *solver, uint32_t state) {
    return solver->values + state * (solver->role_count + 1);
}

static bool has_choice(const Solver *solver, size_t role) {
    return role != solver->machine->program->chance_role && solver->position->legal[role].count > 1;
}

/* Points `taken` at each role's option in the joint move, and returns how likely that is. */
static double unpack(const Solver *solver, uint64_t joint, Option **taken) {
    double chance = 1;
    for (size_t role = solver->role_count; role-- > 0;) {
        uint32_t count = solver->position->legal[role].count;
        taken[role] =
            &solver->options.items[solver->first_options[role] + joint_take_move(count, &joint)];
        chance *= taken[role]->share;
    }
    return chance;
}

/* What the state is worth if every role plays by its shares. */
static void expect(const Solver *solver, double *values) {
    Option *taken[GDL_MOST_ROLES];
    memset(values, 0, (solver->role_count + 1) * sizeof *values);
    for (size_t joint = 0; joint < solver->successor_count; joint++) {
        double chance = unpack(solver, joint, taken);
        for (size_t i = 0; chance > 0 && i <= solver->role_count; i++) {
            values[i] += chance * values_of(solver, solver->successors[joint])[i];
        }
    }
    values[solver->role_count]++;
}

/* Between equal goals, prefers what leaves the others less; then the quicker end when ahead of
 * them, and the slower when not. */
static bool is_better(const Solver *solver, size_t role, const double *a, const double *b) {
    double others_gain = 0;
    bool is_ahead = true;
    for (size_t other = 0; other < solver->role_count; other++) {
        if (other != role && other != solver->machine->program->chance_role) {
            others_gain += a[other] - b[other];
            is_ahead = is_ahead && a[role] > a[other];
        }
    }
    if (fabs(a[role] - b[role]) > SAME_VALUE || fabs(others_gain) > SAME_VALUE) {
        return fabs(a[role] - b[role]) > SAME_VALUE ? a[role] > b[role] : others_gain < 0;
    }
    double delay = a[solver->role_count] - b[solver->role_count];
    return is_ahead ? delay < -SAME_VALUE : delay > SAME_VALUE;
}

/* `stride` joint moves in a row have the same move of the role. */
static void decide_alone(Solver *solver, size_t role) {
    size_t count = solver->position->legal[role].count;
    size_t stride = 1;
    for (size_t later = role + 1; later < solver->role_count; later++) {
        stride *= solver->position->legal[later].count;
    }
    size_t outcomes = solver->successor_count / count;
    size_t best = 0;
    double best_values[GDL_MOST_ROLES + 1] = {0};
    for (size_t move = 0; move < count; move++) {
        double values[GDL_MOST_ROLES + 1] = {0};
        for (size_t i = 0; i < outcomes; i++) {
            size_t joint = (i / stride * count + move) * stride + i % stride;
            for (size_t k = 0; k <= solver->role_count; k++) {
                values[k] += values_of(solver, solver->successors[joint])[k] / (double)outcomes;
            }
        }
        if (move == 0 || is_better(solver, role, values, best_values)) {
            best = move;
            memcpy(best_values, values, sizeof values);
        }
    }
    for (size_t move = 0; move < count; move++) {
        solver->options.items[solver->first_options[role] + move].share = move == best;
    }
}

static void find_payoffs(Solver *solver, size_t role) {
    Option *taken[GDL_MOST_ROLES];
    for (size_t i = solver->first_options[role]; i < solver->first_options[role + 1]; i++) {
        solver->options.items[i].payoff = 0;
    }
    for (size_t joint = 0; joint < solver->successor_count; joint++) {
        unpack(solver, joint, taken);
        double chance = 1;
        for (size_t other = 0; other < solver->role_count; other++) {
            chance *= other == role ? 1 : taken[other]->share;
        }
        taken[role]->payoff += chance * values_of(solver, solver->successors[joint])[role];
    }
}

static void match_regrets(Option *options, size_t count, double weight) {
    double expected = 0;
    double total_regret = 0;
    for (size_t i = 0; i < count; i++) {
        expected += options[i].share * options[i].payoff;
    }
    for (size_t i = 0; i < count; i++) {
        options[i].regret = fmax(0, options[i].regret + options[i].payoff - expected);
        total_regret += options[i].regret;
    }
    for (size_t i = 0; i < count; i++) {
        options[i].share = total_regret > 0 ? options[i].regret / total_regret : options[i].share;
        options[i].total_share += weight * options[i].share;
    }
}

static void decide_together(Solver *solver, size_t rounds) {
    for (size_t round = 1; round <= rounds && solver->work < MOST_REGRET_WORK; round++) {
        for (size_t role = 0; role < solver->role_count; role++) {
            if (has_choice(solver, role)) {
                find_payoffs(solver, role);
                match_regrets(solver->options.items + solver->first_options[role],
                              solver->position->legal[role].count,
                              2.0 * (double)round / (double)(rounds * (rounds + 1)));
                solver->work += solver->successor_count * solver->role_count;
            }
        }
        if (round % REGRET_ROUNDS == 0 &&
            !monitor_continue(solver->machine->monitor, solver->error)) {
            return;
        }
    }
    for (size_t role = 0; role < solver->role_count; role++) {
        for (size_t i = solver->first_options[role];
             has_choice(solver, role) && i < solver->first_options[role + 1]; i++) {
            solver->options.items[i].share = solver->options.items[i].total_share;
        }
    }
}

static void solve_inner_state(Solver *solver, uint32_t state) {
    const Graph *graph = &solver->atlas.graph;
    solver->successor_count = machine_count_joint_moves(
        solver->machine, atlas_state(&solver->atlas, state), solver->position, solver->error);
    solver->successors = graph->targets.items + graph_first_edge(graph, state);
    solver->options.count = 0;
    size_t choosers = 0;
    size_t chooser = 0;
    for (size_t role = 0; role < solver->role_count; role++) {
        uint32_t count = solver->position->legal[role].count;
        for (size_t move = 0; move < count; move++) {
            VECTOR_PUSH(&solver->options, solver->error, (Option){.share = 1.0 / count});
        }
        solver->first_options[role + 1] = solver->options.count;
        choosers += has_choice(solver, role);
        chooser = has_choice(solver, role) ? role : chooser;
    }
    if (failed(solver->error)) {
        return;
    }
    if (choosers == 1) {
        decide_alone(solver, chooser);
    } else if (choosers > 1) {
        bool is_cheap_root = state == 0 && solver->successor_count <= ROOT_REGRET_ROUNDS;
        decide_together(solver, is_cheap_root ? ROOT_REGRET_ROUNDS : REGRET_ROUNDS);
    }
    expect(solver, values_of(solver, state));
}

static void solve_state(Solver *solver, uint32_t state) {
    solver->position = &solver->atlas.positions.items[state];
    if (!solver->position->is_terminal) {
        solve_inner_state(solver, state);
        return;
    }
    int32_t goals[GDL_MOST_ROLES];
    memcpy(goals, solver->position->goals, solver->role_count * sizeof *goals);
    machine_check_goals(solver->machine, goals, solver->error);
    for (size_t role = 0; role < solver->role_count; role++) {
        values_of(solver, state)[role] = goals[role];
    }
}

/* Draws a move of the state at hand by its share. */
static Move draw_move(const Solver *solver, size_t role, uint64_t seed) {
    const Option *options = solver->options.items + solver->first_options[role];
    Moves legal = solver->position->legal[role];
    double largest = 0;
    for (size_t i = 0; i < legal.count; i++) {
        largest = fmax(largest, options[i].share);
    }
    Random random = random_new(seed, role);
    for (;;) {
        uint32_t i = random_below(&random, legal.count);
        double bar = largest * random_below(&random, UINT32_MAX) / UINT32_MAX;
        if (options[i].share >= bar && options[i].share >= largest * NEGLIGIBLE_SHARE) {
            return legal.items[i];
        }
    }
}

SearchResult gdl_solve(Machine *machine, State state, SearchOptions options,
                       uint64_t most_transitions, Error *error) {
    enum { STATES_PER_CHECK = 4096 };
    Solver solver = {.machine = machine, .role_count = machine_role_count(machine), .error = error};
    solver.atlas = atlas_explore(machine, state, GOALS_AT_END, most_transitions, error);
    Components order = {0};
    SearchResult result = {0};
    if (solver.atlas.is_complete && atlas_find_cycle(&solver.atlas, &order, error) == UINT32_MAX) {
        solver.values = memory_new(order.count * (solver.role_count + 1), sizeof(double), error);
    }
    for (uint32_t i = 0;
         solver.values && i < order.count && !failed(error) && solver.work < MOST_REGRET_WORK;
         i++) {
        solve_state(&solver, order.members[i]);
        if (i % STATES_PER_CHECK == 0) {
            monitor_continue(machine->monitor, error);
        }
        if (order.members[i] == 0 && solver.options.count && solver.work < MOST_REGRET_WORK &&
            !failed(error)) {
            result = (SearchResult){true, draw_move(&solver, options.role, options.seed), 0};
        }
    }
    free(solver.values);
    VECTOR_FREE(&solver.options);
    atlas_free(&solver.atlas);
    return result;
}
