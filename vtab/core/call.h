/* One run of an SQL function: its arguments, its error, and everything that ends with it. */
#ifndef LUDOLEX_VTAB_CALL_H
#define LUDOLEX_VTAB_CALL_H

#include "base/monitor.h"
#include "vtab/core/connection.h"
#include "vtab/core/shelf.h"
#include "vtab/core/value.h"

typedef struct {
    void (*release)(void *object);
    void *object;
} Cleanup;

struct Call {
    Error error;        /* becomes the SQL error, after the function's name */
    Arena arena;        /* lives as long as the call; for a table, until its last row is read */
    Monitor monitor;    /* hand its address to engines */
    const char *schema; /* what `@.` means in sql_query(); `run` may choose another */
    Connection *connection;
    const Function *function;

    /* The rest belongs to vtab/core/. */
    sqlite3 *db;
    sqlite3_value *inputs[FUNCTION_MOST_INPUTS]; /* NULL where not given */
    VECTOR(struct Query *) queries;
    Shelf *shelf; /* or NULL */
    VECTOR(Cleanup) cleanups;
    VECTOR(Value) cells; /* the result, or the rows not yet read */
    Arena cell_bytes;
    bool (*produce)(Call *call, void *state);
    void *produce_state;
    int64_t next_report_ms;
};

/* Whether input `index` (from 0; filters follow arguments) was given and is not NULL. */
bool call_has(const Call *call, int index);

/* SQLITE_INTEGER, SQLITE_TEXT and so on; SQLITE_NULL when not given. */
int call_type(const Call *call, int index);

/* The input as text that lives as long as the call; NULL when absent. Text with a zero byte is an
 * error. Gives "" on an error, so a required argument is never NULL. */
const char *call_text(Call *call, int index);

/* The input as a whole number in [least, most]; `fallback` when absent or on an error. */
int64_t call_int(Call *call, int index, int64_t fallback, int64_t least, int64_t most);

/* The declared name of an input, for messages. */
const char *call_input_name(Call *call, int index);

/* monitor_progress() on the call's own monitor and error. */
bool call_progress(Call *call, const char *stage, int64_t done, int64_t total);

/* Sets a scalar's result, which is NULL otherwise. */
void call_result(Call *call, Value value);

/* Adds a row, with a value per declared column. */
void call_row(Call *call, Values row);

/* For results too large to hold: whenever the rows so far have been read, `produce` is asked to
 * add some more, until it returns false. Keep `state` in the arena or under call_defer(). */
void call_stream(Call *call, bool (*produce)(Call *call, void *state), void *state);

/* Releases `object` when the call ends, last in first out. If that cannot be arranged, releases
 * it at once and sets the error. Returns whether the call is still sound and `object` usable. */
bool call_defer(Call *call, void (*release)(void *object), void *object);

/* For scalar.c and table.c. call_begin() borrows `inputs` until call_end(). */
void call_begin(Call *call, const Registration *registration, sqlite3_value *const *inputs,
                int input_count);
void call_refuse_surplus_argument(Call *call);
void call_run(Call *call);
void call_end(Call *call);

/* The SQLite result code for the call's error. */
int call_result_code(const Call *call);

/* Hands `value` to SQLite, which copies it. */
void value_return(Value value, sqlite3_context *context);

#endif
