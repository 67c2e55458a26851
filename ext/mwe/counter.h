/* Counts the keys of one search on several threads, without locks. Each worker first notes its
 * matches in a queue for each shard; then each shard's queues are settled into its own hash table,
 * which is small enough to stay in the cache meanwhile. */
#ifndef LUDOLEX_MWE_COUNTER_H
#define LUDOLEX_MWE_COUNTER_H

#include "mwe/search.h"

enum { MWE_SHARD_BITS = 5, MWE_SHARDS = 1 << MWE_SHARD_BITS };

typedef struct MweCounter MweCounter;

typedef struct {
    const Symbol *key;
    uint32_t count, antecedent_first; /* the second is part of the first */
} MweTally;

/* Borrows `search`. NULL exactly when `error` is set. */
MweCounter *mwe_counter_new(const MweSearch *search, size_t workers, Error *error);

/* Takes a matcher's records. Different workers may call it at once. */
void mwe_counter_note(MweCounter *counter, size_t worker, const uint32_t *records, size_t count,
                      Error *error);

/* Counts what was noted. Different shards may be settled at once, while nothing is being noted. */
void mwe_counter_settle(MweCounter *counter, size_t shard, Error *error);

/* How often a key that has been settled occurred. */
uint32_t mwe_counter_find(const MweCounter *counter, const Symbol *key);

/* Fills `tallies` with up to `most` of a shard's keys that occurred `least` times or more, and
 * returns how many. Start `*cursor` at 0 and call until that is 0. */
size_t mwe_counter_list(const MweCounter *counter, size_t shard, uint32_t least, size_t *cursor,
                        MweTally *tallies, size_t most);

/* Gives back the memory of a shard that is done with. */
void mwe_counter_drop(MweCounter *counter, size_t shard);

void mwe_counter_free(MweCounter *counter);

#endif
