#include "mwe/counter.h"

#include <string.h>

#define ALWAYS_INLINE static inline __attribute__((always_inline))

enum { FIRST_CAPACITY_BITS = 4, RECORDS_PER_ROUND = 512, PREFETCH_DISTANCE = 24 };

typedef VECTOR(uint32_t) Queue;

/* A queued record is a key, and for a pattern of both directions, whether the antecedent came
 * first. A slot is a record with that summed, then the count, which is 0 in a free slot. */
typedef struct {
    size_t key, record;
} Widths;

typedef struct {
    uint32_t *slots;
    size_t count, capacity;
    unsigned shift; /* from a hash to its slot */
} Table;

struct MweCounter {
    Widths widths;
    MwePosition position;
    /* The antecedent's last word picks the shard, so that a pair and its antecedent share one. */
    size_t sharding_place;
    size_t workers;
    Table tables[MWE_SHARDS];
    Queue queues[][MWE_SHARDS]; /* by worker */
};

/* Calls `function` with the usual widths as constants, so that its loops over a key unroll. */
#define WITH_WIDTHS(widths, function, ...)                                                         \
    ((widths).record == 2                        ? function((Widths){2, 2}, __VA_ARGS__)           \
     : (widths).record == 3 && (widths).key == 2 ? function((Widths){2, 3}, __VA_ARGS__)           \
     : (widths).record == 3                      ? function((Widths){3, 3}, __VA_ARGS__)           \
     : (widths).record == 4 && (widths).key == 4 ? function((Widths){4, 4}, __VA_ARGS__)           \
                                                 : function(widths, __VA_ARGS__))

MweCounter *mwe_counter_new(const MweSearch *search, size_t workers, Error *error) {
    MweCounter *counter = memory_new(1, sizeof *counter + workers * sizeof *counter->queues, error);
    if (counter) {
        const MwePattern *pattern = &search->pattern;
        counter->widths = (Widths){search->width, search->width + (pattern->position == MWE_BOTH)};
        counter->position = pattern->position;
        counter->sharding_place =
            (pattern->antecedent.count ? pattern->antecedent.count : search->width) - 1;
        counter->workers = workers;
    }
    return counter;
}

ALWAYS_INLINE size_t shard_of(Symbol word) {
    return word % MWE_SHARDS;
}

ALWAYS_INLINE uint64_t hash_key(Widths widths, const Symbol *key) {
    uint64_t hash = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < widths.key; i++) {
        hash = (hash ^ hash >> 32U ^ key[i]) * 0x9E3779B97F4A7C15U;
    }
    return hash;
}

/* The slot that holds `key`, or the free one where it belongs. One branch tests for both, since
 * which it will be cannot be predicted. */
ALWAYS_INLINE uint32_t *slot_for(Widths widths, const Table *table, size_t index,
                                 const Symbol *key) {
    for (;; index = (index + 1) & (table->capacity - 1)) {
        uint32_t *slot = table->slots + index * (widths.record + 1);
        uint32_t difference = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < widths.key; i++) {
            difference |= slot[i] ^ key[i];
        }
        if ((uint64_t)difference * slot[widths.record] == 0) {
            return slot;
        }
    }
}

ALWAYS_INLINE void note(Widths widths, Queue *queues, size_t sharding_place,
                        const uint32_t *records, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++, records += widths.key + 1) {
        Queue *queue = &queues[shard_of(records[sharding_place])];
        if (!VECTOR_RESERVE(queue, queue->count + widths.record, error)) {
            return;
        }
        memcpy(queue->items + queue->count, records, widths.record * sizeof *records);
        queue->count += widths.record;
    }
}

void mwe_counter_note(MweCounter *counter, size_t worker, const uint32_t *records, size_t count,
                      Error *error) {
    WITH_WIDTHS(counter->widths, note, counter->queues[worker], counter->sharding_place, records,
                count, error);
}

/* Slots are in order of hash, so this reads and writes both tables from start to end. */
ALWAYS_INLINE void move_slots(Widths widths, Table *from, const Table *to) {
    size_t stride = widths.record + 1;
    size_t kept = 0;
    for (size_t i = 0; i < from->capacity; i++) {
        const uint32_t *slot = from->slots + i * stride;
        bool is_used = slot[widths.record] != 0;
        memmove(from->slots + kept * stride, slot, stride * sizeof *slot);
        kept += is_used;
    }
    for (size_t i = 0; i < kept; i++) {
        const uint32_t *slot = from->slots + i * stride;
        memcpy(slot_for(widths, to, hash_key(widths, slot) >> to->shift, slot), slot,
               stride * sizeof *slot);
    }
}

