#include "text/corpus_blobs.h"

void corpus_report_damage(Error *error) {
    error_set(error, "the stored corpus is damaged; load it again");
}

void vocabulary_pack(const Vocabulary *vocabulary, WordNumber first, WordNumber end, Buffer *blob,
                     Error *error) {
    for (WordNumber number = first; number < end; number++) {
        const Word *word = &vocabulary->words.items[number];
        pack_number(blob, word->tag, error);
        pack_text(blob, word_form(vocabulary, number), error);
        pack_text(blob, word->lemma == word->form ? "" : word_lemma(vocabulary, number), error);
    }
}

bool stored_word_next(Unpacker *part, StoredWord *word, Error *error) {
    if (!unpacker_has_more(part) || failed(error)) {
        return false;
    }
    uint32_t tag = unpack_number(part);
    const char *form = unpack_text(part);
    const char *lemma = unpack_text(part);
    if (part->damaged || tag >= TAG_COUNT || !*form) {
        corpus_report_damage(error);
        return false;
    }
    *word = (StoredWord){form, *lemma ? lemma : form, tag};
    return true;
}

void vocabulary_unpack(Vocabulary *vocabulary, const void *blob, size_t length,
                       Numbering *numbering, Error *error) {
    for (WordNumber mark = (WordNumber)numbering->count; mark < FIRST_WORD; mark++) {
        VECTOR_PUSH(numbering, error, mark);
    }
    Unpacker unpacker = unpacker_new(blob, length);
    for (StoredWord word; stored_word_next(&unpacker, &word, error);) {
        WordNumber number = vocabulary_add(vocabulary, word.form, word.lemma, word.tag, error);
        numbering->is_renumbered |= number != numbering->count;
        VECTOR_PUSH(numbering, error, number);
    }
}

void block_pack(const WordNumber *words, size_t count, Buffer *blob, Error *error) {
    for (size_t i = 0; i < count; i++) {
        pack_number(blob, words[i], error);
    }
}

/* Where each number ends, as an offset past its last byte. Returns how many there are. */
static size_t find_ends(const uint8_t *bytes, size_t length, uint32_t *ends) {
    size_t count = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < length; i++) {
        ends[count] = (uint32_t)i + 1;
        count += bytes[i] < 0x80U;
    }
    return count;
}

/* A number of one to four bytes, from where four can be read. */
static inline uint32_t short_number(const uint8_t *bytes, uint32_t size) {
    static const uint32_t MASKS[] = {0, 0x7F, 0x7F7F, 0x7F7F7F, 0x7F7F7F7F};
    uint32_t bits =
        bytes[0] | (uint32_t)bytes[1] << 8U | (uint32_t)bytes[2] << 16U | (uint32_t)bytes[3] << 24U;
    bits &= MASKS[size];
    bits = (bits & 0x007F007FU) | (bits & 0x7F007F00U) >> 1U;
    return (bits & 0x3FFFU) | (bits >> 16U) << 14U;
}

/* Replaces each end with its number, which must be below `limit`. The sizes cannot be predicted, so
 * nothing branches on them. */
static bool read_numbers(const uint8_t *bytes, size_t length, size_t limit, uint32_t *ends,
                         size_t count) {
    uint32_t start = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t size = ends[i] - start;
        size_t stored = 0;
        if (__builtin_expect(size <= 4 && start + 4 <= length, true)) {
            stored = short_number(bytes + start, size);
        } else {
            Unpacker unpacker = unpacker_new(bytes + start, size);
            stored = unpack_number(&unpacker);
            stored = unpacker.damaged ? limit : stored;
        }
        if (stored >= limit) {
            return false;
        }
        start += size;
        ends[i] = (uint32_t)stored;
    }
    return start == length;
}

void block_unpack(const void *blob, size_t length, const Numbering *numbering, WordNumbers *words,
                  Error *error) {
    words->count = 0;
    if (failed(error) || !VECTOR_RESERVE(words, length + 1, error)) {
        return;
    }
    size_t count = find_ends(blob, length, words->items);
    /* Readers rely on a mark to end the last sentence. */
    if (count == 0 || !read_numbers(blob, length, numbering->count, words->items, count) ||
        words->items[count - 1] >= FIRST_WORD) {
        corpus_report_damage(error);
        return;
    }
    words->count = count;
    for (size_t i = 0; numbering->is_renumbered && i < count; i++) {
        words->items[i] = numbering->items[words->items[i]];
    }
}
