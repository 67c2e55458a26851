/* The words of an English sentence, spelled the way the grammar expects. */
#ifndef LUDOLEX_ENGLISH_WORDS_H
#define LUDOLEX_ENGLISH_WORDS_H

#include "english/passages.h"

typedef enum { WORD_LETTERS, WORD_DIGITS, WORD_MARK } WordKind;

/* Letters and digits part ("3x3" is three words), hyphens between words go, "n't" is "not", an
 * arrow is "to", a number's sign is spelled out, and brackets and dashes are all "-". A line break
 * is "¶". Other marks but , ; : = ? are dropped. */
typedef struct {
    const char *form; /* lower case */
    const char *stem;
    WordKind kind;
    bool is_capitalised;
    Span span;
} EnglishWord;

typedef VECTOR(EnglishWord) EnglishWords;

/* Not for use by two threads at once. */
typedef struct sb_stemmer Stemmer;

/* NULL exactly when `error` is set. */
Stemmer *stemmer_new(Error *error);
void stemmer_free(Stemmer *stemmer);

/* The stem of a lower-case word, in `arena`. */
const char *stemmer_stem(Stemmer *stemmer, const char *word, Arena *arena, Error *error);

/* Whether it ends in an s that its stem lacks. */
bool english_is_plural(const EnglishWord *word);

/* The word as a noun in the singular, so that "foxes" names the same thing as "fox". */
const char *english_singular(const EnglishWord *word, Arena *arena, Error *error);

/* Appends the passage's words, which live in `arena`, to `words`. */
void english_words(Stemmer *stemmer, Passage passage, EnglishWords *words, Arena *arena,
                   Error *error);

#endif
