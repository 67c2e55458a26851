/* A pattern spelled out as the runs of tags that match it, and the keys that name its matches.
 *
 * A key has a spelling for each tag of the pattern, the antecedent's first. A contraction stands
 * for PREP, and leaves MWE_NO_WORD for DET. */
#ifndef LUDOLEX_MWE_SEARCH_H
#define LUDOLEX_MWE_SEARCH_H

#include "mwe/pattern.h"
#include "text/vocabulary.h"

enum { MWE_MOST_TAGS = 2 * MWE_SIDE_MOST_TAGS };

/* The empty spelling. */
enum { MWE_NO_WORD = 0 };

/* One way to write a pattern, as `PREP DET N` is two words or three. */
typedef struct {
    Tag tags[MWE_MOST_TAGS];
    int offsets[MWE_MOST_TAGS]; /* of the word for each place in the key; -1 for MWE_NO_WORD */
    uint32_t length, consequent_length;
    bool antecedent_first;
} MweShape;

typedef struct {
    MwePattern pattern;
    size_t width; /* of a key */
    VECTOR(MweShape) shapes;
} MweSearch;

/* The words of one side. */
typedef struct {
    Symbol spellings[MWE_SIDE_MOST_TAGS];
    Tag tags[MWE_SIDE_MOST_TAGS];
    size_t count;
} MweWords;

/* The shapes are in `arena`. To find one side alone, make it the consequent of no antecedent. */
MweSearch mwe_search_new(MwePattern pattern, Arena *arena, Error *error);

/* `key` is the side's part of a key. */
MweWords mwe_side_words(const MweTags *side, const Symbol *key);

/* Adds a side's words to `text`, with single spaces but none after an apostrophe. */
void mwe_side_write(const Vocabulary *vocabulary, const MweTags *side, const Symbol *key,
                    Buffer *text, Error *error);

#endif
