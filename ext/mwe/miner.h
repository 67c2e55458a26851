/* Picks the rules out of a census. */
#ifndef LUDOLEX_MWE_MINER_H
#define LUDOLEX_MWE_MINER_H

#include "mwe/census.h"
#include "mwe/rule.h"

typedef struct MweMiner MweMiner;

/* A rule needs at least `count`, and more than each of the others. */
typedef struct {
    int64_t count;
    double confidence, lift, score;
} MweLimits;

#define MWE_PAPER_LIMITS ((MweLimits){.count = 2, .confidence = 0.001, .lift = 1, .score = 2})

/* Borrows a closed census, and uses up its pairs. NULL exactly when `error` is set. */
MweMiner *mwe_miner_new(MweCensus *census, MweLimits limits, Error *error);

/* By falling score, then in the order of the patterns, then in byte order. They live as long as
 * `miner`. */
MweRules mwe_miner_rules(const MweMiner *miner);

/* How often each word of the vocabulary occurs. */
const uint32_t *mwe_miner_word_counts(const MweMiner *miner);

/* Adds to `counts`, which is by rule, the occurrences in these sentences, each ended by a mark. */
void mwe_miner_recount(MweMiner *miner, const WordNumber *words, size_t count, uint32_t *counts,
                       Error *error);

void mwe_miner_free(MweMiner *miner);

#endif
