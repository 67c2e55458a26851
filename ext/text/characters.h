/* The classes of characters that normalising and tokenising agree on. */
#ifndef LUDOLEX_TEXT_CHARACTERS_H
#define LUDOLEX_TEXT_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

typedef enum {
    CHARACTER_INVALID, /* not UTF-8 */
    CHARACTER_SPACE,   /* and control characters */
    CHARACTER_IGNORED, /* soft hyphens, zero-width characters, byte order marks */
    CHARACTER_LETTER,  /* and combining marks */
    CHARACTER_DIGIT,
    CHARACTER_APOSTROPHE,
    CHARACTER_OTHER,
} CharacterClass;

typedef struct {
    int32_t code;
    uint16_t size; /* in bytes; at least 1 */
    uint16_t kind; /* a CharacterClass */
} Character;

Character character_decode(const char *text, size_t length);

/* The character at `offset`; a space at or past `length`. */
static inline Character character_at(const char *text, size_t length, size_t offset) {
    unsigned char byte = offset < length ? (unsigned char)text[offset] : ' ';
    if ((byte | 0x20U) - 'a' < 26U) {
        return (Character){byte, 1, CHARACTER_LETTER};
    }
    return byte == ' ' ? (Character){' ', 1, CHARACTER_SPACE}
                       : character_decode(text + offset, length - offset);
}

static inline bool character_is_alphanumeric(Character character) {
    return character.kind == CHARACTER_LETTER || character.kind == CHARACTER_DIGIT;
}

bool character_is_upper(Character character);

/* Adds a Unicode character as UTF-8. False, adding nothing, if text cannot hold that code. */
bool character_add(Buffer *text, uint32_t code, Error *error);

#endif
