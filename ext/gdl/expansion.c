#include "gdl/expansion.h"

/* Enough to share what follows from a state, and few enough that enormous states fit in memory. */
enum { EVALUATOR_BATCH = 32 };

struct Expansion {
    Machine *machine;
    SuccessorVisit visit;
    void *context;
    Arena arena;
    size_t count;
    State states[MACHINE_BATCH], successors[MACHINE_BATCH];
    uint64_t parents[MACHINE_BATCH];
    Move moves[];
};

Expansion *expansion_new(Machine *machine, SuccessorVisit visit, void *context, Error *error) {
    size_t move_bytes = MACHINE_BATCH * machine_role_count(machine) * sizeof(Move);
    Expansion *expansion = memory_new(1, sizeof *expansion + move_bytes, error);
    if (expansion) {
        expansion->machine = machine;
        expansion->visit = visit;
        expansion->context = context;
    }
    return expansion;
}

void expansion_add(Expansion *expansion, State state, const Position *position, uint64_t count,
                   uint64_t parent, Error *error) {
    for (uint64_t number = 0; number < count && !failed(error); number++) {
        size_t role_count = machine_role_count(expansion->machine);
        position_joint_move(position, role_count, number,
                            expansion->moves + expansion->count * role_count);
        expansion->states[expansion->count] = state;
        expansion->parents[expansion->count++] = parent;
        if (expansion->count ==
            (expansion->machine->is_circuit ? MACHINE_BATCH : EVALUATOR_BATCH)) {
            expansion_flush(expansion, error);
        }
    }
}

void expansion_flush(Expansion *expansion, Error *error) {
    if (failed(error) || !expansion->count) {
        return;
    }
    Machine *machine = expansion->machine;
    Batch batch = {expansion->states, expansion->count, &expansion->arena};
    machine->kind->advance(machine, batch, expansion->moves, expansion->successors, error);
    monitor_continue(machine->monitor, error);
    for (size_t i = 0; i < batch.count && !failed(error); i++) {
        expansion->visit(expansion->context, expansion->successors[i], expansion->parents[i],
                         error);
    }
    arena_reset(&expansion->arena);
    expansion->count = 0;
}

void expansion_free(Expansion *expansion) {
    if (expansion) {
        arena_free(&expansion->arena);
        free(expansion);
    }
}
