/* Hashes that are the same on every machine. */
#ifndef LUDOLEX_BASE_HASH_H
#define LUDOLEX_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* XXH3. */
uint64_t hash_bytes(const void *bytes, size_t length);

/* The SplitMix64 finaliser: a bijection in which every input bit moves every output bit. */
static inline uint64_t hash_number(uint64_t number) {
    number = (number ^ (number >> 30U)) * 0xBF58476D1CE4E5B9U;
    number = (number ^ (number >> 27U)) * 0x94D049BB133111EBU;
    return number ^ (number >> 31U);
}

#endif
