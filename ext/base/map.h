/* An open-addressing hash map from 64-bit keys to 64-bit values. */
#ifndef LUDOLEX_BASE_MAP_H
#define LUDOLEX_BASE_MAP_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

/* Marks a free slot, so it cannot be a key. */
#define MAP_NO_KEY UINT64_MAX

typedef struct {
    uint64_t key, value;
} MapEntry;

/* Starts as `{0}` and owns its slots until map_free(). */
typedef struct {
    MapEntry *slots;
    size_t count, capacity;
} Map;

/* The key's value, or NULL. The pointer lasts until the next map_put(). */
uint64_t *map_find(const Map *map, uint64_t key);

/* The key's value, which starts at 0 for a new key. NULL, with `error` set, if it cannot grow. */
uint64_t *map_put(Map *map, uint64_t key, Error *error);

/* Starts fetching the key's slot. Called some keys ahead, it hides a large map's cache misses. */
void map_prefetch(const Map *map, uint64_t key);

/* Visits every entry in no useful order: start `*cursor` at 0 and call until NULL. */
const MapEntry *map_next(const Map *map, size_t *cursor);

/* Empties the map but keeps its memory. */
void map_clear(Map *map);

void map_free(Map *map);

#endif
