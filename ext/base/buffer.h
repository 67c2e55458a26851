/* A growing string of bytes, always followed by a terminating zero. */
#ifndef LUDOLEX_BASE_BUFFER_H
#define LUDOLEX_BASE_BUFFER_H

#include <stdarg.h>

#include "base/vector.h"

/* Starts as `{0}` and owns its bytes until buffer_free(). `count` is the length. */
typedef VECTOR(char) Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t length, Error *error);
void buffer_add_text(Buffer *buffer, const char *text, Error *error);
void buffer_add_char(Buffer *buffer, char byte, Error *error);

/* Keep floating point out of `format`: it would follow the host's locale. */
void buffer_format(Buffer *buffer, Error *error, const char *format, ...) PRINTF_LIKE(3);
void buffer_format_list(Buffer *buffer, Error *error, const char *format, va_list arguments);

/* Adds `text` as a quoted JSON string. */
void buffer_add_json(Buffer *buffer, const char *text, Error *error);

/* The contents, never NULL; valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);

/* Keeps at most the first `length` bytes. */
void buffer_truncate(Buffer *buffer, size_t length);

/* Moves the contents into `arena` and frees the buffer. "" once `error` is set. */
const char *buffer_finish(Buffer *buffer, Arena *arena, Error *error);

void buffer_free(Buffer *buffer);

#endif
