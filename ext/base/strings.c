#include "base/strings.h"

enum { MOST_DIGITS = 18 };

bool text_to_integer(const char *text, int64_t *value) {
    if (!text) {
        return false;
    }
    const char *digits = text + (*text == '-');
    size_t length = strspn(digits, "0123456789");
    if (length == 0 || length > MOST_DIGITS || digits[length]) {
        return false;
    }
    *value = strtoll(text, NULL, 10);
    return true;
}

Texts text_split(Arena *arena, const char *text, const char *separators, Error *error) {
    Texts pieces = {0};
    for (text += strspn(text, separators); *text; text += strspn(text, separators)) {
        size_t length = strcspn(text, separators);
        ARENA_PUSH(arena, &pieces, error, arena_slice(arena, text, length, error));
        text += length;
    }
    return pieces;
}

const char *text_join(Arena *arena, Texts texts, const char *separator, Error *error) {
    size_t size = 1;
    for (size_t i = 0; i < texts.count; i++) {
        size += strlen(separator) + strlen(texts.items[i]);
    }
    char *joined = arena_new(arena, size, 1, error);
    char *end = joined;
    for (size_t i = 0; joined && i < texts.count; i++) {
        end = stpcpy(stpcpy(end, i ? separator : ""), texts.items[i]);
    }
    return joined ? joined : "";
}

bool texts_contain(Texts texts, const char *text) {
    for (size_t i = 0; i < texts.count; i++) {
        if (text_equal(texts.items[i], text)) {
            return true;
        }
    }
    return false;
}

int compare_texts(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}
