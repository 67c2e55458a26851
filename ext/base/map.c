#include "base/map.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"

enum { FIRST_CAPACITY = 16 };

/* The slot that holds `key`, or the free one where it belongs. */
static MapEntry *slot_for(const Map *map, uint64_t key) {
    size_t mask = map->capacity - 1;
    size_t index = hash_number(key) & mask;
    while (map->slots[index].key != key && map->slots[index].key != MAP_NO_KEY) {
        index = (index + 1) & mask;
    }
    return &map->slots[index];
}

static bool grow(Map *map, Error *error) {
    Map larger = {.capacity = map->capacity ? map->capacity * 2 : FIRST_CAPACITY};
    larger.slots = memory_resize(NULL, larger.capacity, sizeof *larger.slots, error);
    if (!larger.slots) {
        return false;
    }
    map_clear(&larger);
    size_t cursor = 0;
    for (const MapEntry *entry; (entry = map_next(map, &cursor));) {
        *slot_for(&larger, entry->key) = *entry;
    }
    larger.count = map->count;
    free(map->slots);
    *map = larger;
    return true;
}

uint64_t *map_find(const Map *map, uint64_t key) {
    MapEntry *slot = map->count ? slot_for(map, key) : NULL;
    return slot && slot->key != MAP_NO_KEY ? &slot->value : NULL;
}

uint64_t *map_put(Map *map, uint64_t key, Error *error) {
    assert(key != MAP_NO_KEY);
    if (map->count * 4 >= map->capacity * 3 && !grow(map, error)) {
        return NULL;
    }
    MapEntry *slot = slot_for(map, key);
    if (slot->key == MAP_NO_KEY) {
        *slot = (MapEntry){.key = key};
        map->count++;
    }
    return &slot->value;
}

/* Not inline: GCC 12 takes a visible function like this for one without effect, and drops it. */
void map_prefetch(const Map *map, uint64_t key) {
    if (map->slots) {
        __builtin_prefetch(&map->slots[hash_number(key) & (map->capacity - 1)]);
    }
}

const MapEntry *map_next(const Map *map, size_t *cursor) {
    while (*cursor < map->capacity) {
        const MapEntry *slot = &map->slots[(*cursor)++];
        if (slot->key != MAP_NO_KEY) {
            return slot;
        }
    }
    return NULL;
}

void map_clear(Map *map) {
    if (map->slots) {
        memset(map->slots, 0xFF, map->capacity * sizeof *map->slots);
    }
    map->count = 0;
}

void map_free(Map *map) {
    free(map->slots);
    *map = (Map){0};
}
