/* One column of a table, with optional columns of headwords and weights. */
#ifndef LUDOLEX_LOADERS_RECORDS_COLUMN_H
#define LUDOLEX_LOADERS_RECORDS_COLUMN_H

#include "loaders/list.h"
#include "loaders/records/dialect.h"

/* Gives the sink each cell that is not empty, leaving out a header and any title above it. */
void read_column(TextFile *file, Dialect dialect, EntryKind kind, const ListSink *sink,
                 Error *error);

#endif
