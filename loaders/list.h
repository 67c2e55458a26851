/* Lists of phrases, titles, proverbs or definitions, in any supported format. */
#ifndef LUDOLEX_LOADERS_LIST_H
#define LUDOLEX_LOADERS_LIST_H

#include "loaders/input.h"

typedef struct {
    const char *text; /* trimmed, not empty, not normalised; lasts until the callback returns */
    bool has_weight;
    double weight; /* finite and not negative */
} ListEntry;

typedef struct {
    void (*entry)(void *context, const ListEntry *entry, Error *error);
    void *context;
} ListSink;

/* An input without any entry is an error. */
void list_read(const Input *input, const ListSink *sink, Error *error);

#endif
