/* Lists in JSON and JSON Lines, kaikki.org's Wiktionary extracts among them. */
#ifndef LUDOLEX_LOADERS_RECORDS_JSON_LIST_H
#define LUDOLEX_LOADERS_RECORDS_JSON_LIST_H

#include "loaders/io/text_file.h"
#include "loaders/list.h"

/* Gives the sink the strings under the input's `column` in each record. Without a column, it gives
 * those under the key that best suits `kind`, and each record that is a string. */
void read_json_list(TextFile *file, EntryKind kind, const ListSink *sink, Error *error);

#endif
