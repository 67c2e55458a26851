#include "text/corpus_blobs.h"

#include "text/packing.h"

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

void vocabulary_unpack(Vocabulary *vocabulary, const void *blob, size_t length,
                       WordNumbers *numbering, Error *error) {
    for (WordNumber mark = (WordNumber)numbering->count; mark < FIRST_WORD; mark++) {
        VECTOR_PUSH(numbering, error, mark);
    }
    Unpacker unpacker = unpacker_new(blob, length);
    while (unpacker_has_more(&unpacker) && !failed(error)) {
        uint32_t tag = unpack_number(&unpacker);
        const char *form = unpack_text(&unpacker);
        const char *lemma = unpack_text(&unpacker);
        if (unpacker.damaged || tag >= TAG_COUNT || !*form) {
            corpus_report_damage(error);
            return;
        }
        WordNumber number = vocabulary_add(vocabulary, form, *lemma ? lemma : form, tag, error);
        VECTOR_PUSH(numbering, error, number);
    }
}

void block_pack(const WordNumber *words, size_t count, Buffer *blob, Error *error) {
    for (size_t i = 0; i < count; i++) {
        pack_number(blob, words[i], error);
    }
}

void block_unpack(const void *blob, size_t length, const WordNumbers *numbering, WordNumbers *words,
                  Error *error) {
    words->count = 0;
    if (failed(error) || !VECTOR_RESERVE(words, length + 1, error)) {
        return;
    }
    size_t count = 0;
    Unpacker unpacker = unpacker_new(blob, length);
    while (unpacker_has_more(&unpacker)) {
        uint32_t stored = unpack_number(&unpacker);
        if (stored >= numbering->count) {
            corpus_report_damage(error);
            return;
        }
        words->items[count++] = numbering->items[stored];
    }
    /* Readers rely on a mark to end the last sentence. */
    if (unpacker.damaged || count == 0 || words->items[count - 1] >= FIRST_WORD) {
        corpus_report_damage(error);
        return;
    }
    words->count = count;
}
