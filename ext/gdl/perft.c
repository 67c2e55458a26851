#include "gdl/perft.h"

#include <pthread.h>
#include <stdatomic.h>

#include "gdl/crew.h"
#include "gdl/expansion.h"

enum {
    SHARD_COUNT = 64,
    BYTES_PER_STATE = 64, /* beside the state itself */
};

/* Threads add to different shards at once. Sums do not depend on their order. */
typedef struct {
    pthread_mutex_t lock;
    Symbols states;
    VECTOR(int64_t) paths; /* per state */
} Shard;

typedef struct {
    Shard shards[SHARD_COUNT];
    size_t bytes;
} Layer;

typedef struct {
    Layer layers[2];
    Layer *parents, *children;
    size_t firsts[SHARD_COUNT + 1]; /* the parents before each shard */
    size_t depth, max_depth;
    atomic_int_fast64_t paths; /* to the children */
    atomic_bool is_uncounted;  /* the children are the last, and too many */
    uint64_t most_successors;
    atomic_uint_fast64_t successors;
    atomic_size_t bytes;
    size_t batch_size;
    uint64_t last_work, layer_work; /* the machine's work at the limit, and before these parents */
} Perft;

static void refuse_overflow(const Perft *perft, Error *error) {
    error_set(error, "the paths at depth %zu pass 2^63 - 1; ask for a max_depth of at most %zu",
              perft->depth, perft->depth - 1);
}

static void stop_counting_states(Perft *perft, Error *error) {
    perft->is_uncounted = true;
    if (perft->depth < perft->max_depth) {
        error_set(
            error,
            "the states at depth %zu pass the limit of %d MiB, or of %d joint moves from one; ask "
            "for a max_depth of at most %zu",
            perft->depth, GDL_MOST_STATE_BYTES >> 20U, GDL_MOST_JOINT_MOVES, perft->depth);
    }
}

/* The evaluator takes one parent a task, on one thread. Parents come in the order of their hashes,
 * so the first few show what all will cost, and a count that is bound to fail stops early. */
static void check_work(Perft *perft, Task task) {
    enum { FAIR_SAMPLE = 16 };
    double spent = (double)(task.machine->work - perft->layer_work);
    double foreseen = task.number < FAIR_SAMPLE
                          ? spent
                          : spent / (double)task.number * (double)perft->firsts[SHARD_COUNT];
    if (task.machine->is_circuit || perft->is_uncounted ||
        (double)perft->layer_work + foreseen <= (double)perft->last_work) {
        return;
    }
    if (perft->most_successors) {
        perft->successors = perft->most_successors + 1;
        return;
    }
    perft->is_uncounted = true;
    if (perft->depth < perft->max_depth) {
        error_set(task.error,
                  "finding the states at depth %zu would pass the limit of %llu units of work; ask "
                  "for a max_depth of at most %zu, or raise the option max_work",
                  perft->depth, (unsigned long long)task.machine->most_work, perft->depth);
    }
}

static void add_child(void *context, State state, uint64_t paths, Error *error) {
    Perft *perft = context;
    if (perft->is_uncounted) {
        return;
    }
    uint64_t hash = hash_bytes(state.bytes, state.length);
    Shard *shard = &perft->children->shards[(hash >> 32U) % SHARD_COUNT];
    pthread_mutex_lock(&shard->lock);
    Symbol number = symbols_add(&shard->states, state.bytes, state.length, error);
    if (number != NO_SYMBOL && number >= shard->paths.count) {
        VECTOR_PUSH(&shard->paths, error, (int64_t)paths);
        size_t bytes = state.length + BYTES_PER_STATE;
        if (atomic_fetch_add(&perft->bytes, bytes) + bytes > GDL_MOST_STATE_BYTES) {
            stop_counting_states(perft, error);
        }
    } else if (number != NO_SYMBOL) {
        shard->paths.items[number] += (int64_t)paths;
    }
    pthread_mutex_unlock(&shard->lock);
}

/* The task's share of the parents, and the paths to each. */
static size_t gather_parents(const Perft *perft, size_t task, State *states, int64_t *paths) {
    size_t count = 0;
    size_t shard = 0;
    for (size_t at = task * perft->batch_size;
         at < perft->firsts[SHARD_COUNT] && count < perft->batch_size; at++) {
        while (at >= perft->firsts[shard + 1]) {
            shard++;
        }
        const Shard *from = &perft->parents->shards[shard];
        Symbol number = (Symbol)(at - perft->firsts[shard]);
        states[count] =
            (State){symbols_text(&from->states, number), symbols_length(&from->states, number)};
        paths[count++] = from->paths.items[number];
    }
    return count;
}

