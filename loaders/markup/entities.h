/* The character references of HTML and XML: `&egrave;`, `&#232;` and `&#xE8;`. */
#ifndef LUDOLEX_LOADERS_MARKUP_ENTITIES_H
#define LUDOLEX_LOADERS_MARKUP_ENTITIES_H

#include <stdint.h>

#include "base/buffer.h"

/* Adds the character that an HTML entity name such as "egrave" stands for. False if none does. */
bool add_named_character(Buffer *text, const char *name, Error *error);

/* Adds the character of that number. As in a browser, 128 to 159 are Windows-1252's, not control
 * codes. False if text cannot hold it. */
bool add_numbered_character(Buffer *text, uint32_t number, Error *error);

/* Adds the character of the reference at the `&`, and returns its length; 0 if there is none. */
size_t add_referenced_character(Buffer *text, const char *ampersand, Error *error);

/* Replaces each reference in place, which never makes the text longer. A stray `&` stays. */
void replace_references(char *text, Error *error);

#endif
