/* Adds up what one clue was seen with, origin by origin, into its row. */
#ifndef LUDOLEX_GHIGLIOTTINA_TALLIES_H
#define LUDOLEX_GHIGLIOTTINA_TALLIES_H

#include "ghigliottina/pairs.h"

typedef struct {
    uint32_t clue;
    Pairs pairs;
    Buffer packed;
    Buffer evidence; /* a packed PairEvidence for each pair */
} PairRow;

typedef struct Tallies Tallies;

/* NULL exactly when `error` is set. */
Tallies *tallies_new(size_t answer_count, Error *error);

/* Adds one sighting, or the sum of several. A clue's must come in order of origin. */
void tallies_add(Tallies *tallies, const Pair *pair, PairEvidence evidence, Error *error);

/* The sums of all that was added since the last row. Lasts until more is added. */
const PairRow *tallies_finish_row(Tallies *tallies, uint32_t clue, Error *error);

void tallies_free(Tallies *tallies);

#endif
