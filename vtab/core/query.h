/* SQL run from inside a call. `@.` in a statement stands for the call's schema. Failures go to the
 * call's error, after which nothing runs and no rows come. The call owns every statement and
 * reuses it for the same SQL, so these are cheap in a loop and need no clean-up. */
#ifndef LUDOLEX_VTAB_QUERY_H
#define LUDOLEX_VTAB_QUERY_H

#include "vtab/core/call.h"

typedef struct Query Query;

/* Starts one statement. NULL on failure, which query_next() and query_close() accept. */
Query *sql_query(Call *call, const char *sql, Values parameters);

/* Moves to the next row. After it returns false, `query` must not be used again. */
bool query_next(Query *query);

/* Abandons a query whose last query_next() returned true. */
void query_close(Query *query);

/* Columns of the current row, from 0. Text and blobs last until the next row. */
bool query_is_null(const Query *query, int column);
int64_t query_int(const Query *query, int column);
double query_real(const Query *query, int column);
const char *query_text(const Query *query, int column); /* "" for NULL */
const void *query_blob(const Query *query, int column, size_t *length);

/* The column as text in `arena`; NULL for NULL. */
const char *query_copy(const Query *query, int column, Arena *arena);

/* Runs a statement to its end. */
void sql_run(Call *call, const char *sql, Values parameters);

/* The first column of the first row; `fallback` for no row, NULL or a failure. */
int64_t sql_int(Call *call, const char *sql, Values parameters, int64_t fallback);

/* The same as text in the call's arena; NULL for no row, NULL or a failure. */
const char *sql_text(Call *call, const char *sql, Values parameters);

/* The first column of every row, in the call's arena; "" for NULL. */
Texts sql_texts(Call *call, const char *sql, Values parameters);

/* Whether the tables, columns and functions that `sql` names exist. A no is not an error. */
bool sql_compiles(Call *call, const char *sql);

/* `name` as a quoted SQL identifier, in the call's arena. */
const char *sql_identifier(Call *call, const char *name);

/* Records the failure of a direct call to SQLite. Returns whether `code` was a success. */
bool sql_check(Call *call, int code);

/* SQLITE_TRANSIENT, which the linter would flag at each use. */
static inline sqlite3_destructor_type copied_by_sqlite(void) {
    return SQLITE_TRANSIENT; // NOLINT(performance-no-int-to-ptr)
}

/* For vtab/core/: abandons the call's running statements; frees all of them. */
void queries_close(Call *call);
void queries_finalize(Call *call);

#endif
