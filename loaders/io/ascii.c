#include "loaders/io/ascii.h"

#include "base/strings.h"
#include "base/utf8.h"

static int lower(char byte) {
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
}

static bool same_letters(const char *a, const char *b, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (lower(a[i]) != lower(b[i])) {
            return false;
        }
    }
    return true;
}

bool ascii_equal(const char *a, const char *b) {
    return same_letters(a, b, strlen(b) + 1);
}

bool ascii_starts_with(const char *text, const char *prefix) {
    return same_letters(text, prefix, strlen(prefix));
}

const char *ascii_find(const char *text, const char *part) {
    size_t length = strlen(part);
    for (; *text; text++) {
        if (same_letters(text, part, length)) {
            return text;
        }
    }
    return NULL;
}

bool ascii_is_among(const char *text, size_t length, const char *words) {
    while (*words) {
        size_t word_length = strcspn(words, " ");
        if (word_length == length && same_letters(text, words, length)) {
            return true;
        }
        words += word_length + (words[word_length] == ' ');
    }
    return false;
}

/* The length of the space that `text` starts with, or 0. */
static size_t space_length(const char *text) {
    static const char *const WIDE_SPACES[] = {"\u00A0", "\u200B", "\u202F", "\uFEFF"};
    if ((unsigned char)*text < 0x80) {
        return ascii_is_space(*text);
    }
    for (size_t i = 0; i < COUNT_OF(WIDE_SPACES); i++) {
        if (text_starts_with(text, WIDE_SPACES[i])) {
            return strlen(WIDE_SPACES[i]);
        }
    }
    return 0;
}

const char *skip_spaces(const char *text) {
    for (size_t length; (length = space_length(text));) {
        text += length;
    }
    return text;
}

char *trim_spaces(char *text) {
    text += skip_spaces(text) - text;
    size_t end = strlen(text);
    while (end > 0 && space_length(text + utf8_floor(text, end - 1))) {
        end = utf8_floor(text, end - 1);
    }
    text[end] = '\0';
    return text;
}
