/* Finds the successors of many states, a full batch at a time. */
#ifndef LUDOLEX_GDL_EXPANSION_H
#define LUDOLEX_GDL_EXPANSION_H

#include "gdl/machine.h"

/* `state` lasts until the call returns. `parent` is what expansion_add() was given. */
typedef void (*SuccessorVisit)(void *context, State state, uint64_t parent, Error *error);

/* Visits successors in the order of their parents, and then of their joint moves. */
typedef struct Expansion Expansion;

/* NULL exactly when `error` is set. */
Expansion *expansion_new(Machine *machine, SuccessorVisit visit, void *context, Error *error);

/* Queues the first `count` joint moves. `state` must last until expansion_flush(). */
void expansion_add(Expansion *expansion, State state, const Position *position, uint64_t count,
                   uint64_t parent, Error *error);

/* Visits what is still queued. */
void expansion_flush(Expansion *expansion, Error *error);

void expansion_free(Expansion *expansion);

#endif
