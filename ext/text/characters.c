#include "text/characters.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

/* People type an apostrophe with whatever their keyboard has that looks like one. */
static bool is_apostrophe(int32_t code) {
    return code == '\'' || code == '`' || code == 0xB4 || code == 0x2BC || code == 0x2018 ||
           code == 0x2019;
}

static CharacterClass class_of(int32_t code) {
    if (code < 0) {
        return CHARACTER_INVALID;
    }
    if (is_apostrophe(code)) {
        return CHARACTER_APOSTROPHE;
    }
    uint32_t category = U_GET_GC_MASK(code);
    if (category & (U_GC_L_MASK | U_GC_M_MASK)) {
        return CHARACTER_LETTER;
    }
    if (category & U_GC_ND_MASK) {
        return CHARACTER_DIGIT;
    }
    if (category & (U_GC_Z_MASK | U_GC_CC_MASK)) {
        return CHARACTER_SPACE;
    }
    return category & U_GC_CF_MASK ? CHARACTER_IGNORED : CHARACTER_OTHER;
}

Character character_decode(const char *text, size_t length) {
    int32_t size = 0;
    UChar32 code = 0;
    int32_t available = length < U8_MAX_LENGTH ? (int32_t)length : U8_MAX_LENGTH;
    U8_NEXT((const uint8_t *)text, size, available, code);
    return (Character){code, (uint16_t)size, (uint16_t)class_of(code)};
}

bool character_is_upper(Character character) {
    return character.code < 0x80 ? character.code >= 'A' && character.code <= 'Z'
                                 : u_isupper(character.code);
}

bool character_add(Buffer *text, uint32_t code, Error *error) {
    if (code == 0 || code > 0x10FFFF || U_IS_SURROGATE(code)) {
        return false;
    }
    uint8_t bytes[U8_MAX_LENGTH];
    size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, code);
    buffer_add(text, bytes, length, error);
    return true;
}
