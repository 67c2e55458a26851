/* Gives words short vectors, so that a clue and an answer that keep the same company are alike even
 * if they were never seen together. They come from a truncated singular value decomposition of
 * the matrix of positive PMI, found by subspace iteration. */
#ifndef LUDOLEX_GHIGLIOTTINA_MEANINGS_H
#define LUDOLEX_GHIGLIOTTINA_MEANINGS_H

#include "ghigliottina/survey.h"

typedef struct Meanings Meanings;

/* Borrows a finished `survey`. NULL exactly when `error` is set. */
Meanings *meanings_new(const Survey *survey, Error *error);

/* Clues must come in order. */
void meanings_add_clue(Meanings *meanings, uint32_t clue, const Pairs *pairs, Error *error);

/* Call it once, after every clue has been added. */
void meanings_solve(Meanings *meanings, const Monitor *monitor, Error *error);

/* Each fills in the `meaning` of a profile. Clues must be asked for in order. */
void meanings_of_clue(Meanings *meanings, uint32_t clue, Profile *profile, Error *error);
void meanings_of_answer(const Meanings *meanings, size_t answer, Profile *profile);

void meanings_free(Meanings *meanings);

#endif