static bool make_room(Widths widths, Table *table, size_t added, Error *error) {
    if ((table->count + added) * 8 <= table->capacity * 5) {
        return true;
    }
    Table larger = {NULL, table->count, 1U << FIRST_CAPACITY_BITS, 64 - FIRST_CAPACITY_BITS};
    while ((table->count + added) * 8 > larger.capacity * 5) {
        larger.capacity *= 2;
        larger.shift--;
    }
    /* Not calloc(): a fresh page that is read before it is written would fault twice. */
    size_t slot_bytes = (widths.record + 1) * sizeof *larger.slots;
    larger.slots = memory_resize(NULL, larger.capacity, slot_bytes, error);
    if (!larger.slots) {
        return false;
    }
    memset(larger.slots, 0, larger.capacity * slot_bytes);
    WITH_WIDTHS(widths, move_slots, table, &larger);
    free(table->slots);
    *table = larger;
    return true;
}

ALWAYS_INLINE void count_round(Widths widths, Table *shared, const uint32_t *records,
                               size_t count) {
    Table table = *shared;
    size_t indexes[RECORDS_PER_ROUND];
    for (size_t i = 0; i < count + PREFETCH_DISTANCE; i++) {
        if (i < count) {
            indexes[i] = hash_key(widths, records + i * widths.record) >> table.shift;
            __builtin_prefetch(table.slots + indexes[i] * (widths.record + 1), 1);
            __builtin_prefetch(table.slots + (indexes[i] + 2) * (widths.record + 1) - 1, 1);
        }
        if (i >= PREFETCH_DISTANCE) {
            const uint32_t *record = records + (i - PREFETCH_DISTANCE) * widths.record;
            uint32_t *slot = slot_for(widths, &table, indexes[i - PREFETCH_DISTANCE], record);
            memcpy(slot, record, widths.key * sizeof *slot);
            if (widths.record > widths.key) {
                slot[widths.key] += record[widths.key];
            }
            table.count += slot[widths.record]++ == 0;
        }
    }
    shared->count = table.count;
}

void mwe_counter_settle(MweCounter *counter, size_t shard, Error *error) {
    Widths widths = counter->widths;
    Table *table = &counter->tables[shard];
    for (size_t worker = 0; worker < counter->workers; worker++) {
        Queue *queue = &counter->queues[worker][shard];
        size_t total = queue->count / widths.record;
        for (size_t done = 0, count; done < total; done += count) {
            count = total - done < RECORDS_PER_ROUND ? total - done : RECORDS_PER_ROUND;
            if (!make_room(widths, table, count, error)) {
                return;
            }
            WITH_WIDTHS(widths, count_round, table, queue->items + done * widths.record, count);
        }
        queue->count = 0;
    }
}

ALWAYS_INLINE uint32_t find(Widths widths, const Table *table, const Symbol *key) {
    return slot_for(widths, table, hash_key(widths, key) >> table->shift, key)[widths.record];
}

uint32_t mwe_counter_find(const MweCounter *counter, const Symbol *key) {
    const Table *table = &counter->tables[shard_of(key[counter->sharding_place])];
    return WITH_WIDTHS(counter->widths, find, table, key);
}

size_t mwe_counter_list(const MweCounter *counter, size_t shard, uint32_t least, size_t *cursor,
                        MweTally *tallies, size_t most) {
    Widths widths = counter->widths;
    Table table = counter->tables[shard];
    size_t count = 0;
    size_t index = *cursor;
    least = least ? least : 1;
    for (; index < table.capacity && count < most; index++) {
        const uint32_t *slot = table.slots + index * (widths.record + 1);
        /* For a pattern of one direction, the count comes straight after the key. */
        tallies[count] = (MweTally){slot, slot[widths.record],
                                    counter->position & MWE_FORWARD ? slot[widths.key] : 0};
        count += slot[widths.record] >= least;
    }
    *cursor = index;
    return count;
}

void mwe_counter_drop(MweCounter *counter, size_t shard) {
    free(counter->tables[shard].slots);
    counter->tables[shard] = (Table){0};
    for (size_t worker = 0; worker < counter->workers; worker++) {
        VECTOR_FREE(&counter->queues[worker][shard]);
    }
}

void mwe_counter_free(MweCounter *counter) {
    for (size_t shard = 0; counter && shard < MWE_SHARDS; shard++) {
        mwe_counter_drop(counter, shard);
    }
    free(counter);
}
