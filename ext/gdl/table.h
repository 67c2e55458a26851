/* The evaluator's storage: rows of ground terms, and hash indexes on some of their columns. */
#ifndef LUDOLEX_GDL_TABLE_H
#define LUDOLEX_GDL_TABLE_H

#include "base/map.h"
#include "gdl/graph.h"
#include "gdl/terms.h"

#define NO_ROW UINT32_MAX

typedef struct Table Table;

/* Chains the rows whose key columns hash alike, newest first. It is filled only when it is read. */
typedef struct {
    Table *table;
    const uint32_t *columns;
    uint32_t column_count;
    bool is_ready; /* joins may read it as it is */
    uint32_t mask;
    Numbers heads, earlier; /* per hash and per row */
    struct Demand *demand;  /* the evaluator's stand-in for this index of a table on demand */
} Index;

/* A relation's facts, or a view of them. A view has the facts of one shape, such as
 * (true (cell ? ? ?)), with a column for each leaf; so joins never look inside a term. */
struct Table {
    uint32_t width, count;
    TermList cells;
    VECTOR(Index *) indexes; /* the first is on every column */
    uint32_t relation;
    struct TableStore *store;
    VECTOR(Table *) views;
    Map view_of_shape;

    /* Of a view. */
    Table *source;
    Term shape;
    uint32_t rows_seen;
    Numbers origins; /* each row's number in the source */

    /* Of the planner: how many values each column had when there were `counted_rows`. */
    uint32_t *distinct_values;
    uint32_t counted_rows;
    double expected_rows; /* of a relation that has been planned; 0 if unknown */
    bool is_on_demand; /* so large that only the rows with given values are derived, if possible */
};

/* What the tables of one evaluator share. */
typedef struct TableStore {
    Arena arena;
    Terms terms;
    size_t bytes; /* held on the heap; passing GDL_MOST_TABLE_BYTES is an error */
} TableStore;

static inline const Term *table_row(const Table *table, uint32_t row) {
    return table->cells.items + (size_t)row * table->width;
}

/* Tables, views and indexes live as long as the store; NULL exactly when `error` is set. */
Table *table_new(TableStore *store, uint32_t relation, uint32_t width, Error *error);

/* The table itself if the sentence's arguments are all leaves, else the view of its shape. */
Table *table_view(Table *table, Term sentence, Error *error);

Index *table_index(Table *table, const uint32_t *columns, uint32_t column_count, Error *error);

/* Adds the row unless it is there. */
void table_add(Table *table, const Term *row, Error *error);

/* The number of the row, or NO_ROW. Not for views. */
uint32_t table_find(const Table *table, const Term *row);

/* Brings a view up to date with its source. Does nothing for another table. */
void table_catch_up(Table *table, Error *error);

/* Brings the index, and its table, up to date. */
void index_catch_up(Index *index, Error *error);

/* Marks the indexes of the table and of its views as not ready. */
void table_distrust_indexes(Table *table);

/* Empties the table, its views and their indexes, but keeps their memory. */
void table_clear(Table *table);

void table_free(Table *table);

#endif
