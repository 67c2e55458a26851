/* How often a clue was seen with each possible answer: what the models `pmi` and `learned` use. */
#ifndef LUDOLEX_GHIGLIOTTINA_PAIRS_H
#define LUDOLEX_GHIGLIOTTINA_PAIRS_H

#include <stdint.h>

#include "base/buffer.h"

/* The kinds of source. Stored profiles are in this order. */
typedef enum {
    KIND_CORPUS,
    KIND_PHRASES,
    KIND_TITLES,
    KIND_PROVERBS,
    KIND_DEFINITIONS,
    KIND_LEXICON, /* compound words */
    KIND_COUNT,
} SourceKind;

/* The ways in which two words can be seen together. One sighting may count in several. */
typedef enum {
    ADJACENT, /* with at most two joiners between them */
    NEAR,     /* in one entry, or a few words apart in one sentence */
    /* Adjacent and tagged like an expression; all that an entry holds; a headword and a word of
     * its definition. */
    BOUND,
    RELATION_COUNT,
} Relation;

/* A clue with one answer in one source. */
typedef struct {
    uint32_t counts[RELATION_COUNT];
    uint32_t origin;
    uint16_t answer; /* answers are numbered in byte order, from 0 */
    uint8_t kind;
    uint8_t fame; /* its best-known entry is among the first 1 / 2^fame of its list */
} Pair;

typedef VECTOR(Pair) Pairs;

/* Of a list, the number of a stored phrase. Of a corpus, a wording, or else the number of a slice
 * in which to look the two words up. A slice is a run of blocks, and its number packs in a byte. */
typedef uint32_t PairEvidence;

enum { CORPUS_SLICES = 128 };

static inline int64_t slice_blocks(int64_t corpus_blocks) {
    return corpus_blocks / CORPUS_SLICES + 1;
}

/* The two words as they are spelled, with the stored phrase `joiner` between them. */
static inline PairEvidence wording_evidence(uint32_t joiner, bool answer_first) {
    return CORPUS_SLICES + joiner * 2 + answer_first;
}

static inline bool evidence_is_wording(PairEvidence evidence) {
    return evidence >= CORPUS_SLICES;
}

static inline uint32_t wording_joiner(PairEvidence wording) {
    return (wording - CORPUS_SLICES) / 2;
}

static inline bool wording_has_answer_first(PairEvidence wording) {
    return (wording - CORPUS_SLICES) % 2;
}

const char *source_kind_name(SourceKind kind);

/* KIND_COUNT for any other name. */
SourceKind source_kind_named(const char *name);

/* How many sightings in a corpus one in this kind of source is worth, where kinds are added up. */
extern const float KIND_WORTH[KIND_COUNT];

/* What reading a row needs to know. */
typedef struct {
    const uint8_t *kinds; /* by origin */
    size_t origin_count, answer_count;
} PairFormat;

/* Adds to a clue's row its pairs from one origin, which are in order of answer. */
void pairs_pack(const Pair *pairs, size_t count, Buffer *row, Error *error);

/* Adds a row's pairs to `pairs`. A damaged row is an error. */
void pairs_unpack(const void *row, size_t length, PairFormat format, Pairs *pairs, Error *error);

#endif
