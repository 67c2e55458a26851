/* The inside of a runner, which its batches and its playouts share. A state is a byte for its
 * phase, then a bit for each fact, padded to whole keys. */
#ifndef LUDOLEX_GDL_CIRCUIT_LANES_H
#define LUDOLEX_GDL_CIRCUIT_LANES_H

#include "gdl/circuit/runner.h"

/* The games that ended in one phase, and whose goals have not been read yet. */
typedef struct {
    Slice lanes;
    Counter steps, chance_steps;
} Endings;

typedef struct {
    Chooser chooser;
    Counter steps, chance_steps;
    Endings endings[MOST_PHASES];
    Machine machine;
    const Circuit *circuit;
    const Kernel *kernel;
    void *allocation;
    Slice *memory;
    KeyBlock *blocks;  /* for an outcome's bits */
    uint16_t *key;     /* one from each block */
    Offset *restarted; /* the facts that a new game sets, and from the end those that it clears */
    uint32_t *short_counts; /* games per outcome of one key; 0 between calls */
    Numbers short_keys;     /* those with a count */
} Runner;

static inline Runner *runner_of(Machine *machine) {
    return (Runner *)(void *)((char *)machine - offsetof(Runner, machine));
}

/* The groups of moves that the roles together can have in a phase. */
static inline size_t most_groups(const Vocabulary *vocabulary) {
    return vocabulary->move_count / GROUP_SIZE + vocabulary->role_count;
}

static inline size_t state_phase(State state) {
    return *(const uint8_t *)state.bytes;
}

static inline bool state_has(State state, size_t fact) {
    return (unsigned)((const uint8_t *)state.bytes)[1 + fact / 8] >> fact % 8 & 1U;
}

static inline bool slice_has(const Slice *slice, size_t lane) {
    return slice->words[lane / 64] >> lane % 64 & 1U;
}

static inline bool slice_is_empty(const Slice *slice) {
    uint64_t any = 0;
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        any |= slice->words[i];
    }
    return any == 0;
}

/* The slice must not be empty. */
static inline size_t slice_first_lane(const Slice *slice) {
    size_t word = 0;
    while (!slice->words[word]) {
        word++;
    }
    return word * 64 + (size_t)__builtin_ctzll(slice->words[word]);
}

static inline size_t slice_count_shared(const Slice *a, const Slice *b) {
    size_t count = 0;
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        uint64_t shared = a->words[i] & b->words[i];
        count += shared ? (size_t)__builtin_popcountll(shared) : 0;
    }
    return count;
}

/* The lanes from `first`, which is below LANE_COUNT, up to `end`. */
Slice lanes_between(size_t first, size_t end);

/* Reads the states of the first `count` lanes, which are in `phase`, into `arena`. */
void read_states(Runner *runner, size_t phase, size_t count, State *states, Arena *arena,
                 Error *error);

/* The goal that a role's code stands for. */
int32_t decode_goal(const RoleLayout *role, uint32_t code);

/* Each role's goal in the lane, once the phase's goals have run. */
void read_goals(const Runner *runner, const PhaseCode *code, size_t lane, int32_t *goals);

void runner_play(Machine *machine, PlayRequest request, Tally *tally, Error *error);
void runner_sample(Machine *machine, SampleRequest request, double *totals, Error *error);

#endif
