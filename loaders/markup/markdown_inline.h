/* The words of a line of Markdown, without its emphasis, links, images, tags and escapes. */
#ifndef LUDOLEX_LOADERS_MARKUP_MARKDOWN_INLINE_H
#define LUDOLEX_LOADERS_MARKUP_MARKDOWN_INLINE_H

#include "base/buffer.h"

/* Starts as `{0}`; carries what may run on from one line to the next. */
typedef struct {
    bool in_comment;
    size_t open_emphases; /* to be zeroed at the end of a paragraph */
} InlineState;

/* Appends to `out`. `line` may be changed. */
void markdown_strip_inline(InlineState *state, char *line, Buffer *out, Error *error);

#endif
