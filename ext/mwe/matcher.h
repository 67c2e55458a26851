/* Finds where patterns occur in a block of text, 64 words at a time. */
#ifndef LUDOLEX_MWE_MATCHER_H
#define LUDOLEX_MWE_MATCHER_H

#include "mwe/search.h"

/* For each tag, a bit for each of 64 words that has it. */
typedef struct {
    uint64_t of[TAG_COUNT];
} TagMasks;

/* Starts as `{0}`, and owns its vectors until mwe_matcher_free(). */
typedef struct {
    const Word *entries; /* the vocabulary's */
    const WordNumber *words;
    VECTOR(TagMasks) masks;

    /* Of each match last found: its first word and the one past its last; and a record, which is
     * its key and then 1 if the antecedent came first, else 0. */
    VECTOR(uint32_t) starts, ends, records;
    size_t count;
} MweMatcher;

/* Borrows `vocabulary`, which must not grow, and `words`: whole sentences, each ended by a mark. */
void mwe_matcher_read(MweMatcher *matcher, const Vocabulary *vocabulary, const WordNumber *words,
                      size_t count, Error *error);

/* Finds the matches in the text last read; none once `error` is set. The same consequent on both
 * sides of an antecedent is one match. */
void mwe_matcher_find(MweMatcher *matcher, const MweSearch *search, Error *error);

/* How many words of the text last read have the tag. */
size_t mwe_matcher_count_tag(const MweMatcher *matcher, Tag tag);

void mwe_matcher_free(MweMatcher *matcher);

#endif
