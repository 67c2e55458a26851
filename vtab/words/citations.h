/* The phrases behind counted pairs. */
#ifndef LUDOLEX_VTAB_WORDS_CITATIONS_H
#define LUDOLEX_VTAB_WORDS_CITATIONS_H

#include "vtab/words/pair_store.h"
#include "vtab/words/quotes.h"

typedef struct {
    Pair pair;
    PairEvidence evidence;
    int64_t clue_word;
} Citation;

typedef VECTOR(Citation) Citations;

/* Adds a word's pairs with one answer, from the origins in use, in the call's arena. */
void citations_read(const PairStore *store, int64_t word, int answer, Citations *citations);

/* Starts as zero but for `store`, and lives as long as the call. */
typedef struct {
    const PairStore *store;
    Quoter **quoters; /* by origin, each opened when first needed */
} Citer;

/* In the call's arena. Two words of a corpus that has been dropped may show as `a … b`. */
const char *citation_phrase(Citer *citer, const Citation *citation);

#endif
