/* Gives each distinct form, lemma and tag a number, so that a text is an array of numbers. */
#ifndef LUDOLEX_TEXT_VOCABULARY_H
#define LUDOLEX_TEXT_VOCABULARY_H

#include "base/buffer.h"
#include "base/symbols.h"
#include "text/tag.h"

typedef uint32_t WordNumber;
typedef VECTOR(WordNumber) WordNumbers;

/* Two marks come before the words. Both read as punctuation with an empty form. */
enum { SENTENCE_END, DOCUMENT_END, FIRST_WORD };

typedef struct {
    Symbol form, lemma; /* in the vocabulary's `spellings` */
    Tag tag;
    WordNumber same_form; /* the word before it that has this form, or 0 */
} Word;

/* Owns everything until vocabulary_free(). */
typedef struct {
    Symbols spellings;
    VECTOR(Word) words;       /* by number */
    WordNumbers last_by_form; /* by symbol */
} Vocabulary;

/* Holds the two marks, unless `error` is set. */
Vocabulary vocabulary_new(Error *error);

/* The word's number, new if need be; SENTENCE_END once `error` is set. */
WordNumber vocabulary_add(Vocabulary *vocabulary, const char *form, const char *lemma, Tag tag,
                          Error *error);

static inline const char *word_form(const Vocabulary *vocabulary, WordNumber word) {
    return symbols_text(&vocabulary->spellings, vocabulary->words.items[word].form);
}

static inline const char *word_lemma(const Vocabulary *vocabulary, WordNumber word) {
    return symbols_text(&vocabulary->spellings, vocabulary->words.items[word].lemma);
}

static inline Tag word_tag(const Vocabulary *vocabulary, WordNumber word) {
    return vocabulary->words.items[word].tag;
}

/* Adds a form to `text`, spaced as it would be written after `previous`, which may be NULL. */
void word_write(const char *previous, const char *form, Buffer *text, Error *error);

/* The same for the forms of `count` words. */
void words_write(const Vocabulary *vocabulary, const WordNumber *words, size_t count, Buffer *text,
                 Error *error);

void vocabulary_free(Vocabulary *vocabulary);

#endif
