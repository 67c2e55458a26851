/* What to read, and how. Every reader in loaders/ takes one of these, streams its files in bounded
 * memory, and starts each error with the file and line, errors set by its callbacks included. */
#ifndef LUDOLEX_LOADERS_INPUT_H
#define LUDOLEX_LOADERS_INPUT_H

#include "base/monitor.h"
#include "loaders/json.h"

/* Borrows everything it points to. A NULL setting is worked out from the content. */
typedef struct {
    const char *path;     /* a file, folder, glob or archive */
    const char *format;   /* each reader lists its own in the error for an unknown one */
    const char *encoding; /* any name that ICU knows */
    const char *member;   /* a glob: read only these files of an archive or folder */
    /* In a table, a header name or a number from 1; in JSON, a key or a path such as `$.a.b`. */
    const char *column, *headword_column, *weight_column;
    JsonParser json;
    const Monitor *monitor; /* hears the bytes read so far; may be NULL */
} Input;

static inline bool input_names_columns(const Input *input) {
    return input->column || input->headword_column || input->weight_column;
}

#endif
