/* Small string helpers that ignore the host's locale. */
#ifndef LUDOLEX_BASE_STRINGS_H
#define LUDOLEX_BASE_STRINGS_H

#include <stdint.h>
#include <string.h>

#include "base/vector.h"

/* NULL equals only NULL. */
static inline bool text_equal(const char *a, const char *b) {
    return a == b || (a && b && strcmp(a, b) == 0);
}

static inline bool text_starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Reads a whole string as a decimal integer of at most 18 digits. False for NULL or any other. */
bool text_to_integer(const char *text, int64_t *value);

/* The non-empty pieces of `text` between any of the bytes in `separators`, in `arena`. */
Texts text_split(Arena *arena, const char *text, const char *separators, Error *error);

/* The texts with `separator` between them, in `arena`. */
const char *text_join(Arena *arena, Texts texts, const char *separator, Error *error);

bool texts_contain(Texts texts, const char *text);

/* Byte order of two `const char *` items, for qsort() and bsearch(). */
int compare_texts(const void *left, const void *right);

#endif
