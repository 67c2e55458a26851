/* The option `format`, for the readers of records. */
#ifndef LUDOLEX_LOADERS_RECORDS_FORMAT_OPTION_H
#define LUDOLEX_LOADERS_RECORDS_FORMAT_OPTION_H

#include <string.h>

#include "loaders/input.h"
#include "loaders/io/ascii.h"

/* Whether the input names one of the space-separated `formats`. */
static inline bool format_is(const Input *input, const char *formats) {
    return input->format && ascii_is_among(input->format, strlen(input->format), formats);
}

/* An error unless it names one of them, or none at all. */
static inline void format_check(const Input *input, const char *formats, Error *error) {
    if (input->format && !format_is(input, formats)) {
        error_set(error, "unknown format \"%s\"; the formats are: %s", input->format, formats);
    }
}

#endif
