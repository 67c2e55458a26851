/* Reads the pair_ tables, of the schema that link_store_open() chose. */
#ifndef LUDOLEX_VTAB_WORDS_PAIR_STORE_H
#define LUDOLEX_VTAB_WORDS_PAIR_STORE_H

#include "ghigliottina/contest.h"
#include "vtab/words/clues.h"

/* Lives as long as the call. */
typedef struct {
    const LinkStore *links;
    const AnswerList *list;
    PairFormat format;
} PairStore;

/* False exactly when the call's error is set. */
bool pair_store_open(const LinkStore *links, PairStore *store);

/* Adds a word's pairs from the origins in use to `pairs`, which is on the heap. */
void pair_store_read(const PairStore *store, int64_t word, Pairs *pairs);

/* Those of a clue's words that have pairs, with their weights, in the call's arena. */
WeighedWords pair_store_weigh(const PairStore *store, Senses senses);

/* Release the result with contest_free(), even if the call's error is set. */
Contest pair_store_contest(const PairStore *store, const ClueWords *words);

#endif
