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

/* Of a list, the number of a stored phrase. Of a corpus, one of these. */
typedef uint32_t PairEvidence;

/* `joiner` is the stored phrase that stands between the two words. */
static inline PairEvidence corpus_evidence(uint32_t joiner, bool answer_first) {
    return joiner * 2 + answer_first;
}

static inline uint32_t evidence_joiner(PairEvidence evidence) {
    return evidence / 2;
}

static inline bool evidence_has_answer_first(PairEvidence evidence) {
    return evidence % 2;
}

/* Nothing is kept of the words between two that were only near each other in a corpus. */
static inline bool pair_has_evidence(const Pair *pair) {
    return pair->kind != KIND_CORPUS || pair->counts[ADJACENT] > 0;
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
