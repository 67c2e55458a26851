#include "base/vector.h"

#include <string.h>

enum { FIRST_CAPACITY = 4 };

void *vector_grow(Arena *arena, void *items, size_t *capacity, size_t wanted, size_t item_size,
                  Error *error) {
    size_t doubled = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    size_t larger = wanted > doubled ? wanted : doubled;
    void *grown = arena ? arena_new(arena, larger, item_size, error)
                        : memory_resize(items, larger, item_size, error);
    if (!grown) {
        return items;
    }
    if (arena && items) {
        memcpy(grown, items, *capacity * item_size);
    }
    *capacity = larger;
    return grown;
}
