/* Plays many random games. */
#ifndef LUDOLEX_GDL_PLAYOUTS_H
#define LUDOLEX_GDL_PLAYOUTS_H

#include "gdl/machine.h"

typedef struct {
    uint64_t games, seed;
    uint32_t max_steps;
    size_t threads;
} PlayoutOptions;

typedef struct {
    const int32_t *goals;
    size_t role_count;
    int32_t steps, chance_steps;
    uint64_t games;
} PlayoutRow;

typedef VECTOR(PlayoutRow) PlayoutRows;

/* The rows, in `arena`, by goals and then by lengths. The threads make no difference to them. */
PlayoutRows gdl_playouts(Machine *machine, State start, PlayoutOptions options, Arena *arena,
                         Error *error);

#endif
