/* The evaluator as a machine: its moves are terms, and its states sorted arrays of terms. */
#ifndef LUDOLEX_GDL_REASONER_H
#define LUDOLEX_GDL_REASONER_H

#include "gdl/evaluator.h"
#include "gdl/machine.h"

/* Borrows `program`. NULL exactly when `error` is set. */
Machine *reasoner_new(const Program *program, Error *error);

/* The machine's evaluator, set to consult the machine's monitor. */
Evaluator *reasoner_evaluator(Machine *reasoner);

#endif
