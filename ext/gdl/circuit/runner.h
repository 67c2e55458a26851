/* A circuit as a machine. Its moves are the vocabulary's numbers. */
#ifndef LUDOLEX_GDL_CIRCUIT_RUNNER_H
#define LUDOLEX_GDL_CIRCUIT_RUNNER_H

#include "gdl/circuit/circuit.h"
#include "gdl/circuit/kernel.h"
#include "gdl/machine.h"

/* Borrows `circuit`. NULL exactly when `error` is set. */
Machine *runner_new(const Circuit *circuit, const Kernel *kernel, Error *error);

#endif
