/* A game compiled to run bit-sliced. Once compiled it never changes, so threads may share it. */
#ifndef LUDOLEX_GDL_CIRCUIT_CIRCUIT_H
#define LUDOLEX_GDL_CIRCUIT_CIRCUIT_H

#include "gdl/circuit/code.h"
#include "gdl/program.h"

typedef struct {
    Arena arena;
    const Program *program;
    Vocabulary vocabulary;
    PhaseCode phases[MOST_PHASES];
    uint32_t phase_count, slice_count;
    uint64_t inferences; /* that grounding took: any smaller allowance would have failed */
} Circuit;

/* Borrows `program`. NULL exactly when `error` is set; ERROR_INVALID says why the game is too large
 * for `allowance` inferences or for a fixed limit. */
Circuit *circuit_compile(const Program *program, uint64_t allowance, const Monitor *monitor,
                         Error *error);

void circuit_free(Circuit *circuit);

#endif
