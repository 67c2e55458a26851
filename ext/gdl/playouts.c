#include "gdl/playouts.h"

#include "gdl/crew.h"

/* The games are cut into tasks by their number alone, and each task has its own random stream. A
 * task ends with its last lanes playing alone, so a circuit's tasks must not be small. */
enum {
    FEW_TASKS = 16,
    SMALLEST_CIRCUIT_TASK = 8 * MACHINE_BATCH,
    LARGEST_CIRCUIT_TASK = 512 * MACHINE_BATCH,
    LARGEST_EVALUATOR_TASK = 64,
};

typedef struct {
    State start;
    PlayoutOptions options;
    uint64_t task_size;
    Tally tallies[GDL_MOST_THREADS];
} Playouts;

static uint64_t task_size_for(const Machine *machine, uint64_t games) {
    uint64_t least = machine->is_circuit ? SMALLEST_CIRCUIT_TASK : 1;
    uint64_t most = machine->is_circuit ? LARGEST_CIRCUIT_TASK : LARGEST_EVALUATOR_TASK;
    uint64_t size = (games + FEW_TASKS - 1) / FEW_TASKS;
    return size < least ? least : size > most ? most : size;
}

static void play_task(void *context, Task task) {
    Playouts *playouts = context;
    uint64_t left = playouts->options.games - task.number * playouts->task_size;
    PlayRequest request = {.start = playouts->start,
                           .games = left < playouts->task_size ? left : playouts->task_size,
                           .random = random_new(playouts->options.seed, task.number),
                           .max_steps = playouts->options.max_steps};
    task.machine->kind->play(task.machine, request, &playouts->tallies[task.worker], task.error);
}

static int compare_rows(const void *left, const void *right) {
    const PlayoutRow *a = left;
    const PlayoutRow *b = right;
    for (size_t role = 0; role < a->role_count; role++) {
        if (a->goals[role] != b->goals[role]) {
            return a->goals[role] < b->goals[role] ? -1 : 1;
        }
    }
    return a->steps != b->steps ? a->steps - b->steps : a->chance_steps - b->chance_steps;
}

static PlayoutRows rows_of(const Tally *tally, Arena *arena, Error *error) {
    PlayoutRows rows = {0};
    for (size_t i = 0; i < tally->games.count && !failed(error); i++) {
        Outcome outcome = tally_outcome(tally, i);
        PlayoutRow row = {
            arena_copy(arena, outcome.goals, tally->role_count, sizeof(int32_t), error),
            tally->role_count, outcome.steps, outcome.chance_steps, tally->games.items[i]};
        ARENA_PUSH(arena, &rows, error, row);
    }
    if (failed(error) || !rows.count) {
        return (PlayoutRows){0};
    }
    qsort(rows.items, rows.count, sizeof *rows.items, compare_rows);
    return rows;
}

PlayoutRows gdl_playouts(Machine *machine, State start, PlayoutOptions options, Arena *arena,
                         Error *error) {
    Playouts playouts = {start, options, task_size_for(machine, options.games), {{0}}};
    for (size_t i = 0; i < options.threads; i++) {
        playouts.tallies[i].role_count = machine_role_count(machine);
    }
    Crew *crew = crew_new(machine, options.threads, error);
    if (crew) {
        size_t tasks = (options.games + playouts.task_size - 1) / playouts.task_size;
        crew_run(crew, (Job){play_task, &playouts, tasks, "playouts"}, error);
    }
    crew_free(crew);
    for (Tally *part = playouts.tallies + 1; part < playouts.tallies + options.threads; part++) {
        for (size_t i = 0; i < part->games.count; i++) {
            Outcome outcome = tally_outcome(part, i);
            tally_add(playouts.tallies, &outcome, part->games.items[i], error);
        }
        tally_free(part);
    }
    PlayoutRows rows = rows_of(playouts.tallies, arena, error);
    tally_free(playouts.tallies);
    return rows;
}
