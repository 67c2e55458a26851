/* CSV, TSV and plain lines as rows of trimmed cells. Rows with nothing in them are skipped. */
#ifndef LUDOLEX_LOADERS_RECORDS_TABLE_H
#define LUDOLEX_LOADERS_RECORDS_TABLE_H

#include "loaders/records/dialect.h"

#define NOT_IN_ROW SIZE_MAX

typedef struct {
    Texts cells;
    int64_t line;
    bool is_cut; /* it has no line end */
} Row;

typedef struct {
    TextFile *file;
    Dialect dialect;
    /* The first few rows, for finding the header; they last as long as the file. table_next()
     * starts with the one at `next_row`. */
    VECTOR(Row) first_rows;
    size_t next_row;

    /* The rest belongs to table.c. */
    Arena row_arena;
    Buffer cell;
} Table;

/* Needs table_close() whether or not it fails. */
Table table_open(TextFile *file, Dialect dialect, Error *error);

/* Also points the file's errors at the row, which is valid until the next call. */
bool table_next(Table *table, Row *row, Error *error);

/* The index of the first of `first_rows` with a second cell, and so not a title; else 0. */
size_t table_first_wide_row(const Table *table);

void table_close(Table *table);

/* "" for a cell that is not there. */
const char *row_cell(const Row *row, size_t column);

/* Up to the last cell that is not empty. */
size_t row_width(const Row *row);

/* The first cell that is one of the space-separated `names` in any case, or NOT_IN_ROW. */
size_t row_find(const Row *row, const char *names);

/* An error, about truncation where that is the likely cause, unless the row has `least` cells. */
bool row_require(const Row *row, size_t least, Error *error);

#endif
