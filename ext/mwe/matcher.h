/* Finds where patterns occur in a block of text. */
#ifndef LUDOLEX_MWE_MATCHER_H
#define LUDOLEX_MWE_MATCHER_H

#include "mwe/sequences.h"

/* An antecedent with a consequent beside it. The same consequent on both sides is one match. */
typedef struct {
    Sequence antecedent, consequent;
    uint32_t start, end; /* of the two together */
    bool antecedent_first;
} MweMatch;

typedef struct {
    MwePattern pattern;
    MweSequences *antecedents, *consequents;
} MweSides;

/* Owns all it points to but the vocabulary and the patterns' names. */
typedef struct {
    const Vocabulary *vocabulary;
    MweSides *patterns;
    size_t pattern_count;
    MweSequences *sides;
    size_t side_count;
    MweText text;
    VECTOR(uint32_t) starting, ending; /* by place in the text: a consequent's span, plus one */
    VECTOR(MweMatch) matches;
} MweMatcher;

/* `vocabulary` must not grow afterwards. NULL exactly when `error` is set. */
MweMatcher *mwe_matcher_new(const MwePattern *patterns, size_t count, const Vocabulary *vocabulary,
                            Error *error);

/* Finds the sides of all patterns in whole sentences, each ended by a mark. */
void mwe_matcher_read(MweMatcher *matcher, const WordNumber *words, size_t count, Error *error);

/* Replaces `matches` with one pattern's in the text last read; none once `error` is set. */
void mwe_matcher_match(MweMatcher *matcher, size_t pattern, Error *error);

/* Adds a side's words to `text`, with single spaces but none after an apostrophe. */
void mwe_words_write(const Vocabulary *vocabulary, MweWords words, Buffer *text, Error *error);

void mwe_matcher_free(MweMatcher *matcher);

#endif
