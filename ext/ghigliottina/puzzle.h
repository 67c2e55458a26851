/* Draws the clues of a new game. */
#ifndef LUDOLEX_GHIGLIOTTINA_PUZZLE_H
#define LUDOLEX_GHIGLIOTTINA_PUZZLE_H

#include "base/random.h"
#include "ghigliottina/contest.h"

/* A pool of a later grade takes in words that fewer sources bear out. */
enum { PUZZLE_GRADES = 3 };

typedef struct {
    const AnswerList *list;
    uint32_t solution;
    Pairs pairs;           /* the solution's own */
    const bool *is_barred; /* by answer; a lemma bars its inflections */
} PuzzleStock;

/* The words that make the best-known expressions with the solution, and do not give it or each
 * other away. Release the result with VECTOR_FREE(). */
Answers puzzle_pool(const PuzzleStock *stock, size_t grade, Error *error);

/* Moves USUAL_CLUES of a pool that has as many to its front, the better ones more often. */
void puzzle_draw(Answers pool, Random *random);

/* Whether a ranking has `solution` first, linked to every clue and far ahead of the second. */
bool puzzle_is_fair(Answers ranking, uint32_t solution);

#endif
