#include "mwe/search.h"

/* A bit for each place where PREP DET begins. */
static unsigned contractible_places(const MweTags *side) {
    unsigned places = 0;
    for (unsigned i = 0; i + 1 < side->count; i++) {
        places |= (unsigned)(side->tags[i] == TAG_PREP && side->tags[i + 1] == TAG_DET) << i;
    }
    return places;
}

/* Returns the number of words added. */
static uint32_t add_side(MweShape *shape, const MweTags *side, unsigned contracted, int *offsets) {
    uint32_t first = shape->length;
    for (unsigned i = 0; i < side->count; i++) {
        bool is_contraction = (contracted >> i) & 1U;
        offsets[i] = (int)shape->length;
        shape->tags[shape->length++] = is_contraction ? TAG_PREP_DET : side->tags[i];
        if (is_contraction) {
            offsets[++i] = -1;
        }
    }
    return shape->length - first;
}

static MweShape shape_of(const MwePattern *pattern, unsigned contracted, bool antecedent_first) {
    MweShape shape = {.antecedent_first = antecedent_first};
    size_t split = pattern->antecedent.count;
    if (antecedent_first) {
        add_side(&shape, &pattern->antecedent, contracted, shape.offsets);
    }
    shape.consequent_length =
        add_side(&shape, &pattern->consequent, contracted >> split, shape.offsets + split);
    if (!antecedent_first) {
        add_side(&shape, &pattern->antecedent, contracted, shape.offsets);
    }
    return shape;
}

MweSearch mwe_search_new(MwePattern pattern, Arena *arena, Error *error) {
    MweSearch search = {pattern, pattern.antecedent.count + pattern.consequent.count, {0}};
    unsigned places = contractible_places(&pattern.antecedent) |
                      contractible_places(&pattern.consequent) << pattern.antecedent.count;
    for (unsigned contracted = 0; contracted <= places; contracted++) {
        if (contracted & ~places) {
            continue;
        }
        if (pattern.position & MWE_BACKWARD) {
            ARENA_PUSH(arena, &search.shapes, error, shape_of(&pattern, contracted, false));
        }
        if (pattern.position & MWE_FORWARD) {
            ARENA_PUSH(arena, &search.shapes, error, shape_of(&pattern, contracted, true));
        }
    }
    return search;
}

MweWords mwe_side_words(const MweTags *side, const Symbol *key) {
    MweWords words = {0};
    for (size_t i = 0; i < side->count; i++) {
        if (key[i] != MWE_NO_WORD) {
            bool is_contraction = i + 1 < side->count && key[i + 1] == MWE_NO_WORD;
            words.spellings[words.count] = key[i];
            words.tags[words.count++] = is_contraction ? TAG_PREP_DET : side->tags[i];
        }
    }
    return words;
}

void mwe_side_write(const Vocabulary *vocabulary, const MweTags *side, const Symbol *key,
                    Buffer *text, Error *error) {
    const Symbols *spellings = &vocabulary->spellings;
    for (size_t i = 0; i < side->count && !failed(error); i++) {
        if (i > 0 && key[i] != MWE_NO_WORD && text->items[text->count - 1] != '\'') {
            buffer_add_char(text, ' ', error);
        }
        buffer_add(text, symbols_text(spellings, key[i]), symbols_length(spellings, key[i]), error);
    }
}
