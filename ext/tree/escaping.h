/* Users' text as it must be written in a picture, so that it stays text. Bytes that are not UTF-8,
 * and control characters other than white space, become U+FFFD. */
#ifndef LUDOLEX_TREE_ESCAPING_H
#define LUDOLEX_TREE_ESCAPING_H

#include "base/buffer.h"

/* For an element's content, or an attribute's value in double quotes. */
void add_as_html(Buffer *out, const char *text, size_t length, Error *error);

/* For a label in double quotes, on one line. */
void add_as_dot(Buffer *out, const char *text, size_t length, Error *error);

#endif
