/* Runs a reader and writes down what it gave, as text that a test can compare. */
#ifndef LUDOLEX_TESTS_LOADERS_TRANSCRIPT_H
#define LUDOLEX_TESTS_LOADERS_TRANSCRIPT_H

#include "base/buffer.h"
#include "loaders/input.h"

typedef enum {
    READ_LINES,       /* each line and a \n */
    READ_PROSE,       /* the text */
    READ_CORPUS,      /* `[document]`, prose, and `form/lemma/tag+lemma/tag form/...\n` */
    READ_LIST,        /* `text\n` or `text=weight\n` */
    READ_TITLES,      /* the same */
    READ_DEFINITIONS, /* the same */
    READ_LEXICON,     /* `form/lemma/tag/frequency\n`, with `-` for NULL */
} Reader;

/* Appends to `out`. A document that is named after its file shows only the last part. The JSON
 * parser is SQLite's, as in the extension. */
void transcribe(Reader reader, Input input, Buffer *out, Error *error);

/* An input for a new scratch file. */
Input input_of(const char *name, const char *content);

void assert_reads(Reader reader, Input input, const char *expected);
void assert_refuses(Reader reader, Input input, const char *part_of_message);

/* Fails each allocation of the read in turn: it must say so, or give what it usually does. */
void assert_read_survives_allocation_failures(Reader reader, Input input);

#endif
