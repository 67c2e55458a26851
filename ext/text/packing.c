#include "text/packing.h"

#include <string.h>

void pack_real(Buffer *blob, double real, Error *error) {
    uint64_t bits = 0;
    memcpy(&bits, &real, sizeof bits);
    uint8_t bytes[sizeof bits];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(bits >> (8 * i));
    }
    buffer_add(blob, bytes, sizeof bytes, error);
}

void pack_text(Buffer *blob, const char *text, Error *error) {
    buffer_add(blob, text, strlen(text) + 1, error);
}

double unpack_real(Unpacker *unpacker) {
    uint64_t bits = 0;
    unpacker->damaged |= (size_t)(unpacker->end - unpacker->at) < sizeof bits;
    for (size_t i = 0; i < sizeof bits && !unpacker->damaged; i++) {
        bits |= (uint64_t)*unpacker->at++ << (8 * i);
    }
    double real = 0;
    memcpy(&real, &bits, sizeof real);
    return real;
}

const char *unpack_text(Unpacker *unpacker) {
    const uint8_t *text = unpacker->at;
    const uint8_t *terminator = memchr(text, 0, (size_t)(unpacker->end - text));
    if (!terminator) {
        unpacker->damaged = true;
        return "";
    }
    unpacker->at = terminator + 1;
    return (const char *)text;
}
