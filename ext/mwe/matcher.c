#include "mwe/matcher.h"

enum { MASK_BITS = 64, TAG_BITS = 4, LANE_BITS = MASK_BITS / TAG_BITS };

/* Each of a tag's four bits, at the foot of its own 16-bit lane. */
static inline uint64_t spread(Tag tag) {
    return (tag * 0x200040008001U) & 0x1000100010001U;
}

/* Gathers each bit of the tags into a plane, and derives the masks from those. Setting a bit in the
 * tag's mask would be simpler, but a store whose address waits for a cache miss holds up the loads
 * after it. */
static TagMasks masks_of(const Word *entries, const WordNumber *words, size_t count) {
    uint64_t planes[TAG_BITS] = {0};
    for (size_t first = 0; first < count; first += LANE_BITS) {
        uint64_t lanes = 0;
        for (size_t i = count - first < LANE_BITS ? count : first + LANE_BITS; i-- > first;) {
            lanes = lanes << 1U | spread(entries[words[i]].tag);
        }
#pragma GCC unroll 4
        for (size_t bit = 0; bit < TAG_BITS; bit++) {
            planes[bit] |= (uint64_t)(uint16_t)(lanes >> bit * LANE_BITS) << first;
        }
    }
    TagMasks masks;
#pragma GCC unroll 16
    for (unsigned tag = 0; tag < TAG_COUNT; tag++) {
        masks.of[tag] = UINT64_MAX >> (MASK_BITS - count);
#pragma GCC unroll 4
        for (unsigned bit = 0; bit < TAG_BITS; bit++) {
            masks.of[tag] &= (tag >> bit) & 1U ? planes[bit] : ~planes[bit];
        }
    }
    return masks;
}

void mwe_matcher_read(MweMatcher *matcher, const Vocabulary *vocabulary, const WordNumber *words,
                      size_t count, Error *error) {
    matcher->masks.count = 0;
    if (!VECTOR_RESERVE(&matcher->masks, count / MASK_BITS + 2, error)) {
        return;
    }
    matcher->entries = vocabulary->words.items;
    matcher->words = words;
    for (size_t first = 0; first < count; first += MASK_BITS) {
        matcher->masks.items[matcher->masks.count++] = masks_of(
            matcher->entries, words + first, count - first < MASK_BITS ? count - first : MASK_BITS);
    }
    /* A shape looks into the masks after its own, so empty ones end the text. */
    matcher->masks.items[matcher->masks.count++] = (TagMasks){0};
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
        uint32_t *four = places + count;
#pragma GCC unroll 4
        for (int i = 0; i < 4; i++) {
            four[i] = first + (uint32_t)__builtin_ctzll(bits | 1ULL << (MASK_BITS - 1U));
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
        const WordNumber *words = matcher->words + (offset < 0 ? 0 : offset);
        for (size_t i = 0; i < count; i++) {
            const Word *word = &entries[words[starts[i]]];
            records[i * stride + place] = offset < 0 ? MWE_NO_WORD
                                          : by_lemma ? word->lemma
                                                     : word->form;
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
