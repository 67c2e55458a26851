/* Byte-level UTF-8 helpers. Case, normalisation and other encodings are ICU's job. */
#ifndef LUDOLEX_BASE_UTF8_H
#define LUDOLEX_BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>

static inline bool utf8_is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

/* The start of the character that holds byte `offset`, which must be readable. */
static inline size_t utf8_floor(const char *text, size_t offset) {
    while (offset > 0 && utf8_is_continuation(text[offset])) {
        offset--;
    }
    return offset;
}

/* The characters in `length` bytes, as SQL's length() and substr() count them. */
static inline size_t utf8_count(const char *text, size_t length) {
    size_t characters = 0;
    for (size_t i = 0; i < length; i++) {
        characters += !utf8_is_continuation(text[i]);
    }
    return characters;
}

#endif
