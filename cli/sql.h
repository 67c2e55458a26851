/* Runs the command's SQL. A `script` is SQL text, or `@NAME` for the part of cli/sql/ that follows
 * the line `-- @NAME`. Every `:name` in it is bound to the App's parameter, or to NULL. */
#ifndef LUDOLEX_CLI_SQL_H
#define LUDOLEX_CLI_SQL_H

#include "cli/app.h"

typedef struct {
    const char *text; /* NULL for NULL */
    bool is_number;
} Cell;

typedef struct {
    Texts columns;
    VECTOR(Cell) cells;
    size_t count;
} Rows;

/* The rows of the script's last statement; none after a failure. */
Rows sql_rows(App *app, const char *script);

/* The first column of those rows; its first value, or NULL; that as an integer, or 0. */
Texts sql_texts(App *app, const char *script);
const char *sql_text(App *app, const char *script);
int64_t sql_integer(App *app, const char *script);

void sql_run(App *app, const char *script);

typedef struct {
    const char *text;    /* as from sql_text() */
    const char *refusal; /* the message, if the script failed */
} Attempt;

/* Lets the App go on after bad input or an SQL error, and gives the message; else NULL. An
 * interrupt, or trouble with memory or disk, stays. */
const char *take_refusal(App *app);

/* sql_text(), and then take_refusal(). */
Attempt sql_attempt(App *app, const char *script);

/* "" for NULL. */
const char *cell_text(Rows rows, size_t row, size_t column);

#endif
