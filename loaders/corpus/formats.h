/* The formats that hold running text: how each is recognised, and how it is read. */
#ifndef LUDOLEX_LOADERS_CORPUS_FORMATS_H
#define LUDOLEX_LOADERS_CORPUS_FORMATS_H

#include "loaders/corpus/writer.h"
#include "loaders/io/text_file.h"

typedef struct {
    const char *name;                     /* for the option `format` */
    bool (*detect)(const TextFile *file); /* NULL: only when asked for by name */
    void (*read)(TextFile *file, CorpusWriter *writer, Error *error);
} TextFormat;

/* Reads each file in the format that the input names, or else in the first that detects it, or
 * else in the last. A file in which that finds no text is an error. */
void read_in_formats(const Input *input, const TextFormat *formats, size_t format_count,
                     const CorpusSink *sink, Error *error);

void read_plain_text(TextFile *file, CorpusWriter *writer, Error *error);

bool looks_like_markdown(const TextFile *file);
void read_markdown(TextFile *file, CorpusWriter *writer, Error *error);

/* Their detectors are in markup/markup.h. */
void read_html_prose(TextFile *file, CorpusWriter *writer, Error *error);
void read_xml_prose(TextFile *file, CorpusWriter *writer, Error *error);

bool looks_like_conll(const TextFile *file);
void read_conll(TextFile *file, CorpusWriter *writer, Error *error);

bool looks_like_vertical(const TextFile *file);
void read_vertical(TextFile *file, CorpusWriter *writer, Error *error);

bool looks_like_paisa(const TextFile *file);
void read_paisa(TextFile *file, CorpusWriter *writer, Error *error);

#endif
