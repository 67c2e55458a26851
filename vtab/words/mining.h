/* What mwe_rules(), mwe_occurrences() and ghigliottina_build() share. */
#ifndef LUDOLEX_VTAB_WORDS_MINING_H
#define LUDOLEX_VTAB_WORDS_MINING_H

#include "mwe/miner.h"
#include "vtab/core/options.h"
#include "vtab/words/corpus_reader.h"

#define LIMIT_OPTIONS "min_count, min_confidence, min_lift, min_score"

typedef VECTOR(MwePattern) MwePatterns;

/* The named row of mwe_patterns if there is one, or all for NULL, in the call's arena. */
MwePatterns patterns_read(Call *call, const char *name);

MweLimits limits_read(const Options *options);

/* A miner for the reader's corpora that lives as long as the call. NULL exactly when its error is
 * set, as it is whenever `reader` is NULL. */
MweMiner *miner_open(Call *call, MwePatterns patterns, const CorpusReader *reader);

#endif
