#include "text/normalize.h"

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include "base/strings.h"
#include "text/characters.h"

/* Text whose letters all come before the combining marks is in NFC already. */
enum { FIRST_COMBINING_MARK = 0x300 };

/* Words that are rightly spelled with a final apostrophe. */
static const char TRUNCATIONS[] = " po be mo ca da di fa sta va to de a co pe fra vo i o u ";
/* Words that are far likelier to lack their accent than to end a quotation. */
static const char USUALLY_ACCENTED[] = " e piu gia giu puo cio cosi pero perche cioe citta ";
/* Every other final e takes the grave accent, but for those in -ché and -tré. */
static const char ACUTE[] = " ne se pote ";

static bool is_listed(const char *list, const char *word, size_t length) {
    for (const char *space = list; space[1]; space = strchr(space + 1, ' ')) {
        if (strncmp(space + 1, word, length) == 0 && space[length + 1] == ' ') {
            return true;
        }
    }
    return false;
}

static bool ends_with(const char *word, size_t length, const char *ending) {
    size_t size = strlen(ending);
    return length >= size && memcmp(word + length - size, ending, size) == 0;
}

static bool is_vowel(char byte) {
    return byte && strchr("aeiou", byte);
}

bool text_owns_apostrophe(const char *word, size_t length) {
    return is_listed(USUALLY_ACCENTED, word, length) || is_listed(TRUNCATIONS, word, length);
}

bool text_is_elision(const char *word, size_t length) {
    return length >= 2 && word[length - 1] == '\'' && word[length - 2] >= 'a' &&
           word[length - 2] <= 'z' && !is_vowel(word[length - 2]);
}

static int32_t plain_code(Character character) {
    if (character.kind == CHARACTER_APOSTROPHE) {
        return '\'';
    }
    return character.code >= 0x201C && character.code <= 0x201E ? '"' : u_tolower(character.code);
}

/* Lower case, straight quotes and single spaces. Returns whether the result may need composing. */
static bool fold(Buffer *out, const char *text, size_t length, Error *error) {
    bool needs_composing = false;
    bool space_due = false;
    for (size_t at = 0; at < length && !failed(error);) {
        Character character = character_at(text, length, at);
        at += character.size;
        if (character.kind == CHARACTER_INVALID) {
            error_set(error, "the text is not valid UTF-8; read files with read_text()");
        } else if (character.kind == CHARACTER_SPACE) {
            space_due = out->count > 0;
        } else if (character.kind != CHARACTER_IGNORED) {
            if (space_due) {
                buffer_add_char(out, ' ', error);
            }
            int32_t code = plain_code(character);
            character_add(out, (uint32_t)code, error);
            needs_composing |= code >= FIRST_COMBINING_MARK;
            space_due = false;
        }
    }
    return needs_composing;
}

void text_compose(Buffer *text, Error *error) {
    enum { MOST_GROWTH = 3 }; /* of NFC, and of UTF-16 units into bytes */
    if (text->count > INT32_MAX / (MOST_GROWTH * MOST_GROWTH)) {
        error_set(error, "the text is too long to normalise");
    }
    int32_t room = (int32_t)text->count * MOST_GROWTH;
    UChar *units = memory_new((size_t)room * 2, sizeof *units, error);
    if (units && VECTOR_RESERVE(text, (size_t)room + 1, error)) {
        UErrorCode status = U_ZERO_ERROR;
        int32_t count = 0;
        u_strFromUTF8(units, room, &count, text->items, (int32_t)text->count, &status);
        const UNormalizer2 *nfc = unorm2_getNFCInstance(&status);
        count = unorm2_normalize(nfc, units, count, units + room, room, &status);
        u_strToUTF8(text->items, room + 1, &count, units + room, count, &status);
        text->count = U_SUCCESS(status) ? (size_t)count : 0;
        if (U_FAILURE(status)) {
            error_out_of_memory(error);
        }
    }
    free(units);
}

