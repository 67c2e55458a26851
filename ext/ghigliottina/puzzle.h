/* Draws the clues of a new game. */
#ifndef LUDOLEX_GHIGLIOTTINA_PUZZLE_H
#define LUDOLEX_GHIGLIOTTINA_PUZZLE_H

#include "base/random.h"
#include "ghigliottina/contest.h"

enum { PUZZLE_CLUES = 5 };

/* The words that make the best-known expressions with `solution`, whose own pairs are given, and
 * do not give it or each other away. Release the result with VECTOR_FREE(). */
Answers puzzle_pool(const AnswerList *list, uint32_t solution, const Pairs *pairs, Error *error);

/* Moves PUZZLE_CLUES of a pool that has as many to its front, the better ones more often. */
void puzzle_draw(Answers pool, Random *random);

/* Whether a ranking has `solution` first, linked to every clue and far ahead of the second. */
bool puzzle_is_fair(Answers ranking, uint32_t solution);

#endif
