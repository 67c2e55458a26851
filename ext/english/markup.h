/* Blanks out what Markdown, HTML and scanned books leave in a text. */
#ifndef LUDOLEX_ENGLISH_MARKUP_H
#define LUDOLEX_ENGLISH_MARKUP_H

#include "base/arena.h"

/* A copy of the UTF-8 `text`, in `arena`, with spaces for tags, link targets, pictures, drawings
 * and page numbers. Every other character keeps its place, so spans hold for both texts. */
const char *blank_markup(const char *text, Arena *arena, Error *error);

#endif
