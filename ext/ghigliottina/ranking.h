/* What every model gives, and the choice of the best. */
#ifndef LUDOLEX_GHIGLIOTTINA_RANKING_H
#define LUDOLEX_GHIGLIOTTINA_RANKING_H

#include <stdint.h>

#include "base/vector.h"

enum { USUAL_CLUES = 5, MOST_CLUES = 10 };

typedef struct {
    uint32_t word;
    uint32_t linked; /* how many clues link to it */
    double score;
    double confidence;
} Answer;

typedef VECTOR(Answer) Answers;

/* The best `size` answers offered, in no order. Starts as `{.size = k}`; release `answers` with
 * VECTOR_FREE(). */
typedef struct {
    size_t size;
    Answers answers;
} Podium;

void podium_offer(Podium *podium, Answer answer, Error *error);

/* Sorts by score, then by word, and keeps the first `k`. */
void answers_keep_best(Answers *answers, size_t k);

#endif
