/* What a token may be, out of context: from the lexicon, its clitics, its ending and its case. */
#ifndef LUDOLEX_TEXT_READINGS_H
#define LUDOLEX_TEXT_READINGS_H

#include "text/language.h"
#include "text/tokens.h"

typedef struct {
    const char *class_name, *lemma;
    double weight;
    int64_t form_frequency, lemma_frequency; /* 0 when unknown */
    bool settled; /* the form has the listed readings alone, however it is capitalised */
} LexiconEntry;

typedef VECTOR(LexiconEntry) LexiconEntries;

typedef struct {
    /* The entries of a normalised form, in `arena` and always in the same order. */
    LexiconEntries (*look_up)(void *context, const char *form, Arena *arena, Error *error);
    void *context;
} Lexicon;

typedef enum {
    CASE_LOWER,
    CASE_OPENING, /* a capital where any word would have one */
    CASE_CAPITAL,
} LetterCase;

typedef struct {
    ClassNumber word_class;
    const char *lemma;
    float weight;
} Reading;

enum { MOST_READINGS = 8 };

typedef enum {
    READINGS_SETTLED, /* a function word's, a number's or a punctuation mark's */
    READINGS_LISTED,  /* in the lexicon */
    READINGS_GUESSED,
} ReadingsOrigin;

/* At most one for each class. */
typedef struct {
    Reading items[MOST_READINGS];
    size_t count;
    ReadingsOrigin origin;
} Readings;

/* At least one reading, unless `error` is set. Lemmas are in `arena`, or are `form` itself. */
Readings readings_of(const Language *language, const Lexicon *lexicon, const char *form,
                     TokenKind kind, LetterCase letter_case, Arena *arena, Error *error);

/* A reading with a tag that none of the form's own has. Its lemma is guessed from the ending, and
 * is in `arena` or is `form` itself. */
Reading reading_with_tag(const Language *language, const char *form, Tag tag, Arena *arena,
                         Error *error);

#endif
