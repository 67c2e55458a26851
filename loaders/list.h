/* Lists of phrases, titles, proverbs or definitions, in any supported format. */
#ifndef LUDOLEX_LOADERS_LIST_H
#define LUDOLEX_LOADERS_LIST_H

#include "loaders/input.h"

/* What the entries are, which decides the column or key that they are taken from. */
typedef enum { ENTRY_PHRASE, ENTRY_TITLE, ENTRY_DEFINITION, ENTRY_PARAGRAPH } EntryKind;

typedef struct {
    const char *text;     /* trimmed, not empty, not normalised; lasts until the callback returns */
    const char *headword; /* of a definition whose format keeps it apart; else NULL */
    bool has_weight;
    double weight; /* finite and not negative */
} ListEntry;

typedef struct {
    void (*entry)(void *context, const ListEntry *entry, Error *error);
    void *context;
} ListSink;

/* Whether the text has the form `headword: text`. */
bool is_whole_definition(const char *text);

/* An input without any entry is an error. Definitions come whole, their headwords in `text`. */
void list_read(const Input *input, EntryKind kind, const ListSink *sink, Error *error);

#endif
