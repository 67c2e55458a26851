/* Makes a network smaller. */
#ifndef LUDOLEX_GDL_CIRCUIT_SIMPLIFY_H
#define LUDOLEX_GDL_CIRCUIT_SIMPLIFY_H

#include "gdl/circuit/phases.h"

/* A network that gives the same answers whenever the inputs agree with `known` and each role makes
 * one legal move. Free it even on an error. */
Network simplify_network(const Network *network, const Knowledge *known, const Monitor *monitor,
                         Error *error);

#endif
