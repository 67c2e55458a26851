#include "gdl/circuit/circuit.h"

#include "gdl/circuit/grounder.h"
#include "gdl/circuit/instructions.h"
#include "gdl/circuit/simplify.h"

/* Memory holds the zero, the facts, the moves, every phase's saved values, and the temporaries. */
static void compile_phases(Circuit *circuit, const Network *network, Phases phases,
                           const Monitor *monitor, Error *error) {
    const Vocabulary *vocabulary = &circuit->vocabulary;
    uint32_t first_move_slice = FIRST_FACT_SLICE + vocabulary->fact_count;
    uint32_t next_slice =
        first_move_slice + vocabulary->move_count + vocabulary->role_count * GROUP_SIZE;
    Listing listings[MOST_PHASES] = {0};
    LoweringRequest requests[MOST_PHASES];
    size_t operands = 0;
    for (size_t i = 0; i < phases.count; i++) {
        Network simple = simplify_network(network, phases.inputs[i], monitor, error);
        requests[i] =
            (LoweringRequest){&simple, phases.inputs[i], phases.inputs[(i + 1) % phases.count],
                              first_move_slice, &next_slice};
        listings[i] = lower_network(requests[i], error);
        requests[i].network = network;
        network_free(&simple);
        if ((operands += listings[i].operands.count) > GDL_MOST_WIRES) {
            error_set(error, "its circuit passes the limit of %d wires", GDL_MOST_WIRES);
        }
    }
    for (size_t i = 0; i < phases.count; i++) {
        if (monitor_continue(monitor, error)) {
            circuit->phases[i] = assemble(&listings[i], requests[i], next_slice,
                                          &circuit->slice_count, &circuit->arena, error);
        }
        listing_free(&listings[i]);
    }
    circuit->phase_count = phases.count;
    if (circuit->slice_count > GDL_MOST_CIRCUIT_BYTES / SLICE_BYTES) {
        error_set(error, "its circuit passes the limit of %d MiB a thread",
                  GDL_MOST_CIRCUIT_BYTES >> 20U);
    }
}

Circuit *circuit_compile(const Program *program, uint64_t allowance, const Monitor *monitor,
                         Error *error) {
    Circuit *circuit = memory_new(1, sizeof *circuit, error);
    if (!circuit) {
        return NULL;
    }
    circuit->program = program;
    GroundingRequest request = {program, allowance, monitor, &circuit->vocabulary, &circuit->arena};
    Network network = ground_game(request, &circuit->inferences, error);
    compile_phases(circuit, &network, find_phases(&network, &circuit->arena, monitor, error),
                   monitor, error);
    network_free(&network);
    if (failed(error)) {
        circuit_free(circuit);
        return NULL;
    }
    return circuit;
}

void circuit_free(Circuit *circuit) {
    if (circuit) {
        arena_free(&circuit->arena);
        free(circuit);
    }
}
