/* Counts a game's move sequences and states, depth by depth. */
#ifndef LUDOLEX_GDL_PERFT_H
#define LUDOLEX_GDL_PERFT_H

#include "gdl/machine.h"

enum { PERFT_UNCOUNTED = -1 };

typedef struct {
    int64_t paths;
    int64_t states; /* PERFT_UNCOUNTED at `max_depth`, where they are too many to find */
} PerftRow;

typedef VECTOR(PerftRow) PerftRows;

typedef struct {
    size_t max_depth, threads;
    uint64_t most_successors; /* gives up rather than compute more; 0 for no such bound */
} PerftOptions;

/* Sets `rows`, in `arena`, from depth 1 while any state exists. False if it gave up or failed.
 * The evaluator's `most_work` bounds the whole count. */
bool gdl_perft(Machine *machine, State start, PerftOptions options, Arena *arena, PerftRows *rows,
               Error *error);

#endif
