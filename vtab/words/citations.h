/* The phrases behind counted pairs. */
#ifndef LUDOLEX_VTAB_WORDS_CITATIONS_H
#define LUDOLEX_VTAB_WORDS_CITATIONS_H

#include "vtab/words/pair_store.h"
#include "vtab/words/quotes.h"

typedef struct {
    Pair pair;
    const char *phrase; /* two words of a corpus that has been dropped may show as `a … b` */
} Citation;

typedef VECTOR(Citation) Citations;

/* Starts as zero but for `store`, and lives as long as the call. */
typedef struct {
    const PairStore *store;
    Quoter **quoters; /* by origin, each opened when first needed */
} Citer;

/* The pairs of one clue's words with an answer, from the origins in use, in the call's arena. Those
 * that were never adjacent come only `with_near`. Of a clue of several words, it keeps the phrases
 * that hold most of them, by weight. */
Citations citations_find(Citer *citer, Senses clue, int answer, bool with_near);

#endif
