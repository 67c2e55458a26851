/* What mwe_rules(), mwe_occurrences() and ghigliottina_build() share. */
#ifndef LUDOLEX_VTAB_WORDS_MINING_H
#define LUDOLEX_VTAB_WORDS_MINING_H

#include "mwe/miner.h"
#include "vtab/core/options.h"
#include "vtab/words/corpus_reader.h"

#define MINING_OPTIONS "min_count, min_confidence, min_lift, min_score, threads"

typedef struct {
    MweLimits limits;
    size_t threads;
} MiningOptions;

typedef VECTOR(MwePattern) MwePatterns;

/* The named row of mwe_patterns if there is one, or all for NULL, in the call's arena. */
MwePatterns patterns_read(Call *call, const char *name);

MiningOptions mining_options_read(const Options *options);

/* Mines the reader's corpora. The miner lives as long as their call, and is NULL exactly when its
 * error is set, as it is whenever `reader` is NULL. */
MweMiner *corpora_mine(CorpusReader *reader, MwePatterns patterns, MiningOptions options);

#endif
