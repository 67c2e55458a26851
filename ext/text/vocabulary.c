#include "text/vocabulary.h"

#include "base/strings.h"
#include "text/normalize.h"

Vocabulary vocabulary_new(Error *error) {
    Vocabulary vocabulary = {0};
    Symbol empty = symbols_add(&vocabulary.spellings, "", 0, error);
    for (int mark = 0; mark < FIRST_WORD; mark++) {
        VECTOR_PUSH(&vocabulary.words, error, (Word){empty, empty, TAG_PUNCT, 0});
    }
    return vocabulary;
}

WordNumber vocabulary_add(Vocabulary *vocabulary, const char *form, const char *lemma, Tag tag,
                          Error *error) {
    Symbols *spellings = &vocabulary->spellings;
    Word word = {.form = symbols_add(spellings, form, strlen(form), error), .tag = tag};
    word.lemma =
        text_equal(form, lemma) ? word.form : symbols_add(spellings, lemma, strlen(lemma), error);
    while (!failed(error) && vocabulary->last_by_form.count <= word.form) {
        VECTOR_PUSH(&vocabulary->last_by_form, error, 0);
    }
    if (failed(error)) {
        return SENTENCE_END;
    }
    WordNumber *last = &vocabulary->last_by_form.items[word.form];
    for (WordNumber number = *last; number; number = vocabulary->words.items[number].same_form) {
        const Word *known = &vocabulary->words.items[number];
        if (known->lemma == word.lemma && known->tag == tag) {
            return number;
        }
    }
    word.same_form = *last;
    if (!VECTOR_PUSH(&vocabulary->words, error, word)) {
        return SENTENCE_END;
    }
    *last = (WordNumber)vocabulary->words.count - 1;
    return *last;
}

static bool needs_space(const char *left, const char *right) {
    return !text_is_elision(left, strlen(left)) && !text_equal(left, "-") &&
           !text_equal(right, "-") && !strchr("([", left[0]) && !strchr(".,;:!?)]", right[0]);
}

void word_write(const char *previous, const char *form, Buffer *text, Error *error) {
    if (previous && needs_space(previous, form)) {
        buffer_add_char(text, ' ', error);
    }
    buffer_add_text(text, form, error);
}

void words_write(const Vocabulary *vocabulary, const WordNumber *words, size_t count, Buffer *text,
                 Error *error) {
    for (size_t i = 0; i < count; i++) {
        word_write(i ? word_form(vocabulary, words[i - 1]) : NULL, word_form(vocabulary, words[i]),
                   text, error);
    }
}

void vocabulary_free(Vocabulary *vocabulary) {
    symbols_free(&vocabulary->spellings);
    VECTOR_FREE(&vocabulary->words);
    VECTOR_FREE(&vocabulary->last_by_form);
}
