/* Works out a file's encoding from its bytes. */
#ifndef LUDOLEX_LOADERS_IO_ENCODING_H
#define LUDOLEX_LOADERS_IO_ENCODING_H

#include <stdbool.h>
#include <stddef.h>

enum { ENCODING_NAME_SIZE = 40, DOS_END_OF_FILE = 0x1A };

/* The Unicode encoding shown by a byte-order mark or by UTF-16's zero bytes; else NULL. */
const char *encoding_from_start(const char *bytes, size_t length);

/* Whether the terminated `start` of an XML or HTML file declares an encoding, other than Unicode or
 * a subset of Windows-1252. If so, copies its name. */
bool encoding_declared(const char *start, char name[ENCODING_NAME_SIZE]);

/* The length of the longest prefix that is whole characters of valid UTF-8. */
size_t utf8_valid_length(const char *bytes, size_t length);

/* Whether the bytes are the start of a UTF-8 character, but not all of it. */
bool utf8_is_unfinished(const char *bytes, size_t length);

typedef enum { LOOKS_ASCII, LOOKS_UTF8, LOOKS_LEGACY } Looks;

/* LOOKS_UTF8 includes UTF-8 with a few bad bytes, which is to be refused and not misread as a
 * legacy encoding. An unfinished last character is left for the next block, unless `is_last`. */
Looks encoding_looks(const char *bytes, size_t length, bool is_last);

/* Whether the bytes have more control characters than any real text. */
bool text_looks_binary(const char *text, size_t length);

#endif
