#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum { FIRST_BLOCK_BYTES = 4096, LARGEST_BLOCK_BYTES = 1 << 20 };

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t size;
    alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static bool add_block(Arena *arena, size_t least, Error *error) {
    size_t size = arena->total_bytes < FIRST_BLOCK_BYTES ? FIRST_BLOCK_BYTES : arena->total_bytes;
    size = size > LARGEST_BLOCK_BYTES ? LARGEST_BLOCK_BYTES : size;
    size = size < least ? least : size;
    ArenaBlock *block = memory_resize(NULL, 1, sizeof *block + size, error);
    if (!block) {
        return false;
    }
    block->older = arena->newest;
    block->size = size;
    *arena = (Arena){.newest = block, .total_bytes = arena->total_bytes + size};
    return true;
}

/* A type's alignment divides its size, so the size's lowest set bit is always enough. */
static size_t alignment_for(size_t item_size) {
    size_t bounded = item_size | alignof(max_align_t);
    return bounded & (~bounded + 1);
}

static void *take(Arena *arena, size_t count, size_t item_size, Error *error) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, item_size, &bytes) || bytes > SIZE_MAX / 2) {
        error_out_of_memory(error);
    }
    if (failed(error)) {
        return NULL;
    }
    size_t mask = alignment_for(item_size) - 1;
    size_t start = (arena->used + mask) & ~mask;
    if (!arena->newest || start + bytes > arena->newest->size) {
        if (!add_block(arena, bytes, error)) {
            return NULL;
        }
        start = 0;
    }
    arena->used = start + bytes;
    return arena->newest->bytes + start;
}

void *arena_new(Arena *arena, size_t count, size_t item_size, Error *error) {
    void *items = take(arena, count, item_size, error);
    return items ? memset(items, 0, count * item_size) : NULL;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t item_size, Error *error) {
    void *copy = take(arena, count, item_size, error);
    return copy && count ? memcpy(copy, items, count * item_size) : copy;
}

const char *arena_slice(Arena *arena, const char *text, size_t length, Error *error) {
    char *copy = length ? take(arena, length + 1, 1, error) : NULL;
    if (!copy) {
        return "";
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
    return copy;
}

const char *arena_text(Arena *arena, const char *text, Error *error) {
    return arena_slice(arena, text, strlen(text), error);
}

const char *arena_format_list(Arena *arena, Error *error, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char *text = take(arena, length < 0 ? SIZE_MAX : (size_t)length + 1, 1, error);
    if (!text) {
        return "";
    }
    vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

const char *arena_format(Arena *arena, Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_format_list(arena, error, format, arguments);
    va_end(arguments);
    return text;
}

static void free_blocks(ArenaBlock *block) {
    while (block) {
        ArenaBlock *older = block->older;
        free(block);
        block = older;
    }
}

void arena_reset(Arena *arena) {
    ArenaBlock *kept = arena->newest;
    if (kept) {
        free_blocks(kept->older);
        kept->older = NULL;
        *arena = (Arena){.newest = kept, .total_bytes = kept->size};
    }
}

void arena_free(Arena *arena) {
    free_blocks(arena->newest);
    *arena = (Arena){0};
}
