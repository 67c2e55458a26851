#include "base/buffer.h"

#include <stdio.h>
#include <string.h>

void buffer_add(Buffer *buffer, const void *bytes, size_t length, Error *error) {
    if (length == 0 || !VECTOR_RESERVE(buffer, buffer->count + length + 1, error)) {
        return;
    }
    memcpy(buffer->items + buffer->count, bytes, length);
    buffer->count += length;
    buffer->items[buffer->count] = '\0';
}

void buffer_add_text(Buffer *buffer, const char *text, Error *error) {
    buffer_add(buffer, text, strlen(text), error);
}

void buffer_add_char(Buffer *buffer, char byte, Error *error) {
    buffer_add(buffer, &byte, 1, error);
}

void buffer_format_list(Buffer *buffer, Error *error, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length < 0) {
        error_out_of_memory(error);
    } else if (VECTOR_RESERVE(buffer, buffer->count + (size_t)length + 1, error)) {
        vsnprintf(buffer->items + buffer->count, (size_t)length + 1, format, arguments);
        buffer->count += (size_t)length;
    }
}

void buffer_format(Buffer *buffer, Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, error, format, arguments);
    va_end(arguments);
}

void buffer_add_json(Buffer *buffer, const char *text, Error *error) {
    buffer_add_char(buffer, '"', error);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\') {
            buffer_format(buffer, error, "\\%c", *text);
        } else if (*text == '\n') {
            buffer_add_text(buffer, "\\n", error);
        } else if ((unsigned char)*text < ' ') {
            buffer_format(buffer, error, "\\u%04x", (unsigned)*text);
        } else {
            buffer_add_char(buffer, *text, error);
        }
    }
    buffer_add_char(buffer, '"', error);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->count ? buffer->items : "";
}

void buffer_truncate(Buffer *buffer, size_t length) {
    if (length < buffer->count) {
        buffer->count = length;
        buffer->items[length] = '\0';
    }
}

const char *buffer_finish(Buffer *buffer, Arena *arena, Error *error) {
    const char *text = arena_slice(arena, buffer_text(buffer), buffer->count, error);
    buffer_free(buffer);
    return text;
}

void buffer_free(Buffer *buffer) {
    VECTOR_FREE(buffer);
}
