/* Lexicons: rows of form, lemma and tag (as in Morph-it!), or of form and frequency. */
#ifndef LUDOLEX_LOADERS_LEXICON_H
#define LUDOLEX_LOADERS_LEXICON_H

#include "loaders/input.h"

/* Trimmed but not normalised. The texts last until the callback returns. */
typedef struct {
    const char *form;
    const char *lemma, *tag; /* both NULL in a frequency list; the tag is the file's own */
    int64_t frequency;       /* 0 when not given */
} LexiconRow;

typedef struct {
    void (*row)(void *context, const LexiconRow *row, Error *error);
    void *context;
} LexiconSink;

/* An input without any row is an error. */
void lexicon_read(const Input *input, const LexiconSink *sink, Error *error);

#endif
