#include "loaders/io/encoding.h"

#include <unicode/utf8.h>

#include "base/strings.h"
#include "loaders/io/ascii.h"

enum { DECLARATION_REACH = 2048, BYTES_PER_TOLERATED_CONTROL = 32 };

static bool starts_with_bytes(const char *bytes, size_t length, const char *mark, size_t count) {
    return length >= count && memcmp(bytes, mark, count) == 0;
}

const char *encoding_from_start(const char *bytes, size_t length) {
    if (starts_with_bytes(bytes, length, "\xEF\xBB\xBF", 3)) {
        return "UTF-8";
    }
    if (starts_with_bytes(bytes, length, "\xFF\xFE\0\0", 4) ||
        starts_with_bytes(bytes, length, "\0\0\xFE\xFF", 4)) {
        return "UTF-32";
    }
    if (starts_with_bytes(bytes, length, "\xFF\xFE", 2) ||
        starts_with_bytes(bytes, length, "\xFE\xFF", 2)) {
        return "UTF-16";
    }
    /* Latin text in UTF-16 has a zero in most pairs of bytes, nearly always on the same side. */
    size_t zeros[2] = {0};
    for (size_t i = 0; i < length; i++) {
        zeros[i % 2] += bytes[i] == 0;
    }
    size_t side = zeros[1] > zeros[0];
    if (zeros[side] > length / 3 && zeros[!side] <= length / 100) {
        return side ? "UTF-16LE" : "UTF-16BE";
    }
    return NULL;
}

bool encoding_declared(const char *start, char name[ENCODING_NAME_SIZE]) {
    start = skip_spaces(start);
    const char *key = text_starts_with(start, "<?xml") ? "encoding=" : "charset=";
    const char *value = *start == '<' ? ascii_find(start, key) : NULL;
    if (!value || value - start > DECLARATION_REACH) {
        return false;
    }
    value += strlen(key);
    value += strspn(value, "\"'");
    size_t length = strcspn(value, "\"'; />");
    if (length == 0 || length >= ENCODING_NAME_SIZE || ascii_starts_with(value, "utf") ||
        ascii_is_among(value, length, "iso-8859-1 latin1 us-ascii ascii windows-1252")) {
        return false;
    }
    memcpy(name, value, length);
    name[length] = '\0';
    return true;
}

/* The length of the character, negated if it is not valid. */
static int character_length(const char *bytes, size_t length) {
    int32_t end = 0;
    int32_t most = length < U8_MAX_LENGTH ? (int32_t)length : U8_MAX_LENGTH;
    UChar32 character = 0;
    U8_NEXT((const uint8_t *)bytes, end, most, character);
    return character < 0 ? -end : end;
}

size_t utf8_valid_length(const char *bytes, size_t length) {
    size_t at = 0;
    while (at < length) {
        int step = U8_IS_SINGLE(bytes[at]) ? 1 : character_length(bytes + at, length - at);
        if (step < 0) {
            break;
        }
        at += (size_t)step;
    }
    return at;
}

bool utf8_is_unfinished(const char *bytes, size_t length) {
    return length > 0 && length < U8_MAX_LENGTH && U8_IS_LEAD(bytes[0]) &&
           character_length(bytes, length) == -(int)length;
}

/* These lead UTF-8's accented letters, punctuation and emoji. In Windows-1252 they are Â, Ã, â and
 * ð, which hardly ever come before a symbol or end a file. */
static bool is_telltale(char lead) {
    return lead == '\xC2' || lead == '\xC3' || lead == '\xE2' || lead == '\xF0';
}

Looks encoding_looks(const char *bytes, size_t length, bool is_last) {
    size_t valid = 0;
    size_t invalid = 0;
    size_t telltales = 0;
    for (size_t at = 0; at < length;) {
        int step = character_length(bytes + at, length - at);
        bool is_unfinished = utf8_is_unfinished(bytes + at, length - at);
        if (is_unfinished && !is_last) {
            break;
        }
        if (step > 1 || (is_unfinished && is_telltale(bytes[at]))) {
            valid++;
            telltales += is_telltale(bytes[at]);
        } else if (step < 0) {
            invalid++;
        }
        at += (size_t)abs(step);
    }
    if (invalid == 0) {
        return valid ? LOOKS_UTF8 : LOOKS_ASCII;
    }
    return telltales >= invalid || valid > 4 * invalid ? LOOKS_UTF8 : LOOKS_LEGACY;
}

bool text_looks_binary(const char *text, size_t length) {
    size_t controls = 0;
    for (size_t i = 0; i < length; i++) {
        controls +=
            (unsigned char)text[i] < ' ' && !ascii_is_space(text[i]) && text[i] != DOS_END_OF_FILE;
    }
    return controls > length / BYTES_PER_TOLERATED_CONTROL;
}
