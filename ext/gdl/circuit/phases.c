/* Runs the network in three-valued logic from the initial state, until nothing changes. */
#include "gdl/circuit/phases.h"

#include <string.h>

enum {
    /* After this many rounds, a fact that still changes takes all of its name with it. Otherwise
     * a counter to 1000 would need 1000 rounds. */
    HASTY_ROUNDS = 2,
    PATIENT_ROUNDS = 16,
    /* After this many, nothing is assumed at all. */
    MOST_ROUNDS = 64,
    /* A larger network tries only the periods that are likeliest. */
    MOST_WIRES_FOR_ALL_PERIODS = 300000,
};

typedef struct {
    const Network *network;
    size_t fact_count, input_count;
    Knowledge *gates;
    Knowledge *phases; /* MOST_PHASES arrays of inputs */
    const Monitor *monitor;
    Error *error;
} Analysis;

static Knowledge of_wire(const Analysis *analysis, Wire wire) {
    static const Knowledge NEGATED[] = {0, MAY_BE_TRUE, MAY_BE_FALSE, MAY_BE_EITHER};
    Knowledge known = analysis->gates[wire_gate(wire)];
    return wire_is_negated(wire) ? NEGATED[known] : known;
}

static Knowledge of_gate(const Analysis *analysis, const Gate *gate) {
    const Gates *gates = &analysis->network->gates;
    const Wire *inputs = gate_inputs(gates, gate);
    if (gate->kind == GATE_SETTLED) {
        return of_wire(analysis, gate_inputs(gates, gate_of(gates, inputs[0]))[gate->value]);
    }
    Knowledge known = gate->kind == GATE_AND ? MAY_BE_TRUE : MAY_BE_EITHER;
    for (size_t i = 0; gate->kind == GATE_AND && i < gate->input_count && known != MAY_BE_FALSE;
         i++) {
        Knowledge input = of_wire(analysis, inputs[i]);
        known = input == MAY_BE_TRUE ? known : input;
    }
    return known;
}

static void propagate(Analysis *analysis, const Knowledge *inputs) {
    const Gates *gates = &analysis->network->gates;
    analysis->gates[0] = MAY_BE_FALSE;
    memcpy(analysis->gates + 1, inputs, analysis->input_count);
    for (size_t number = analysis->input_count + 1; number < gates->list.count; number++) {
        analysis->gates[number] = of_gate(analysis, &gates->list.items[number]);
    }
}

/* A role's only possible move is made: were it not legal, play would stop with an error. */
static void deduce_moves(Analysis *analysis, Knowledge *inputs) {
    const Vocabulary *vocabulary = analysis->network->vocabulary;
    Knowledge *moves = inputs + analysis->fact_count;
    memset(moves, MAY_BE_FALSE, vocabulary->move_count);
    propagate(analysis, inputs);
    for (const RoleLayout *role = vocabulary->roles;
         role < vocabulary->roles + vocabulary->role_count; role++) {
        size_t possible = 0;
        size_t last = 0;
        for (size_t move = role->first_move; move < role->first_move + role->move_count; move++) {
            if (of_wire(analysis, analysis->network->legal[move]) & MAY_BE_TRUE) {
                moves[last = move] = MAY_BE_EITHER;
                possible++;
            }
        }
        if (possible == 1) {
            moves[last] = MAY_BE_TRUE;
        }
    }
}

/* Facts of one name are neighbours. */
static void forget_family(const Analysis *analysis, Knowledge *facts, size_t fact) {
    const uint32_t *families = analysis->network->vocabulary->families;
    size_t first = fact;
    while (first > 0 && families[first - 1] == families[fact]) {
        first--;
    }
    for (; first < analysis->fact_count && families[first] == families[fact]; first++) {
        facts[first] = MAY_BE_EITHER;
    }
}

/* Widens `after` by what can follow `before`. Returns whether that changed it. */
static bool step(Analysis *analysis, Knowledge *before, Knowledge *after, bool is_hasty) {
    deduce_moves(analysis, before);
    propagate(analysis, before);
    bool has_changed = false;
    for (size_t fact = 0; fact < analysis->fact_count; fact++) {
        Knowledge widened = after[fact] | of_wire(analysis, analysis->network->next[fact]);
        if (widened != after[fact]) {
            has_changed = true;
            after[fact] = widened;
            if (is_hasty) {
                forget_family(analysis, after, fact);
            }
        }
    }
    return has_changed;
}

static Knowledge *phase_at(const Analysis *analysis, size_t phase) {
    return analysis->phases + phase * analysis->input_count;
}

/* Returns the mean number of moves that are possible in a phase. */
static double analyse(Analysis *analysis, size_t period, size_t patient_rounds) {
    memset(analysis->phases, 0, MOST_PHASES * analysis->input_count);
    for (size_t fact = 0; fact < analysis->fact_count; fact++) {
        analysis->phases[fact] =
            analysis->network->vocabulary->initial[fact] ? MAY_BE_TRUE : MAY_BE_FALSE;
    }
    bool has_changed = true;
    for (size_t round = 0; has_changed && monitor_continue(analysis->monitor, analysis->error);
         round++) {
        if (round == MOST_ROUNDS) {
            memset(analysis->phases, MAY_BE_EITHER, period * analysis->input_count);
        }
        has_changed = false;
        for (size_t phase = 0; phase < period; phase++) {
            has_changed |= step(analysis, phase_at(analysis, phase),
                                phase_at(analysis, (phase + 1) % period), round >= patient_rounds);
        }
    }
    size_t possible = 0;
    for (size_t phase = 0; phase < period; phase++) {
        for (size_t move = analysis->fact_count; move < analysis->input_count; move++) {
            possible += phase_at(analysis, phase)[move] != MAY_BE_FALSE;
        }
    }
    return (double)possible / (double)period;
}

static size_t best_period(Analysis *analysis, bool is_large) {
    static const double WORTHWHILE = 0.85;
    size_t role_count = analysis->network->vocabulary->role_count;
    size_t best = 1;
    double fewest = analyse(analysis, 1, HASTY_ROUNDS);
    for (size_t period = 2; period <= MOST_PHASES; period++) {
        if (period % best == 0 && (!is_large || period == role_count || period == 2 * role_count)) {
            double moves = analyse(analysis, period, HASTY_ROUNDS);
            best = moves < fewest * WORTHWHILE ? period : best;
            fewest = best == period ? moves : fewest;
        }
    }
    return best;
}

Phases find_phases(const Network *network, Arena *arena, const Monitor *monitor, Error *error) {
    Phases phases = {0};
    if (failed(error)) {
        return phases;
    }
    Analysis analysis = {.network = network, .monitor = monitor, .error = error};
    analysis.fact_count = network->vocabulary->fact_count;
    analysis.input_count = analysis.fact_count + network->vocabulary->move_count;
    analysis.phases = arena_new(arena, MOST_PHASES, analysis.input_count + 1, error);
    analysis.gates = memory_new(network->gates.list.count, 1, error);
    if (analysis.gates) {
        bool is_large = network->gates.inputs.count > MOST_WIRES_FOR_ALL_PERIODS;
        size_t period = best_period(&analysis, is_large);
        analyse(&analysis, period, is_large ? HASTY_ROUNDS : PATIENT_ROUNDS);
        for (; phases.count < period && !failed(error); phases.count++) {
            phases.inputs[phases.count] = phase_at(&analysis, phases.count);
        }
    }
    free(analysis.gates);
    return phases;
}
