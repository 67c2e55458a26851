/* Shares numbered tasks between the caller and threads that last for one job. */
#ifndef LUDOLEX_BASE_PARALLEL_H
#define LUDOLEX_BASE_PARALLEL_H

#include <pthread.h>
#include <stddef.h>

#include "base/monitor.h"

typedef struct Parallel Parallel;

typedef struct {
    /* No two running tasks have the same `worker`, which is below `workers`. */
    void (*run)(void *context, size_t task, size_t worker, Error *error);
    void *context;
    size_t tasks, workers;
} ParallelJob;

/* The processors that are online, from 1 to `most`. */
size_t parallel_processors(size_t most);

/* Like pthread_create(), but the thread blocks every signal, so that the host's handlers run on the
 * host's threads. */
bool parallel_start_thread(pthread_t *thread, void *(*run)(void *), void *context);

/* Sets all workers but the caller going. If the system refuses a thread, the others do its share.
 * NULL exactly when `error` is set; any other result must go to parallel_finish(). */
Parallel *parallel_start(ParallelJob job, Error *error);

/* Joins in as worker 0, waits for the others, and frees `parallel`, which may be NULL. No task
 * begins after an error, be it the caller's. */
void parallel_finish(Parallel *parallel, const Monitor *monitor, Error *error);

static inline void parallel_run(ParallelJob job, const Monitor *monitor, Error *error) {
    parallel_finish(parallel_start(job, error), monitor, error);
}

#endif
