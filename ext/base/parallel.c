#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "base/parallel.h"

#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

#include "base/memory.h"

enum { STACK_BYTES = 8 << 20 };

typedef struct {
    Parallel *parallel;
    pthread_t thread;
    Error error;
} Helper;

struct Parallel {
    ParallelJob job;
    atomic_size_t next_task;
    size_t helper_count;
    Helper helpers[];
};

size_t parallel_processors(size_t most) {
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : (size_t)online > most ? most : (size_t)online;
}

/* Linux may queue a new thread behind its maker, and leave it there for longer than most jobs last.
 * This moves it once, and then lets it run anywhere again. */
static void move_to_another_processor(pthread_t thread) {
#ifdef __linux__
    cpu_set_t allowed;
    int here = sched_getcpu();
    if (here >= 0 && sched_getaffinity(0, sizeof allowed, &allowed) == 0 &&
        CPU_COUNT(&allowed) > 1) {
        cpu_set_t others = allowed;
        CPU_CLR((size_t)here, &others);
        pthread_setaffinity_np(thread, sizeof others, &others);
        pthread_setaffinity_np(thread, sizeof allowed, &allowed);
    }
#else
    (void)thread;
#endif
}

bool parallel_start_thread(pthread_t *thread, void *(*run)(void *), void *context) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    bool has_started = pthread_create(thread, &attributes, run, context) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    pthread_attr_destroy(&attributes);
    if (has_started) {
        move_to_another_processor(*thread);
    }
    return has_started;
}

static void work(Parallel *parallel, size_t worker, const Monitor *monitor, Error *error) {
    const ParallelJob *job = &parallel->job;
    for (size_t task;
         monitor_continue(monitor, error) && (task = parallel->next_task++) < job->tasks;) {
        job->run(job->context, task, worker, error);
    }
    parallel->next_task = job->tasks;
}

static void *help(void *context) {
    Helper *helper = context;
    work(helper->parallel, (size_t)(helper - helper->parallel->helpers) + 1, NULL, &helper->error);
    return NULL;
}

Parallel *parallel_start(ParallelJob job, Error *error) {
    Parallel *parallel = memory_new(1, sizeof *parallel + job.workers * sizeof(Helper), error);
    if (!parallel) {
        return NULL;
    }
    parallel->job = job;
    for (size_t worker = 1; worker < job.workers && worker < job.tasks; worker++) {
        Helper *helper = &parallel->helpers[parallel->helper_count];
        helper->parallel = parallel;
        parallel->helper_count += parallel_start_thread(&helper->thread, help, helper);
    }
    return parallel;
}

void parallel_finish(Parallel *parallel, const Monitor *monitor, Error *error) {
    if (!parallel) {
        return;
    }
    work(parallel, 0, monitor, error);
    for (size_t i = 0; i < parallel->helper_count; i++) {
        pthread_join(parallel->helpers[i].thread, NULL);
        if (!failed(error)) {
            *error = parallel->helpers[i].error;
        }
    }
    free(parallel);
}
