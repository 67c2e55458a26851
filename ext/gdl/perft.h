/* Counts a game's move sequences and states, depth by depth. */
#ifndef LUDOLEX_GDL_PERFT_H
#define LUDOLEX_GDL_PERFT_H

#include "gdl/machine.h"

typedef struct {
    int64_t paths, states;
} PerftRow;

typedef VECTOR(PerftRow) PerftRows;

typedef struct {
    size_t max_depth, threads;
    uint64_t most_successors; /* gives up rather than compute more; 0 for no such bound */
} PerftOptions;

/* Sets `rows`, in `arena`, from depth 1 while any state exists. False if it gave up or failed. */
bool gdl_perft(Machine *machine, State start, PerftOptions options, Arena *arena, PerftRows *rows,
               Error *error);

#endif
