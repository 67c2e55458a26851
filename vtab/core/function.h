/* Declares SQL functions. A new one is a row in a FunctionSet and a `run` callback:
 *
 *   {.name = "gdl_perft", .arguments = "gdl, max_depth", .required = 2,
 *    .columns = "depth, paths, states", .run = run_perft}
 */
#ifndef LUDOLEX_VTAB_FUNCTION_H
#define LUDOLEX_VTAB_FUNCTION_H

#include <sqlite3ext.h>
#include <stddef.h>

SQLITE_EXTENSION_INIT3

typedef struct Call Call;

enum { FUNCTION_MOST_INPUTS = 8 }; /* arguments and filters together */

typedef enum {
    /* Fails, naming ludolex_init(), unless a schema has our tables; sets `call->schema`. */
    FUNCTION_NEEDS_TABLES = 1,
    /* Runs all or nothing, in that schema. Implies NEEDS_TABLES and DIRECT_ONLY. */
    FUNCTION_WRITES = 2,
    /* Reads files or runs the caller's SQL, so stored views and triggers may not call it. */
    FUNCTION_DIRECT_ONLY = 4,
    /* Depends on its arguments alone. */
    FUNCTION_PURE = 8,
    /* A filter finds its few rows by an index, so a join may run it for each row of a table. */
    FUNCTION_INDEXED = 16,
    /* A table so quick that compiling its SQL would count, and which keeps it between calls. */
    FUNCTION_KEEPS_STATEMENTS = 32,
} FunctionFlag;

typedef struct {
    const char *name;
    /* Comma-separated names; NULL for none. The first `required` must be given. A NULL in a
     * required first one gives NULL or no rows without running; in another it is an error. */
    const char *arguments;
    int required;
    unsigned flags;
    /* Comma-separated, each with an optional type ("rank INTEGER"); NULL for a scalar. */
    const char *columns;
    /* Columns whose `column = value` tests `run` can use to produce fewer rows. They follow the
     * arguments as optional inputs. SQLite still checks every row. */
    const char *filters;
    /* For a writer: the topic whose generation each successful call renews (see store.h). */
    const char *topic;
    /* Gives the result with call_result(), or the rows with call_row() or call_stream(). */
    void (*run)(Call *call);
} Function;

typedef struct {
    const Function *functions;
    size_t count;
} FunctionSet;

/* Adds the functions, which must be static data, to `db`. Returns an SQLite result code. */
int functions_register(sqlite3 *db, const FunctionSet *const *sets, size_t set_count);

#endif
