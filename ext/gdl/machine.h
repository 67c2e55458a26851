/* A game as a state machine. Counting, playing, checking and searching are written against this,
 * and run on either engine: the evaluator or the circuit. */
#ifndef LUDOLEX_GDL_MACHINE_H
#define LUDOLEX_GDL_MACHINE_H

#include "base/random.h"
#include "gdl/program.h"
#include "gdl/tally.h"

/* The most states in one call of `inspect` or `advance`. */
enum { MACHINE_BATCH = 512 };

/* Goal values that are none: the role has no goal, several, or one that is not a whole number. */
enum { GOAL_MISSING = INT32_MIN, GOAL_AMBIGUOUS, GOAL_MALFORMED };
enum { GOAL_WIN = 100 };

/* Unaligned bytes that only the machine understands. Of two states that are equally many steps
 * from a third, the equal ones have equal bytes. */
typedef struct {
    const void *bytes;
    size_t length;
} State;

typedef uint32_t Move;

typedef struct {
    const Move *items; /* in byte order */
    uint32_t count;
} Moves;

typedef struct {
    bool is_terminal;
    const Moves *legal;   /* per role; NULL in a terminal state */
    const int32_t *goals; /* per role; NULL unless asked for */
} Position;

typedef enum { GOALS_NEVER, GOALS_AT_END, GOALS_ALWAYS } GoalsWanted;

/* States that are equally many steps from one state, and the arena for what is said of them. */
typedef struct {
    const State *states;
    size_t count;
    Arena *arena;
} Batch;

typedef struct {
    State start;
    uint64_t games;
    Random random;
    uint32_t max_steps;
} PlayRequest;

/* At most MACHINE_BATCH games in all. The states may be at any depths. */
typedef struct {
    const State *starts;
    size_t count;
    uint32_t games_each;
    Random random;
    uint32_t max_steps;
} SampleRequest;

typedef struct Machine Machine;

typedef struct {
    void (*inspect)(Machine *machine, Batch batch, GoalsWanted goals, Position *positions,
                    Error *error);
    /* `moves` has a legal move for each role, state after state. */
    void (*advance)(Machine *machine, Batch batch, const Move *moves, State *successors,
                    Error *error);
    /* Plays uniformly random games to their end. */
    void (*play)(Machine *machine, PlayRequest request, Tally *tally, Error *error);
    /* Does so from each state, and adds the goals to `totals`: each role's, state after state. */
    void (*sample)(Machine *machine, SampleRequest request, double *totals, Error *error);
    /* The state with these canonical facts, in `arena`. False if this machine cannot hold it. */
    bool (*load)(Machine *machine, Texts facts, Arena *arena, State *state, Error *error);
    /* The state's facts in byte order. They last as long as both `arena` and the machine. */
    Texts (*facts)(Machine *machine, State state, Arena *arena, Error *error);
    const char *(*move_text)(Machine *machine, Move move, Arena *arena, Error *error);
    /* A machine for another thread that knows the states met so far. NULL on an error. */
    Machine *(*fork)(Machine *machine, Error *error);
    void (*release)(Machine *machine);
} MachineKind;

/* For one thread at a time. After an error it can only be released. */
struct Machine {
    const MachineKind *kind;
    const Program *program;
    const Monitor *monitor;
    /* A circuit plays MACHINE_BATCH games for the price of one, and its forks go on understanding
     * each other's states and moves. */
    bool is_circuit;
    size_t step_cost;  /* of a circuit, in instructions and moves */
    size_t batch_size; /* how many states to inspect at once */
    /* A clock that runs alike on every processor: the evaluator's inferences, and other work at
     * what it costs beside them. `most_work` bounds one random game. */
    uint64_t work, most_work;
};

static inline size_t machine_role_count(const Machine *machine) {
    return machine->program->roles.count;
}

/* For a whole batch. An instruction or a move costs about a third of an inference. */
static inline uint64_t circuit_step_work(const Machine *circuit) {
    enum { LEAST_STEP_WORK = 32 };
    return circuit->step_cost / 3 + LEAST_STEP_WORK;
}

static inline bool goal_is_number(int32_t goal) {
    return goal > GOAL_MALFORMED;
}

/* What a role has if its goal is not a number, as in "no goal". */
const char *goal_fault_text(int32_t goal);

/* The term as a goal value. */
int32_t goal_of_term(const Terms *terms, Term term);

/* Sets the error that says what is wrong with the game. `state` is where it showed. */
void machine_refuse_stuck_role(Machine *machine, State state, size_t role, Error *error);
void machine_refuse_long_game(uint32_t max_steps, Error *error);
void machine_refuse_costly_game(const Machine *machine, uint32_t steps, Error *error);

/* Refuses goals of a terminal state that are not numbers; but `random` needs none, and gets 0. */
void machine_check_goals(const Machine *machine, int32_t *goals, Error *error);

/* How many joint moves there are. A role without a move is an error. Stops at UINT64_MAX. */
uint64_t machine_count_joint_moves(Machine *machine, State state, const Position *position,
                                   Error *error);

/* Joint moves are numbered with the last role's move changing fastest. This takes the last role,
 * which has `count` moves, off the number, and returns the position of its move. */
static inline uint32_t joint_take_move(uint32_t count, uint64_t *number) {
    if (count <= 1) {
        return 0;
    }
    uint32_t position = (uint32_t)(*number % count);
    *number /= count;
    return position;
}

void position_joint_move(const Position *position, size_t role_count, uint64_t number, Move *moves);

#endif
