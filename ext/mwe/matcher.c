#include "mwe/matcher.h"

#include <string.h>

enum { MASK_BITS = 64 };

void mwe_matcher_read(MweMatcher *matcher, const Vocabulary *vocabulary, const WordNumber *words,
                      size_t count, Error *error) {
    /* A shape looks into the masks after its own, so empty ones end the text. */
    size_t mask_count = count / MASK_BITS + 2;
    matcher->masks.count = 0;
    if (!VECTOR_RESERVE(&matcher->masks, mask_count, error)) {
        return;
    }
    const Word *entries = matcher->entries = vocabulary->words.items;
    matcher->words = words;
    matcher->masks.count = mask_count;
    memset(matcher->masks.items, 0, mask_count * sizeof(TagMasks));
    for (size_t first = 0; first < count; first += MASK_BITS) {
        uint64_t *masks = matcher->masks.items[first / MASK_BITS].of;
        size_t end = count - first < MASK_BITS ? count : first + MASK_BITS;
        uint64_t bit = 1;
        for (size_t i = first; i < end; i++, bit <<= 1U) {
            masks[entries[words[i]].tag] |= bit;
        }
    }
}

size_t mwe_matcher_count_tag(const MweMatcher *matcher, Tag tag) {
    size_t count = 0;
    for (size_t i = 0; i < matcher->masks.count; i++) {
        count += (size_t)__builtin_popcountll(matcher->masks.items[i].of[tag]);
    }
    return count;
}

/* How many bits a mask has cannot be predicted, so this writes four places at a time and keeps
 * those that are wanted. */
static size_t list_bits(uint64_t bits, uint32_t first, uint32_t *places) {
    size_t count = 0;
    do {
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            places[count] = first + (uint32_t)__builtin_ctzll(bits | 1ULL << (MASK_BITS - 1U));
            count += bits != 0;
            bits &= bits - 1;
        }
    } while (bits);
    return count;
}

static size_t find_shape(const MweMatcher *matcher, const MweShape *shape, uint32_t *starts) {
    size_t count = 0;
    for (size_t i = 0; i + 1 < matcher->masks.count; i++) {
        const TagMasks *masks = &matcher->masks.items[i];
        uint64_t bits = masks->of[shape->tags[0]];
        for (uint32_t offset = 1; offset < shape->length; offset++) {
            Tag tag = shape->tags[offset];
            bits &= masks[0].of[tag] >> offset | masks[1].of[tag] << (MASK_BITS - offset);
        }
        count += list_bits(bits, (uint32_t)(i * MASK_BITS), starts + count);
    }
    return count;
}

/* Whether the consequent that ends the match at `start` also stands just before it. */
static bool is_echo(const MweMatcher *matcher, const MweShape *shape, bool lemmatize,
                    uint32_t start) {
    uint32_t length = shape->consequent_length;
    bool same = start >= length;
    for (uint32_t i = 0; i < length && same; i++) {
        const Word *left = &matcher->entries[matcher->words[start - length + i]];
        const Word *right = &matcher->entries[matcher->words[start + shape->length - length + i]];
        same = (lemmatize ? left->lemma == right->lemma : left->form == right->form) &&
               left->tag == right->tag;
    }
    return same;
}

static size_t drop_echoes(const MweMatcher *matcher, const MweShape *shape, bool lemmatize,
                          uint32_t *starts, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        starts[kept] = starts[i];
        kept += !is_echo(matcher, shape, lemmatize, starts[i]);
    }
    return kept;
}

/* Describes `count` new matches, whose starts are known, a place of the key at a time. */
static void add_matches(MweMatcher *matcher, const MweSearch *search, const MweShape *shape,
                        size_t count) {
    size_t stride = search->width + 1;
    const Word *entries = matcher->entries;
    const uint32_t *starts = matcher->starts.items + matcher->count;
    uint32_t *records = matcher->records.items + matcher->count * stride;
    for (size_t place = 0; place < search->width; place++) {
        int offset = shape->offsets[place];
        bool by_lemma = search->pattern.lemmatize && place >= search->pattern.antecedent.count;
        for (size_t i = 0; i < count; i++) {
            const Word *word =
                &entries[offset < 0 ? SENTENCE_END : matcher->words[starts[i] + (uint32_t)offset]];
            records[i * stride + place] = by_lemma ? word->lemma : word->form;
        }
    }
    for (size_t i = 0; i < count; i++) {
        records[i * stride + search->width] = shape->antecedent_first;
        matcher->ends.items[matcher->count + i] = starts[i] + shape->length;
    }
    matcher->count += count;
}

void mwe_matcher_find(MweMatcher *matcher, const MweSearch *search, Error *error) {
    matcher->count = 0;
    /* In each direction, no two shapes begin at the same word. */
    size_t most = 2 * matcher->masks.count * MASK_BITS;
    if (failed(error) || !VECTOR_RESERVE(&matcher->starts, most, error) ||
        !VECTOR_RESERVE(&matcher->ends, most, error) ||
        !VECTOR_RESERVE(&matcher->records, most * (search->width + 1), error)) {
        return;
    }
    for (size_t i = 0; i < search->shapes.count; i++) {
        const MweShape *shape = &search->shapes.items[i];
        uint32_t *starts = matcher->starts.items + matcher->count;
        size_t count = find_shape(matcher, shape, starts);
        if (shape->antecedent_first && search->pattern.position == MWE_BOTH) {
            count = drop_echoes(matcher, shape, search->pattern.lemmatize, starts, count);
        }
        add_matches(matcher, search, shape, count);
    }
}

void mwe_matcher_free(MweMatcher *matcher) {
    VECTOR_FREE(&matcher->masks);
    VECTOR_FREE(&matcher->starts);
    VECTOR_FREE(&matcher->ends);
    VECTOR_FREE(&matcher->records);
}
