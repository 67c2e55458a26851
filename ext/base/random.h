/* Seeded random numbers (SplitMix64), the same on every machine. Not for secrets. */
#ifndef LUDOLEX_BASE_RANDOM_H
#define LUDOLEX_BASE_RANDOM_H

#include "base/hash.h"

typedef struct {
    uint64_t state;
} Random;

/* Streams of one seed are independent, so work can be split without changing its result. */
static inline Random random_new(uint64_t seed, uint64_t stream) {
    return (Random){hash_number(hash_number(seed + 1) + stream)};
}

static inline uint64_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15U;
    return hash_number(random->state);
}

/* Exactly uniform in [0, bound); `bound` is at least 1. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    for (;;) {
        uint64_t product = (random_next(random) >> 32U) * bound;
        uint32_t low = (uint32_t)product;
        if (low >= bound || low >= (0U - bound) % bound) {
            return (uint32_t)(product >> 32U);
        }
    }
}

#endif
