/* Rewrites a game as one static program whose facts include everything that can ever hold: `true`
 * follows from `init` and `next`, `does` from `legal`, and negations of what changes are left out.
 * On the way, long rules are split, so that grounding need not multiply their parts out. */
#ifndef LUDOLEX_GDL_CIRCUIT_RELAXATION_H
#define LUDOLEX_GDL_CIRCUIT_RELAXATION_H

#include "gdl/program.h"

typedef struct {
    Program *program; /* keeps the numbers of the game's names, terms and relations */
    /* Per rule, how many literals were left out. They are stored past the end of its body. */
    Numbers left_out;
    /* Per relation, whether its facts may hold or not; those of the others always do. */
    VECTOR(bool) varies;
} Relaxation;

/* Free it even on an error. */
Relaxation relaxation_new(const Program *game, Error *error);

void relaxation_free(Relaxation *relaxation);

#endif
