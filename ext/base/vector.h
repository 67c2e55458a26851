/* Growable typed arrays, on the heap (VECTOR_*) or in an arena (ARENA_PUSH); never mix the two on
 * one vector. The macros evaluate `vector` more than once. Growing moves the items. */
#ifndef LUDOLEX_BASE_VECTOR_H
#define LUDOLEX_BASE_VECTOR_H

#include "base/arena.h"
#include "base/memory.h"

/* `typedef VECTOR(int) Ints; Ints numbers = {0};` */
#define VECTOR(Type)                                                                               \
    struct {                                                                                       \
        __typeof__(Type) *items;                                                                   \
        size_t count, capacity;                                                                    \
    }

typedef VECTOR(const char *) Texts;

/* Makes room for `wanted` items in all. False, with `error` set, if it cannot. */
#define VECTOR_RESERVE(vector, wanted, error) VECTOR_MAKE_ROOM(NULL, vector, wanted, error)

/* Appends the value given last, which may be a compound literal. False if it cannot. */
#define VECTOR_PUSH(vector, error, ...) ARENA_PUSH(NULL, vector, error, __VA_ARGS__)

#define VECTOR_FREE(vector)                                                                        \
    (free((void *)(vector)->items), (vector)->items = NULL,                                        \
     (vector)->count = (vector)->capacity = 0)

/* VECTOR_PUSH for a vector that lives as long as `arena` and needs no freeing. */
#define ARENA_PUSH(arena, vector, error, ...)                                                      \
    vector_result(VECTOR_MAKE_ROOM(arena, vector, (vector)->count + 1, error) &&                   \
                  ((vector)->items[(vector)->count] = (__VA_ARGS__), (vector)->count++, true))

/* The rest serves the macros above. */
#define VECTOR_MAKE_ROOM(arena, vector, wanted, error)                                             \
    vector_result(                                                                                 \
        ((vector)->items && (wanted) <= (vector)->capacity) ||                                     \
        ((vector)->items = vector_grow(arena, (void *)(vector)->items, &(vector)->capacity,        \
                                       wanted, sizeof *(vector)->items, error),                    \
         (vector)->items && (wanted) <= (vector)->capacity))

/* The items' new address; on failure the old one, with `capacity` unchanged. */
void *vector_grow(Arena *arena, void *items, size_t *capacity, size_t wanted, size_t item_size,
                  Error *error);

/* Lets callers ignore a macro's result without a warning. */
static inline bool vector_result(bool result) {
    return result;
}

#endif
