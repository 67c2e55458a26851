/* Our parts of speech. */
#ifndef LUDOLEX_TEXT_TAG_H
#define LUDOLEX_TEXT_TAG_H

#include <stdbool.h>
#include <stdint.h>

/* Stored corpora hold these numbers, and the miner packs one into four bits. */
typedef enum {
    TAG_X,
    TAG_PUNCT,
    TAG_N,
    TAG_A,
    TAG_V,
    TAG_PREP,
    TAG_DET,
    TAG_CONJ,
    TAG_PREP_DET, /* a contraction such as `della` */
    TAG_AUX,
    TAG_ADV,
    TAG_PRON,
    TAG_NUM,
    TAG_SCONJ,
    TAG_COUNT,
} Tag;

const char *tag_name(Tag tag);

/* TAG_COUNT for any other name. */
Tag tag_named(const char *name);

static inline bool tag_is_noun_or_adjective(Tag tag) {
    return tag == TAG_N || tag == TAG_A;
}

static inline bool tag_is_verb(Tag tag) {
    return tag == TAG_V || tag == TAG_AUX;
}

/* A bit for each tag. */
typedef uint32_t TagSet;

static inline TagSet tag_set_of(Tag tag) {
    return 1U << tag;
}

static inline bool tag_set_has(TagSet tags, Tag tag) {
    return (tags >> tag) & 1U;
}

static inline bool tag_set_has_several(TagSet tags) {
    return (tags & (tags - 1)) != 0;
}

#endif
