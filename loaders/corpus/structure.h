/* What the line-based corpus formats share: lines such as `<text id="7">` and `</s>`, which look
 * like XML while the lines between them need not be escaped, and rows split at tabs. */
#ifndef LUDOLEX_LOADERS_CORPUS_STRUCTURE_H
#define LUDOLEX_LOADERS_CORPUS_STRUCTURE_H

#include "loaders/corpus/writer.h"
#include "loaders/io/text_file.h"

typedef enum { MARK_NONE, MARK_DOCUMENT, MARK_SENTENCE, MARK_OTHER } Mark;

/* Starts as `{0}`. The lines on which the unclosed elements began, or 0. */
typedef struct {
    int64_t document_line, sentence_line;
} Structure;

/* What the line is a start or end tag of; a paragraph counts as a sentence. */
Mark structure_mark(const char *line);

/* Ends the sentence or document, and starts a document, as a line that has a mark says. */
void structure_follow(Structure *structure, const char *line, const TextFile *file,
                      CorpusWriter *writer, Error *error);

/* For the end of the file: an unclosed element means that it was cut. */
void structure_check_closed(const Structure *structure, Error *error);

/* Splits `line` at tabs, in place. Stores the first `room` fields and counts them all. */
size_t split_at_tabs(char *line, char **fields, size_t room);

size_t count_tabs(const char *line);

#endif
