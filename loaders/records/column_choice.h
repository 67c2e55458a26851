/* Finds the header of a table of entries, and the columns that hold their parts. */
#ifndef LUDOLEX_LOADERS_RECORDS_COLUMN_CHOICE_H
#define LUDOLEX_LOADERS_RECORDS_COLUMN_CHOICE_H

#include "loaders/list.h"
#include "loaders/records/table.h"

typedef struct {
    size_t text, headword, weight; /* the last two may be NOT_IN_ROW */
    const Row *first;              /* the header, else the first row */
    bool has_header;
} Columns;

/* Follows the input's options, else the header's names, else what the first rows hold. Moves the
 * table, which must have a row, past its header. */
Columns choose_columns(Table *table, EntryKind kind, Error *error);

#endif
