#include "text/cues.h"

#include <math.h>
#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"

enum { LONGEST_ENDING = 5, LONGEST_BEGINNING = 3, LONG_WORD = 10 };

/* The kinds of feature of a word. Those of a context are numbered after them, by their order. */
enum { FORM, ENDING, BEGINNING, LENGTH, CLASSES, READING, LEMMA, READING_ENDING, FIRST_CONTEXT };

static inline Feature feature(uint64_t kind, uint32_t first, uint32_t second) {
    return hash_number(((uint64_t)first << 32U | second) + kind * 0x9E3779B97F4A7C15U) >> 1U;
}

static uint32_t hash_text(const char *text, size_t length) {
    return (uint32_t)hash_bytes(text, length);
}

static uint32_t hash_ending(const char *form, size_t length, size_t letters) {
    size_t start = length;
    for (; letters > 0 && start > 0; letters--) {
        start = utf8_floor(form, start - 1);
    }
    return hash_text(form + start, length - start);
}

static uint32_t hash_classes(const Language *language, const Readings *readings) {
    uint32_t sum = readings->origin;
    for (size_t i = 0; i < readings->count; i++) {
        sum += language->classes[readings->items[i].word_class].name_hash;
    }
    return sum;
}

/* A lexicon often lacks a reading, so only function words and punctuation are held to theirs. */
static TagSet possible_tags(const Language *language, const Readings *readings) {
    TagSet tags = 0;
    for (size_t i = 0; i < readings->count; i++) {
        tags |= tag_set_of(language->classes[readings->items[i].word_class].tag);
    }
    TagSet open = tag_set_of(TAG_COUNT) - 1 - tag_set_of(TAG_PUNCT) - tag_set_of(TAG_PREP_DET);
    return readings->origin == READINGS_SETTLED ? tags : tags | open;
}

Traits traits_of(const Language *language, const char *form, const Readings *readings) {
    size_t length = strlen(form);
    return (Traits){.form = hash_text(form, length),
                    .ending = hash_ending(form, length, 3),
                    .last_letter = hash_ending(form, length, 1),
                    .classes = hash_classes(language, readings),
                    .tags = possible_tags(language, readings)};
}

static void add(Features *features, uint64_t kind, uint32_t first, uint32_t second) {
    features->items[features->count++] = feature(kind, first, second);
}

void features_of_word(const Language *language, const char *form, const Readings *readings,
                      Features *features) {
    _Static_assert(LONGEST_ENDING + 5 + 2 * MOST_READINGS <= MOST_FEATURES, "all have room");
    size_t length = strlen(form);
    uint32_t classes = hash_classes(language, readings);
    features->count = 0;
    add(features, FORM, hash_text(form, length), 0);
    add(features, CLASSES, classes, 0);
    add(features, READING_ENDING, classes, hash_ending(form, length, 2));
    add(features, LENGTH, length < LONG_WORD ? (uint32_t)length : LONG_WORD, readings->origin);
    add(features, BEGINNING,
        hash_text(form, length < LONGEST_BEGINNING ? length : LONGEST_BEGINNING), 0);
    for (uint32_t letters = 1; letters <= LONGEST_ENDING; letters++) {
        add(features, ENDING, hash_ending(form, length, letters), letters);
    }
    for (size_t i = 0; i < readings->count; i++) {
        const Reading *reading = &readings->items[i];
        const WordClass *word_class = &language->classes[reading->word_class];
        /* The weight says how rare a verb is beside the other readings. */
        uint32_t rarity = (uint32_t)fminf(fmaxf(0.5F - reading->weight, 0), 9);
        add(features, READING, word_class->name_hash, rarity << 2U | readings->origin);
        add(features, LEMMA, hash_text(reading->lemma, strlen(reading->lemma)), word_class->tag);
    }
}

void features_of_context(const Cue *cue, Features *features) {
    const Traits *word = &cue->traits;
    const Traits *left = &cue[-1].traits;
    const Traits *right = &cue[1].traits;
    uint32_t history = cue[-2].tag * TAG_COUNT + cue[-1].tag;
    uint32_t agrees =
        (word->last_letter == left->last_letter) * 2U + (word->last_letter == right->last_letter);
    const uint32_t answers[][2] = {
        {cue->ruled, word->classes},
        {history, cue->ruled},
        {cue[-1].ruled + cue[-1].tag, word->classes},
        {cue[1].ruled, word->classes},
        {cue[1].ruled, cue[2].ruled},
        {cue[-1].tag, right->classes},
        {left->form, 0},
        {right->form, 0},
        {left->form, word->last_letter},
        {word->form, cue[-1].tag},
        {word->form, cue[1].ruled},
        {left->last_letter + cue[-1].tag, word->last_letter},
        {right->ending, 0},
        {cue[-2].ruled, cue[-1].ruled},
        {(agrees * TAG_COUNT + cue[-1].tag) * TAG_COUNT + cue[1].tag, cue->ruled},
        {word->ending, cue[-1].tag},
    };
    features->count = COUNT_OF(answers);
#pragma GCC unroll 16
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        features->items[i] = feature(FIRST_CONTEXT + i, answers[i][0], answers[i][1]);
    }
}
