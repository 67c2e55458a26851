/* The table ghigliottina_weights. */
#ifndef LUDOLEX_VTAB_WORDS_WEIGHTS_H
#define LUDOLEX_VTAB_WORDS_WEIGHTS_H

#include "ghigliottina/network.h"
#include "vtab/core/call.h"

#define BUILT_IN_WEIGHTS "built-in"
#define TRAINED_WEIGHTS "trained"

/* The name of the built-in set that suits this much text. */
const char *weights_built_in_for(const AnswerList *list);

/* The named weights, from the first schema that has them. NULL stands for the trained ones, or else
 * the built-in set that suits `list`. They live as long as the call. NULL exactly when its error is
 * set. */
const Weights *weights_read(Call *call, const char *name, const AnswerList *list);

/* Replaces the weights of that name in the call's schema. */
void weights_store(Call *call, const char *name, const Weights *weights);

#endif
