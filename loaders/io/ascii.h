/* The ASCII syntax of file formats. <ctype.h> and strcasecmp() would follow the host's locale. */
#ifndef LUDOLEX_LOADERS_IO_ASCII_H
#define LUDOLEX_LOADERS_IO_ASCII_H

#include <stdbool.h>
#include <stddef.h>

#define ASCII_SPACES " \t\n\r\f\v"
#define ASCII_DIGITS "0123456789"

static inline bool ascii_is_space(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bool ascii_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool ascii_is_letter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

/* These ignore the case of ASCII letters. */
bool ascii_equal(const char *a, const char *b);
bool ascii_starts_with(const char *text, const char *prefix);
const char *ascii_find(const char *text, const char *part); /* NULL if it is not there */

/* Whether `length` bytes are one of the space-separated `words`, in any case. */
bool ascii_is_among(const char *text, size_t length, const char *words);

/* Past any white space, no-break and zero-width spaces included. */
const char *skip_spaces(const char *text);

/* Cuts the same off both ends, in place. */
char *trim_spaces(char *text);

static inline bool is_blank(const char *text) {
    return !*skip_spaces(text);
}

#endif
