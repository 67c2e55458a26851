#include "mwe/matcher.h"

#include <string.h>

static MweSequences *side_for(MweMatcher *matcher, MweTags tags, bool lemmatize, Error *error) {
    for (size_t i = 0; i < matcher->side_count; i++) {
        MweSequences *side = &matcher->sides[i];
        if (side->lemmatize == lemmatize && side->tags.count == tags.count &&
            memcmp(side->tags.tags, tags.tags, tags.count * sizeof *tags.tags) == 0) {
            return side;
        }
    }
    MweSequences *side = &matcher->sides[matcher->side_count++];
    *side = mwe_sequences_new(tags, lemmatize, matcher->vocabulary, error);
    return side;
}

MweMatcher *mwe_matcher_new(const MwePattern *patterns, size_t count, const Vocabulary *vocabulary,
                            Error *error) {
    MweMatcher *matcher = memory_new(1, sizeof *matcher, error);
    if (!matcher) {
        return NULL;
    }
    matcher->vocabulary = vocabulary;
    matcher->patterns = memory_new(count, sizeof *matcher->patterns, error);
    matcher->sides = memory_new(count, 2 * sizeof *matcher->sides, error);
    for (size_t i = 0; i < count && !failed(error); i++) {
        MweSides *sides = &matcher->patterns[matcher->pattern_count++];
        sides->pattern = patterns[i];
        sides->antecedents = side_for(matcher, patterns[i].antecedent, false, error);
        sides->consequents =
            side_for(matcher, patterns[i].consequent, patterns[i].lemmatize, error);
    }
    if (failed(error)) {
        mwe_matcher_free(matcher);
        return NULL;
    }
    return matcher;
}

void mwe_matcher_read(MweMatcher *matcher, const WordNumber *words, size_t count, Error *error) {
    mwe_text_set(&matcher->text, matcher->vocabulary, words, count, error);
    for (size_t i = 0; i < matcher->side_count && !failed(error); i++) {
        mwe_sequences_find(&matcher->sides[i], &matcher->text, error);
    }
}

/* Only the positions that the pattern allows are filled in. */
static void index_consequents(MweMatcher *matcher, const MweSides *sides) {
    size_t bytes = (matcher->text.count + 1) * sizeof(uint32_t);
    memset(matcher->starting.items, 0, bytes);
    memset(matcher->ending.items, 0, bytes);
    for (uint32_t i = 0; i < sides->consequents->spans.count; i++) {
        const MweSpan *span = &sides->consequents->spans.items[i];
        matcher->starting.items[span->start] = sides->pattern.position & MWE_FORWARD ? i + 1 : 0;
        matcher->ending.items[span->end] = sides->pattern.position & MWE_BACKWARD ? i + 1 : 0;
    }
}

static void match_antecedent(MweMatcher *matcher, MweSpan antecedent, const MweSpan *consequents) {
    uint32_t before = matcher->ending.items[antecedent.start];
    uint32_t after = matcher->starting.items[antecedent.end];
    Sequence matched = 0;
    if (before) {
        const MweSpan *left = &consequents[before - 1];
        matched = left->sequence;
        matcher->matches.items[matcher->matches.count++] =
            (MweMatch){antecedent.sequence, left->sequence, left->start, antecedent.end, false};
    }
    if (after && consequents[after - 1].sequence != matched) {
        const MweSpan *right = &consequents[after - 1];
        matcher->matches.items[matcher->matches.count++] =
            (MweMatch){antecedent.sequence, right->sequence, antecedent.start, right->end, true};
    }
}

void mwe_matcher_match(MweMatcher *matcher, size_t pattern, Error *error) {
    const MweSides *sides = &matcher->patterns[pattern];
    size_t count = sides->antecedents->spans.count;
    matcher->matches.count = 0;
    if (failed(error) || !VECTOR_RESERVE(&matcher->matches, 2 * count + 1, error) ||
        !VECTOR_RESERVE(&matcher->starting, matcher->text.count + 1, error) ||
        !VECTOR_RESERVE(&matcher->ending, matcher->text.count + 1, error)) {
        return;
    }
    index_consequents(matcher, sides);
    for (size_t i = 0; i < count; i++) {
        match_antecedent(matcher, sides->antecedents->spans.items[i],
                         sides->consequents->spans.items);
    }
}

void mwe_words_write(const Vocabulary *vocabulary, MweWords words, Buffer *text, Error *error) {
    for (size_t i = 0; i < words.count && !failed(error); i++) {
        if (i > 0 && text->count && text->items[text->count - 1] != '\'') {
            buffer_add_char(text, ' ', error);
        }
        buffer_add_text(text, symbols_text(&vocabulary->spellings, words.spellings[i]), error);
    }
}

void mwe_matcher_free(MweMatcher *matcher) {
    if (!matcher) {
        return;
    }
    for (size_t i = 0; i < matcher->side_count; i++) {
        mwe_sequences_free(&matcher->sides[i]);
    }
    free(matcher->sides);
    free(matcher->patterns);
    mwe_text_free(&matcher->text);
    VECTOR_FREE(&matcher->starting);
    VECTOR_FREE(&matcher->ending);
    VECTOR_FREE(&matcher->matches);
    free(matcher);
}
