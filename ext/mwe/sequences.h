/* Finds, numbers and counts the word sequences that match one side of a pattern. Patterns that
 * have a side in common share this work. */
#ifndef LUDOLEX_MWE_SEQUENCES_H
#define LUDOLEX_MWE_SEQUENCES_H

#include "base/map.h"
#include "mwe/pattern.h"
#include "text/vocabulary.h"

/* A single word's number is the symbol of its spelling; longer sequences come after those. 0, the
 * empty spelling, is no sequence. */
typedef uint32_t Sequence;

/* How many keys ahead of its use a slot of a hash table is fetched. */
enum { MWE_PREFETCH_DISTANCE = 16 };

static inline uint64_t mwe_key(Sequence first, Sequence second) {
    return (uint64_t)first << 32U | second;
}

/* A block of text laid out for matching. Starts as `{0}`. */
typedef struct {
    VECTOR(Symbol) forms, lemmas;
    VECTOR(uint32_t) windows; /* the tags up to each word, four bits each, its own lowest */
    size_t count;
} MweText;

void mwe_text_set(MweText *text, const Vocabulary *vocabulary, const WordNumber *words,
                  size_t count, Error *error);
void mwe_text_free(MweText *text);

typedef struct {
    uint32_t start, end; /* `end` is past the last word */
    Sequence sequence;
} MweSpan;

/* One way to spell the side's tags, as `PREP DET N` is two words or three. */
typedef struct {
    uint32_t window, length;
} MweShape;

/* A sequence of several words. */
typedef struct {
    Sequence prefix;
    Symbol last;
    uint32_t window; /* its tags, once it has been counted */
} MweNode;

typedef struct {
    MweTags tags;
    bool lemmatize;
    MweShape shapes[1 << (MWE_SIDE_MOST_TAGS / 2)];
    size_t shape_count;
    Sequence first_long;
    Map numbers;             /* from a prefix's number and one more symbol */
    VECTOR(MweNode) nodes;   /* the reverse, from `first_long` on */
    VECTOR(uint32_t) counts; /* by sequence */
    VECTOR(MweSpan) spans;   /* in the text last searched */
} MweSequences;

/* The words of one sequence. */
typedef struct {
    Symbol spellings[MWE_SIDE_MOST_TAGS];
    Tag tags[MWE_SIDE_MOST_TAGS];
    size_t count;
} MweWords;

/* `vocabulary` must not grow afterwards. Free the result even if `error` is set. */
MweSequences mwe_sequences_new(MweTags tags, bool lemmatize, const Vocabulary *vocabulary,
                               Error *error);

/* Replaces `spans` with the matches in `text`. */
void mwe_sequences_find(MweSequences *sequences, const MweText *text, Error *error);

/* Adds `spans` to the counts. */
void mwe_sequences_count(MweSequences *sequences, const MweText *text);

/* The tags are those of a sequence that has been counted. */
MweWords mwe_sequence_words(const MweSequences *sequences, Sequence sequence);

void mwe_sequences_free(MweSequences *sequences);

#endif
