/* Threads that share numbered tasks, each with a machine of its own. The caller is one of them. */
#ifndef LUDOLEX_GDL_CREW_H
#define LUDOLEX_GDL_CREW_H

#include "gdl/machine.h"

typedef struct Crew Crew;

typedef struct {
    size_t number;
    size_t worker;    /* below the crew's size; no two running tasks have the same */
    Machine *machine; /* its monitor says when to stop */
    Error *error;
} Task;

typedef struct {
    void (*run)(void *context, Task task);
    void *context;
    size_t task_count;
    const char *stage; /* under which progress is reported; NULL for none */
} Job;

/* The processors that are online, at most GDL_MOST_THREADS. */
size_t crew_default_size(void);

/* Borrows `machine` and its monitor. Threads start when a job first has tasks for them; if the
 * system refuses one, the others do its share. NULL exactly when `error` is set. */
Crew *crew_new(Machine *machine, size_t size, Error *error);

/* Returns when every task is done; the caller does task 0. Of several errors, that of the lowest
 * task is given, and the crew can then only be freed. */
void crew_run(Crew *crew, Job job, Error *error);

void crew_free(Crew *crew);

#endif
