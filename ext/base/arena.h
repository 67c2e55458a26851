/* Many small allocations that are freed together. */
#ifndef LUDOLEX_BASE_ARENA_H
#define LUDOLEX_BASE_ARENA_H

#include <stdarg.h>
#include <stddef.h>

#include "base/error.h"

/* Starts as `{0}`. Everything it hands out lives until arena_reset() or arena_free(). */
typedef struct {
    struct ArenaBlock *newest;
    size_t used;        /* bytes taken from the newest block */
    size_t total_bytes; /* held from the heap, for callers with a memory budget */
} Arena;

/* `count` zeroed items, aligned for any type of that size. NULL exactly when `error` is set. */
void *arena_new(Arena *arena, size_t count, size_t item_size, Error *error);

/* A copy of `count` items. NULL exactly when `error` is set. */
void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_size, Error *error);

/* These return terminated strings, and "" rather than NULL once `error` is set. */
const char *arena_text(Arena *arena, const char *text, Error *error);
const char *arena_slice(Arena *arena, const char *text, size_t length, Error *error);
const char *arena_format(Arena *arena, Error *error, const char *format, ...) PRINTF_LIKE(3);
const char *arena_format_list(Arena *arena, Error *error, const char *format, va_list arguments);

/* Forgets every allocation but keeps the newest block for reuse. */
void arena_reset(Arena *arena);

/* Leaves `arena` empty and usable. */
void arena_free(Arena *arena);

#endif
