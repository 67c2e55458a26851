/* Lists in JSON and JSON Lines, kaikki.org's Wiktionary extracts among them. */
#ifndef LUDOLEX_LOADERS_RECORDS_JSON_LIST_H
#define LUDOLEX_LOADERS_RECORDS_JSON_LIST_H

#include "loaders/io/text_file.h"
#include "loaders/list.h"

/* Gives the sink each record that is a string, and the strings under the input's `column`, at any
 * depth, of each other record. Without a column, a few usual keys are tried. */
void read_json_list(TextFile *file, const ListSink *sink, Error *error);

#endif
