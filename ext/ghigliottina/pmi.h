/* The scoring of Il Mago della Ghigliottina (Sangati, Pascucci and Monti): the sum over the clues
 * of the pointwise mutual information of adjacent words. */
#ifndef LUDOLEX_GHIGLIOTTINA_PMI_H
#define LUDOLEX_GHIGLIOTTINA_PMI_H

#include "ghigliottina/contest.h"

/* How many times a sighting counts, by kind of source. */
extern const float PMI_WORTH[KIND_COUNT];

/* The best `k`, best first, by their numbers in the contest's list. `confidence` is the share of
 * the clues that are linked. Release the result with VECTOR_FREE(), even if `error` is set. */
Answers pmi_rank(const Contest *contest, size_t k, Error *error);

#endif
