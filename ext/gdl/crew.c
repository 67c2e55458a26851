#include "gdl/crew.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "base/parallel.h"

enum {
    WAIT_NANOSECONDS = 20000000,
    /* Small jobs follow each other within microseconds, sooner than a sleeper can wake. */
    SPINS_BEFORE_SLEEP = 200000,
};

typedef struct {
    Crew *crew;
    Machine *machine;
    Monitor monitor;
    pthread_t thread;
    size_t task, jobs_seen;
    Error error;
} Worker;

struct Crew {
    const Monitor *host;
    size_t size, started; /* both count the caller, who is worker 0 */
    pthread_mutex_t lock;
    pthread_cond_t job_posted, job_done;
    Job job;
    bool is_closing;
    atomic_size_t jobs_posted, busy_helpers, next_task;
    atomic_size_t task_limit; /* tasks from here on are not wanted any more */
    Error error;              /* that lowered the limit */
    Worker workers[];
};

size_t crew_default_size(void) {
    return parallel_processors(GDL_MOST_THREADS);
}

static void give_up_from(Crew *crew, size_t task, const Error *error) {
    pthread_mutex_lock(&crew->lock);
    if (task < crew->task_limit) {
        crew->task_limit = task;
        crew->error = *error;
    }
    pthread_mutex_unlock(&crew->lock);
}

static void consult_host(Crew *crew, Error *error) {
    size_t total = crew->job.task_count;
    size_t done = crew->next_task > crew->started ? crew->next_task - crew->started : 0;
    bool goes_on = crew->job.stage ? monitor_progress(crew->host, crew->job.stage,
                                                      (int64_t)(done < total ? done : total),
                                                      (int64_t)total, error)
                                   : monitor_continue(crew->host, error);
    if (!goes_on) {
        give_up_from(crew, 0, error);
    }
}

static void check_worker(void *context, Error *error) {
    Worker *worker = context;
    if (worker == worker->crew->workers) {
        consult_host(worker->crew, error);
    }
    if (worker->task >= worker->crew->task_limit) {
        error_interrupted(error);
    }
}

static void do_tasks(Worker *worker, size_t first) {
    Crew *crew = worker->crew;
    for (worker->task = first; worker->task < crew->task_limit; worker->task = crew->next_task++) {
        Task task = {worker->task, (size_t)(worker - crew->workers), worker->machine,
                     &worker->error};
        if (monitor_continue(&worker->monitor, task.error)) {
            crew->job.run(crew->job.context, task);
        }
        if (failed(task.error)) {
            give_up_from(crew, task.number, task.error);
            return;
        }
    }
}

static bool await_job(Worker *worker) {
    Crew *crew = worker->crew;
    for (int spins = 0; spins < SPINS_BEFORE_SLEEP && crew->jobs_posted == worker->jobs_seen;) {
        spins++;
    }
    pthread_mutex_lock(&crew->lock);
    while (crew->jobs_posted == worker->jobs_seen) {
        pthread_cond_wait(&crew->job_posted, &crew->lock);
    }
    worker->jobs_seen = crew->jobs_posted;
    bool has_job = !crew->is_closing;
    pthread_mutex_unlock(&crew->lock);
    return has_job;
}

static void *help(void *context) {
    Worker *worker = context;
    Crew *crew = worker->crew;
    while (await_job(worker)) {
        do_tasks(worker, crew->next_task++);
        pthread_mutex_lock(&crew->lock);
        crew->busy_helpers--;
        pthread_cond_signal(&crew->job_done);
        pthread_mutex_unlock(&crew->lock);
    }
    return NULL;
}

static Worker *enlist(Crew *crew, Machine *machine) {
    Worker *worker = &crew->workers[crew->started];
    *worker = (Worker){.crew = crew, .machine = machine, .jobs_seen = crew->jobs_posted};
    worker->monitor = (Monitor){.check = check_worker, .context = worker};
    return worker;
}

static void start_helpers(Crew *crew, size_t task_count, Error *error) {
    Machine *own = crew->workers[0].machine;
    while (crew->started < crew->size && crew->started < task_count) {
        Machine *machine = own->kind->fork(own, error);
        if (!machine) {
            return;
        }
        Worker *worker = enlist(crew, machine);
        machine->monitor = &worker->monitor;
        machine->most_work = own->most_work;
        if (parallel_start_thread(&worker->thread, help, worker)) {
            crew->started++;
        } else {
            machine->kind->release(machine);
            crew->size = crew->started;
        }
    }
}

Crew *crew_new(Machine *machine, size_t size, Error *error) {
    Crew *crew = memory_new(1, sizeof *crew + size * sizeof(Worker), error);
    if (!crew) {
        return NULL;
    }
    crew->host = machine->monitor;
    crew->size = size;
    crew->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    crew->job_posted = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    crew->job_done = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    enlist(crew, machine);
    crew->started = 1;
    return crew;
}

static void post(Crew *crew, Job job) {
    pthread_mutex_lock(&crew->lock);
    crew->job = job;
    crew->is_closing = !job.run;
    crew->next_task = 1;
    crew->task_limit = job.task_count;
    crew->busy_helpers = crew->started - 1;
    crew->jobs_posted++;
    pthread_cond_broadcast(&crew->job_posted);
    pthread_mutex_unlock(&crew->lock);
}

/* Only the caller can hear an interrupt, so it keeps listening while it waits. */
static void await_helpers(Crew *crew) {
    enum { NANOSECONDS = 1000000000 };
    for (int spins = 0; spins < SPINS_BEFORE_SLEEP && crew->busy_helpers;) {
        spins++;
    }
    while (crew->busy_helpers) {
        struct timespec until = {0};
        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_sec += (until.tv_nsec + WAIT_NANOSECONDS) / NANOSECONDS;
        until.tv_nsec = (until.tv_nsec + WAIT_NANOSECONDS) % NANOSECONDS;
        pthread_mutex_lock(&crew->lock);
        if (crew->busy_helpers) {
            pthread_cond_timedwait(&crew->job_done, &crew->lock, &until);
        }
        pthread_mutex_unlock(&crew->lock);
        if (!failed(&crew->workers[0].error)) {
            consult_host(crew, &crew->workers[0].error);
        }
    }
}

void crew_run(Crew *crew, Job job, Error *error) {
    start_helpers(crew, job.task_count, error);
    if (failed(error)) {
        return;
    }
    Worker *caller = &crew->workers[0];
    post(crew, job);
    caller->machine->monitor = &caller->monitor;
    do_tasks(caller, 0);
    caller->machine->monitor = crew->host;
    await_helpers(crew);
    if (failed(&crew->error)) {
        *error = crew->error;
    }
}

void crew_free(Crew *crew) {
    if (!crew) {
        return;
    }
    post(crew, (Job){0});
    for (Worker *helper = crew->workers + 1; helper < crew->workers + crew->started; helper++) {
        pthread_join(helper->thread, NULL);
        helper->machine->kind->release(helper->machine);
    }
    pthread_cond_destroy(&crew->job_posted);
    pthread_cond_destroy(&crew->job_done);
    pthread_mutex_destroy(&crew->lock);
    free(crew);
}
