/* A document as one text, for reading as a whole. */
#ifndef LUDOLEX_LOADERS_PROSE_H
#define LUDOLEX_LOADERS_PROSE_H

#include "base/buffer.h"
#include "loaders/input.h"

/* Appends the input's prose to `text`, with a blank line between files. Plain text stays as it is;
 * in Markdown, HTML and XML each heading, list item and table row becomes a paragraph. More than
 * `most_bytes` is an error. */
void prose_read(const Input *input, size_t most_bytes, Buffer *text, Error *error);

#endif
