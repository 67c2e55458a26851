/* A stream of tasks that the caller issues and retires in order, while threads run those in
 * between. No thread waits for a round to end, and the order does not depend on the threads. */
#ifndef LUDOLEX_GDL_PIPELINE_H
#define LUDOLEX_GDL_PIPELINE_H

#include "gdl/crew.h"

enum { PIPELINE_DEPTH = 128, CACHE_LINE_BYTES = 64 };

/* `issue` and `retire` run on the caller's thread. */
typedef struct {
    /* Prepares the task, while `pending` earlier ones, fewer than PIPELINE_DEPTH, are not retired.
     * False puts it off until another is retired, and ends the stream if none is pending. */
    bool (*issue)(void *context, size_t number, size_t pending);
    void (*run)(void *context, Task task);
    void (*retire)(void *context, size_t number, Error *error);
    void *context;
} Stream;

/* Borrows `machine` as a crew does. Of several errors, that of the lowest task is given. */
void pipeline_run(Machine *machine, size_t threads, Stream stream, Error *error);

#endif
