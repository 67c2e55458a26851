/* What the usual names of columns and keys say about their contents. */
#ifndef LUDOLEX_LOADERS_RECORDS_NAMES_H
#define LUDOLEX_LOADERS_RECORDS_NAMES_H

#include <stdint.h>

#include "loaders/list.h"

#define NAME_UNFIT SIZE_MAX

/* Up to a separator, or to a capital after a small letter, as in `firstClue`. */
size_t name_word_length(const char *name, const char *separators);

/* How well a name suits the text of this kind of entry, from 0 for the best to NAME_UNFIT. */
size_t text_name_rank(const char *name, EntryKind kind);

/* Whether it is one of the best names with a qualifier: `primaryTitle` or `titolo_italiano`, but
 * not `titleType`. */
bool is_qualified_text_name(const char *name, EntryKind kind);

/* The word that a definition defines. */
bool is_headword_name(const char *name);

/* Whether a column of this name and a cell like this could hold words, and not just an id, a
 * number, a date or an address. */
bool may_name_text(const char *name);
bool may_be_text(const char *cell);

#endif
