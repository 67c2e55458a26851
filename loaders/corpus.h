/* Corpora in any supported format, as documents of raw prose or of tagged sentences. Text is valid
 * UTF-8 spelled as in the file, and lasts only until the callback returns. */
#ifndef LUDOLEX_LOADERS_CORPUS_H
#define LUDOLEX_LOADERS_CORPUS_H

#include "loaders/input.h"

/* Each is "" where the corpus gives none. */
typedef struct {
    const char *lemma;
    const char *tag;        /* the universal tag if there is one, else the corpus's finest */
    const char *coarse_tag; /* to fall back on when `tag` is unknown: `F` beside `FS` */
} WordPart;

/* A word as it stands in the text. `della` is one, which in CoNLL-U has two parts. */
typedef struct {
    const char *form;
    const WordPart *parts;
    size_t part_count; /* at least 1 */
} CorpusWord;

typedef struct {
    /* Comes before the first text of each document, so none is empty. `name` is the corpus's own
     * id for it, else the file's name. */
    void (*document)(void *context, const char *name, Error *error);
    /* A terminated piece of at most about 1 MB, with \n for line ends. It ends at a paragraph
     * break where it can, else at a line break, else at a space. */
    void (*prose)(void *context, const char *text, size_t length, Error *error);
    /* At least one word. Tokens without tags come as prose instead. */
    void (*sentence)(void *context, const CorpusWord *words, size_t count, Error *error);
    void *context;
} CorpusSink;

/* An input without any text is an error. */
void corpus_read(const Input *input, const CorpusSink *sink, Error *error);

#endif
