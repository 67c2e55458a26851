/* Finds the rhythm of a game: facts, such as whose turn it is, that are known from the number of
 * steps taken, modulo a short period. Each phase of the period gets a smaller circuit. */
#ifndef LUDOLEX_GDL_CIRCUIT_PHASES_H
#define LUDOLEX_GDL_CIRCUIT_PHASES_H

#include "base/monitor.h"
#include "gdl/circuit/network.h"

enum { MOST_PHASES = 8 };

/* A bit for each value that is possible. */
enum { MAY_BE_FALSE = 1, MAY_BE_TRUE = 2, MAY_BE_EITHER = 3 };
typedef uint8_t Knowledge;

/* A step from any state that agrees with a phase leads to one that agrees with the next phase.
 * The initial state agrees with the first. */
typedef struct {
    uint32_t count;
    const Knowledge *inputs[MOST_PHASES]; /* per fact, and then per move */
} Phases;

/* The arrays are in `arena`. There are no phases once `error` is set. */
Phases find_phases(const Network *network, Arena *arena, const Monitor *monitor, Error *error);

#endif
