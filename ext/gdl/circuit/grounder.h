/* Turns a game's rules into a network over every fact and move that it might reach. */
#ifndef LUDOLEX_GDL_CIRCUIT_GROUNDER_H
#define LUDOLEX_GDL_CIRCUIT_GROUNDER_H

#include "gdl/circuit/network.h"
#include "gdl/program.h"

typedef struct {
    const Program *game;
    uint64_t allowance; /* of inferences */
    const Monitor *monitor;
    Vocabulary *vocabulary; /* is filled in, with memory from `arena` */
    Arena *arena;
} GroundingRequest;

/* Sets `inferences` to how many it took. A game past the allowance or another limit is an error.
 * Free the network even then. */
Network ground_game(GroundingRequest request, uint64_t *inferences, Error *error);

#endif
