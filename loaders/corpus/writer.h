/* Collects what a format finds into the pieces, sentences and documents of a CorpusSink. */
#ifndef LUDOLEX_LOADERS_CORPUS_WRITER_H
#define LUDOLEX_LOADERS_CORPUS_WRITER_H

#include "base/buffer.h"
#include "loaders/corpus.h"

/* From the weakest to the strongest. */
typedef enum { GAP_NONE, GAP_SPACE, GAP_LINE, GAP_PARAGRAPH } Gap;

/* Starts as `{.sink = ...}`, and owns memory until writer_free(). */
typedef struct {
    const CorpusSink *sink;
    size_t documents; /* given to the sink so far */

    /* The rest belongs to writer.c. */
    Buffer name, prose;
    bool is_announced, has_prose;
    Gap gap;
    Arena sentence_arena;
    VECTOR(CorpusWord) words;
    VECTOR(WordPart) parts;
} CorpusWriter;

/* Ends the document so far. The sink hears of the new one only if it gets some text. */
void writer_start_document(CorpusWriter *writer, const char *name, size_t length, Error *error);
void writer_end_document(CorpusWriter *writer, Error *error);

/* Adds prose as it is. */
void writer_add_prose(CorpusWriter *writer, const char *text, size_t length, Error *error);

/* Adds prose in which any run of white space counts as one space. */
void writer_add_flowing(CorpusWriter *writer, const char *text, size_t length, Error *error);

/* Of the gaps between two pieces of prose the strongest is written; none is at either end. */
void writer_add_gap(CorpusWriter *writer, Gap gap);

/* The next prose continues the last word: drops a gap in the paragraph, and a hyphen before it. */
void writer_rejoin_word(CorpusWriter *writer);

/* A word needs at least one writer_add_part() before the next word or the sentence's end. */
void writer_add_word(CorpusWriter *writer, const char *form, Error *error);
void writer_add_part(CorpusWriter *writer, WordPart part, Error *error);
void writer_end_sentence(CorpusWriter *writer, Error *error);

void writer_free(CorpusWriter *writer);

#endif
