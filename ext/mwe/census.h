/* Counts, in stored corpora, every word, every pair that a pattern matches, and every side. */
#ifndef LUDOLEX_MWE_CENSUS_H
#define LUDOLEX_MWE_CENSUS_H

#include "base/monitor.h"
#include "mwe/counter.h"
#include "text/corpus_blobs.h"

enum { MWE_MOST_THREADS = 16 };

/* Patterns that have a side in common share it. */
typedef struct {
    MweSearch search;
    MweCounter *counter;   /* for a side of several tags */
    uint32_t *by_spelling; /* for a side of one */
} MweSide;

typedef struct {
    MweSearch search;
    MweCounter *counter;
    const MweSide *antecedent, *consequent;
} MwePairs;

/* Owns all it points to but the vocabulary, the monitor and the patterns' names. */
typedef struct {
    const Vocabulary *vocabulary;
    const Monitor *monitor;
    size_t threads;
    MwePairs *pairs; /* by pattern */
    size_t pattern_count;
    int64_t tokens, words; /* counted so far, with punctuation and without */
    uint32_t *word_counts; /* by word number, once the census is closed */

    MweSide *sides;
    size_t side_count;
    struct MweBatch *batch;
    Arena arena;
} MweCensus;

/* `vocabulary` must not grow afterwards. NULL exactly when `error` is set. */
MweCensus *mwe_census_new(const MwePattern *patterns, size_t count, const Vocabulary *vocabulary,
                          size_t threads, const Monitor *monitor, Error *error);

/* Copies a block as it is stored, to be counted with others. `numbering` is its corpus's, and must
 * stay the same until the next flush. */
void mwe_census_add(MweCensus *census, const void *block, size_t length, const Numbering *numbering,
                    Error *error);

/* Brings `tokens` and `words` up to date. A damaged block is an error by now. */
void mwe_census_flush(MweCensus *census, Error *error);

/* Ends the counting, and makes the counts ready to be read; call it once. */
void mwe_census_close(MweCensus *census, Error *error);

/* How often a side occurs; `key` is its part of a counted pair's. */
static inline uint32_t mwe_side_count(const MweSide *side, const Symbol *key) {
    return side->counter ? mwe_counter_find(side->counter, key) : side->by_spelling[*key];
}

void mwe_census_free(MweCensus *census);

#endif
