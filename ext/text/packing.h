/* The numbers and strings that stored blobs are made of. Reading never passes the end: it marks
 * the blob as damaged and gives 0 or "". */
#ifndef LUDOLEX_TEXT_PACKING_H
#define LUDOLEX_TEXT_PACKING_H

#include <stdint.h>

#include "base/buffer.h"

typedef struct {
    const uint8_t *at, *end;
    bool damaged;
} Unpacker;

enum { PACKED_NUMBER_BYTES = 5 };

/* LEB128: seven bits a byte, lowest first. */
static inline void pack_number(Buffer *blob, uint32_t number, Error *error) {
    if (failed(error) || !VECTOR_RESERVE(blob, blob->count + PACKED_NUMBER_BYTES + 1, error)) {
        return;
    }
    char *at = blob->items + blob->count;
    for (; number >= 0x80U; number >>= 7U) {
        *at++ = (char)(number | 0x80U);
    }
    *at++ = (char)number;
    *at = '\0';
    blob->count = (size_t)(at - blob->items);
}

/* IEEE 754, eight bytes, lowest first. */
void pack_real(Buffer *blob, double real, Error *error);

/* The bytes and their terminator. */
void pack_text(Buffer *blob, const char *text, Error *error);

/* Borrows `blob`. */
static inline Unpacker unpacker_new(const void *blob, size_t length) {
    return (Unpacker){.at = blob, .end = (const uint8_t *)blob + length};
}

static inline bool unpacker_has_more(const Unpacker *unpacker) {
    return unpacker->at < unpacker->end && !unpacker->damaged;
}

static inline uint32_t unpack_number(Unpacker *unpacker) {
    if (__builtin_expect(unpacker->at < unpacker->end && *unpacker->at < 0x80U, true)) {
        return *unpacker->at++;
    }
    uint64_t number = 0;
    for (unsigned shift = 0; shift < 32 && unpacker->at < unpacker->end; shift += 7) {
        unsigned byte = *unpacker->at++;
        number |= (uint64_t)(byte & 0x7FU) << shift;
        if (byte < 0x80U && number <= UINT32_MAX) {
            return (uint32_t)number;
        }
    }
    unpacker->damaged = true;
    return 0;
}

double unpack_real(Unpacker *unpacker);

/* Points into the blob. */
const char *unpack_text(Unpacker *unpacker);

#endif
