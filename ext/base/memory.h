/* Heap allocation that reports failure through an `Error`. Release with free(). */
#ifndef LUDOLEX_BASE_MEMORY_H
#define LUDOLEX_BASE_MEMORY_H

#include <stddef.h>
#include <stdlib.h>

#include "base/error.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* `count` zeroed items. NULL exactly when `error` is set, so a count of 0 is fine. */
void *memory_new(size_t count, size_t item_size, Error *error);

/* Like realloc; added bytes are not zeroed. On NULL, `error` is set and `memory` is untouched. */
void *memory_resize(void *memory, size_t count, size_t item_size, Error *error);

#endif
