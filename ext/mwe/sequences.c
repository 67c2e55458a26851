#include "mwe/sequences.h"

#include <assert.h>

enum { TAG_BITS = 4 };

void mwe_text_set(MweText *text, const Vocabulary *vocabulary, const WordNumber *words,
                  size_t count, Error *error) {
    text->count = 0;
    if (!VECTOR_RESERVE(&text->forms, count + 1, error) ||
        !VECTOR_RESERVE(&text->lemmas, count + 1, error) ||
        !VECTOR_RESERVE(&text->windows, count + 1, error)) {
        return;
    }
    uint32_t window = 0;
    for (size_t i = 0; i < count; i++) {
        const Word *word = &vocabulary->words.items[words[i]];
        window = window << TAG_BITS | word->tag;
        text->forms.items[i] = word->form;
        text->lemmas.items[i] = word->lemma;
        text->windows.items[i] = window;
    }
    text->count = count;
}

void mwe_text_free(MweText *text) {
    VECTOR_FREE(&text->forms);
    VECTOR_FREE(&text->lemmas);
    VECTOR_FREE(&text->windows);
}

static MweShape extended(MweShape shape, Tag tag) {
    return (MweShape){shape.window << TAG_BITS | tag, shape.length + 1};
}

/* Adds every way to finish `shape` with the tags from `next` on. */
static void add_shapes(MweSequences *sequences, MweShape shape, size_t next) {
    const MweTags *tags = &sequences->tags;
    if (next == tags->count) {
        assert(sequences->shape_count < COUNT_OF(sequences->shapes));
        sequences->shapes[sequences->shape_count++] = shape;
        return;
    }
    add_shapes(sequences, extended(shape, tags->tags[next]), next + 1);
    if (next + 1 < tags->count && tags->tags[next] == TAG_PREP && tags->tags[next + 1] == TAG_DET) {
        add_shapes(sequences, extended(shape, TAG_PREP_DET), next + 2);
    }
}

MweSequences mwe_sequences_new(MweTags tags, bool lemmatize, const Vocabulary *vocabulary,
                               Error *error) {
    size_t spellings = symbols_count(&vocabulary->spellings);
    MweSequences sequences = {
        .tags = tags, .lemmatize = lemmatize, .first_long = (Sequence)spellings};
    add_shapes(&sequences, (MweShape){0}, 0);
    sequences.counts.items = memory_new(spellings, sizeof *sequences.counts.items, error);
    sequences.counts.count = sequences.counts.capacity = failed(error) ? 0 : spellings;
    return sequences;
}

static Sequence lengthen(MweSequences *sequences, Sequence prefix, Symbol word, Error *error) {
    uint64_t *number = map_put(&sequences->numbers, mwe_key(prefix, word), error);
    if (!number) {
        return 0;
    }
    if (!*number && VECTOR_PUSH(&sequences->nodes, error, (MweNode){prefix, word, 0}) &&
        VECTOR_PUSH(&sequences->counts, error, 0)) {
        *number = sequences->counts.count - 1;
    }
    return (Sequence)*number;
}

/* Whether a word matches cannot be predicted, so this writes every span and keeps some. */
static size_t find_shape(const MweText *text, MweShape shape, MweSpan *spans) {
    uint32_t mask = (1U << (TAG_BITS * shape.length)) - 1;
    const uint32_t *windows = text->windows.items;
    size_t count = 0;
    for (size_t end = shape.length; end <= text->count; end++) {
        spans[count].end = (uint32_t)end;
        count += (windows[end - 1] & mask) == shape.window;
    }
    return count;
}

/* A word at a time across all the spans, so that the keys ahead are known. */
static void number_spans(MweSequences *sequences, const Symbol *spellings, MweSpan *spans,
                         size_t count, uint32_t length, Error *error) {
    for (size_t i = 0; i < count; i++) {
        spans[i].start = spans[i].end - length;
        spans[i].sequence = spellings[spans[i].start];
    }
    for (uint32_t offset = 1; offset < length; offset++) {
        for (size_t i = 0; i < count; i++) {
            if (i + MWE_PREFETCH_DISTANCE < count) {
                const MweSpan *later = &spans[i + MWE_PREFETCH_DISTANCE];
                map_prefetch(&sequences->numbers,
                             mwe_key(later->sequence, spellings[later->start + offset]));
            }
            spans[i].sequence =
                lengthen(sequences, spans[i].sequence, spellings[spans[i].start + offset], error);
        }
    }
}

void mwe_sequences_find(MweSequences *sequences, const MweText *text, Error *error) {
    sequences->spans.count = 0;
    /* No two shapes end at the same word. */
    if (!VECTOR_RESERVE(&sequences->spans, text->count + 1, error)) {
        return;
    }
    const Symbol *spellings = sequences->lemmatize ? text->lemmas.items : text->forms.items;
    for (size_t i = 0; i < sequences->shape_count; i++) {
        MweSpan *spans = sequences->spans.items + sequences->spans.count;
        size_t count = find_shape(text, sequences->shapes[i], spans);
        number_spans(sequences, spellings, spans, count, sequences->shapes[i].length, error);
        sequences->spans.count += count;
    }
}

void mwe_sequences_count(MweSequences *sequences, const MweText *text) {
    for (size_t i = 0; i < sequences->spans.count; i++) {
        const MweSpan *span = &sequences->spans.items[i];
        if (sequences->counts.items[span->sequence]++ == 0 && span->end - span->start > 1) {
            sequences->nodes.items[span->sequence - sequences->first_long].window =
                text->windows.items[span->end - 1];
        }
    }
}

static void add_spellings(const MweSequences *sequences, Sequence sequence, MweWords *words) {
    if (sequence >= sequences->first_long) {
        const MweNode *node = &sequences->nodes.items[sequence - sequences->first_long];
        add_spellings(sequences, node->prefix, words);
        sequence = node->last;
    }
    words->spellings[words->count++] = sequence;
}

MweWords mwe_sequence_words(const MweSequences *sequences, Sequence sequence) {
    MweWords words = {0};
    add_spellings(sequences, sequence, &words);
    /* The shortest shape is the last. */
    uint32_t window = words.count == 1
                          ? sequences->shapes[sequences->shape_count - 1].window
                          : sequences->nodes.items[sequence - sequences->first_long].window;
    for (size_t i = words.count; i-- > 0; window >>= TAG_BITS) {
        words.tags[i] = window % (1U << TAG_BITS);
    }
    return words;
}

void mwe_sequences_free(MweSequences *sequences) {
    map_free(&sequences->numbers);
    VECTOR_FREE(&sequences->nodes);
    VECTOR_FREE(&sequences->counts);
    VECTOR_FREE(&sequences->spans);
}
