#include "gdl/pipeline.h"

#include <sched.h>
#include <stdalign.h>
#include <stdatomic.h>
#include <time.h>

/* Tasks follow each other within microseconds, sooner than a sleeper can wake. */
enum { SPINS = 2000, YIELDS = 2000, NAP_NANOSECONDS = 100000 };

typedef struct {
    alignas(CACHE_LINE_BYTES) atomic_size_t end; /* 1 past the last task that ran in this slot */
    const Error *error;                          /* of that task, or NULL */
} Slot;

/* What different threads write is kept in different cache lines. */
typedef struct { // NOLINT(clang-analyzer-optin.performance.Padding)
    Stream stream;
    Error *errors; /* per thread; one that has failed runs no more tasks */
    atomic_bool is_over;
    alignas(CACHE_LINE_BYTES) atomic_size_t issued;
    atomic_size_t claimed;
    Slot slots[PIPELINE_DEPTH];
} Pipeline;

static void wait_a_little(size_t waits) {
    if (waits > SPINS + YIELDS) {
        nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
    } else if (waits > SPINS) {
        sched_yield();
    }
}

/* Runs the oldest task that nobody has taken. False if there is none for this thread. */
static bool run_one(Pipeline *pipeline, Task task) {
    task.error = &pipeline->errors[task.worker];
    task.number = pipeline->claimed;
    do {
        if (task.number >= pipeline->issued || failed(task.error)) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&pipeline->claimed, &task.number, task.number + 1));
    pipeline->stream.run(pipeline->stream.context, task);
    Slot *slot = &pipeline->slots[task.number % PIPELINE_DEPTH];
    slot->error = failed(task.error) ? task.error : NULL;
    atomic_store_explicit(&slot->end, task.number + 1, memory_order_release);
    return true;
}

/* The caller runs tasks too, until the one that it is waiting for is done. */
static void await_task(Pipeline *pipeline, size_t number, Task task) {
    const Slot *slot = &pipeline->slots[number % PIPELINE_DEPTH];
    for (size_t waits = 0; slot->end != number + 1;) {
        waits = run_one(pipeline, task) ? 0 : waits + 1;
        wait_a_little(waits);
        if (waits > SPINS && !monitor_continue(task.machine->monitor, task.error)) {
            return;
        }
    }
    if (slot->error) {
        *task.error = *slot->error;
    }
}

static void lead(Pipeline *pipeline, Task task) {
    Stream stream = pipeline->stream;
    for (size_t issued = 0, retired = 0; !failed(task.error); retired++) {
        while (issued - retired < PIPELINE_DEPTH &&
               stream.issue(stream.context, issued, issued - retired)) {
            atomic_store_explicit(&pipeline->issued, ++issued, memory_order_release);
        }
        if (retired == issued) {
            break;
        }
        await_task(pipeline, retired, task);
        if (!failed(task.error)) {
            stream.retire(stream.context, retired, task.error);
        }
    }
    pipeline->is_over = true;
}

/* The crew can be stopped before the caller has begun to lead, so its monitor counts too. */
static void follow(Pipeline *pipeline, Task task) {
    for (size_t waits = 0; !pipeline->is_over;) {
        waits = run_one(pipeline, task) ? 0 : waits + 1;
        wait_a_little(waits);
        if (waits > SPINS && !monitor_continue(task.machine->monitor, task.error)) {
            return;
        }
    }
}

static void take_part(void *context, Task task) {
    (task.number == 0 ? lead : follow)(context, task);
}

void pipeline_run(Machine *machine, size_t threads, Stream stream, Error *error) {
    Pipeline pipeline = {.stream = stream, .errors = memory_new(threads, sizeof(Error), error)};
    Crew *crew = crew_new(machine, threads, error);
    if (crew) {
        crew_run(crew, (Job){take_part, &pipeline, threads, NULL}, error);
    }
    crew_free(crew);
    free(pipeline.errors);
}