static bool has_given_up(const Perft *perft) {
    return perft->most_successors && perft->successors > perft->most_successors;
}

/* Counts the paths through a parent, before any can overflow in a child. Returns how many of its
 * successors to visit. */
static uint64_t count_paths(Perft *perft, uint64_t joint_moves, int64_t paths, Error *error) {
    int64_t added = 0;
    if (__builtin_mul_overflow(paths, joint_moves, &added) ||
        __builtin_add_overflow(atomic_fetch_add(&perft->paths, added), added, &added) ||
        added < 0) {
        refuse_overflow(perft, error);
    }
    if (joint_moves > GDL_MOST_JOINT_MOVES) {
        stop_counting_states(perft, error);
    }
    if (perft->most_successors && !perft->is_uncounted) {
        perft->successors += joint_moves;
    }
    return perft->is_uncounted || has_given_up(perft) ? 0 : joint_moves;
}

static void expand_task(void *context, Task task) {
    Perft *perft = context;
    State states[MACHINE_BATCH];
    int64_t paths[MACHINE_BATCH];
    Position positions[MACHINE_BATCH];
    Arena arena = {0};
    check_work(perft, task);
    Batch batch = {states,
                   has_given_up(perft) ? 0 : gather_parents(perft, task.number, states, paths),
                   &arena};
    Expansion *expansion = expansion_new(task.machine, add_child, perft, task.error);
    if (batch.count) {
        task.machine->kind->inspect(task.machine, batch, GOALS_NEVER, positions, task.error);
    }
    for (size_t i = 0; i < batch.count && !failed(task.error); i++) {
        if (!positions[i].is_terminal) {
            uint64_t count =
                machine_count_joint_moves(task.machine, states[i], &positions[i], task.error);
            count = count_paths(perft, count, paths[i], task.error);
            expansion_add(expansion, states[i], &positions[i], count, (uint64_t)paths[i],
                          task.error);
        }
    }
    expansion_flush(expansion, task.error);
    expansion_free(expansion);
    arena_free(&arena);
}

static void clear_layer(Layer *layer) {
    for (Shard *shard = layer->shards; shard < layer->shards + SHARD_COUNT; shard++) {
        symbols_free(&shard->states);
        VECTOR_FREE(&shard->paths);
    }
}

/* Makes the children the parents, and counts them. */
static PerftRow descend(Perft *perft) {
    Layer *old = perft->parents;
    clear_layer(old);
    perft->bytes -= old->bytes;
    perft->parents = perft->children;
    perft->children = old;
    perft->parents->bytes = perft->bytes;
    for (size_t i = 0; i < SHARD_COUNT; i++) {
        perft->firsts[i + 1] = perft->firsts[i] + perft->parents->shards[i].paths.count;
    }
    PerftRow row = {perft->paths,
                    perft->is_uncounted ? PERFT_UNCOUNTED : (int64_t)perft->firsts[SHARD_COUNT]};
    perft->paths = 0;
    perft->depth++;
    return row;
}

bool gdl_perft(Machine *machine, State start, PerftOptions options, Arena *arena, PerftRows *rows,
               Error *error) {
    Perft perft = {.max_depth = options.max_depth,
                   .most_successors = options.most_successors,
                   .batch_size = machine->batch_size,
                   .last_work = machine->work + machine->most_work};
    perft.parents = &perft.layers[0];
    perft.children = &perft.layers[1];
    for (size_t i = 0; i < SHARD_COUNT; i++) {
        perft.parents->shards[i].lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
        perft.children->shards[i].lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    }
    *rows = (PerftRows){0};
    Crew *crew = crew_new(machine, machine->is_circuit ? options.threads : 1, error);
    add_child(&perft, start, 1, error);
    PerftRow row = descend(&perft);
    while (row.states && perft.depth <= options.max_depth && !has_given_up(&perft) &&
           !failed(error)) {
        size_t tasks = ((size_t)row.states + perft.batch_size - 1) / perft.batch_size;
        perft.layer_work = machine->work;
        crew_run(crew, (Job){expand_task, &perft, tasks, "perft"}, error);
        row = descend(&perft);
        if (row.states) {
            ARENA_PUSH(arena, rows, error, row);
        }
    }
    crew_free(crew);
    clear_layer(perft.parents);
    return !failed(error) && !has_given_up(&perft);
}