/* A vowel with its apostrophe and the accented vowel are both two bytes long. */
static void put_accent(char *word, size_t length) {
    bool acute = is_listed(ACUTE, word, length) || ends_with(word, length, "che") ||
                 ends_with(word, length, "tre");
    static const char VOWELS[] = "aeiou";
    size_t vowel = (size_t)(strchr(VOWELS, word[length - 1]) - VOWELS);
    const char *accented = acute ? "é" : &"àèìòù"[2 * vowel];
    word[length - 1] = accented[0];
    word[length] = accented[1];
}

/* Settles the apostrophe that ends `word`. Returns whether the word is an elision. */
static bool settle_final_apostrophe(char *word, size_t length, bool *quoted) {
    if (*quoted && !text_owns_apostrophe(word, length)) {
        *quoted = false;
        return false;
    }
    if (is_vowel(word[length - 1]) && !is_listed(TRUNCATIONS, word, length)) {
        put_accent(word, length);
    }
    return text_is_elision(word, length + 1);
}

/* Works in place, since the text never grows. */
static void settle_apostrophes(Buffer *buffer) {
    char *text = buffer->items;
    size_t kept = 0;
    size_t word_start = 0;
    bool quoted = false;
    for (size_t at = 0; at < buffer->count;) {
        Character character = character_at(text, buffer->count, at);
        memmove(text + kept, text + at, character.size);
        at += character.size;
        if (character.kind == CHARACTER_APOSTROPHE) {
            Character next = character_at(text, buffer->count, at);
            if (word_start == kept) {
                quoted = next.kind == CHARACTER_LETTER;
            } else if (!character_is_alphanumeric(next) &&
                       settle_final_apostrophe(text + word_start, kept - word_start, &quoted)) {
                at += next.code == ' ';
            }
        }
        kept += character.size;
        word_start = character_is_alphanumeric(character) ? word_start : kept;
    }
    buffer_truncate(buffer, kept);
}

/* Most words are plain letters, and need no more than this. */
static bool copy_plain_word(Buffer *out, const char *text, size_t length, Error *error) {
    if (!VECTOR_RESERVE(out, length + 1, error)) {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        unsigned lower = (unsigned char)text[i] | 0x20U;
        if (lower - 'a' >= 26U) {
            out->items[0] = '\0';
            return false;
        }
        out->items[i] = (char)lower;
    }
    out->items[length] = '\0';
    out->count = length;
    return true;
}

void text_normalize_into(Buffer *out, const char *text, size_t length, Error *error) {
    buffer_truncate(out, 0);
    if (failed(error) || copy_plain_word(out, text, length, error)) {
        return;
    }
    if (fold(out, text, length, error)) {
        text_compose(out, error);
    }
    if (failed(error)) {
        buffer_truncate(out, 0);
    } else if (memchr(buffer_text(out), '\'', out->count)) {
        settle_apostrophes(out);
    }
}

const char *text_normalize(Arena *arena, const char *text, Error *error) {
    Buffer normal = {0};
    text_normalize_into(&normal, text, strlen(text), error);
    return buffer_finish(&normal, arena, error);
}

const char *text_without_accents(Arena *arena, const char *text, Error *error) {
    /* The plain vowel for each of U+00E0 to U+00FC, which UTF-8 spells C3 A0 to C3 BC. */
    static const char PLAIN[] = "aaaaaa..eeeeiiii..ooooo..uuuu";
    Buffer plain = {0};
    for (const char *at = text; *at; at++) {
        size_t index = (unsigned char)at[0] == 0xC3 ? (unsigned char)at[1] - 0xA0U : SIZE_MAX;
        if (index < strlen(PLAIN) && PLAIN[index] != '.') {
            buffer_add_char(&plain, PLAIN[index], error);
            at++;
        } else {
            buffer_add_char(&plain, *at, error);
        }
    }
    return buffer_finish(&plain, arena, error);
}
