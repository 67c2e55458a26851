/* Compiled statements that wait for a function's next call. Only a virtual table may own a shelf:
 * SQLite disconnects those before it checks that no statement is left, so it can still close. */
#ifndef LUDOLEX_VTAB_SHELF_H
#define LUDOLEX_VTAB_SHELF_H

#include "vtab/core/connection.h"

enum { SHELF_SIZE = 64 };

/* Starts as `{0}`, and owns its statements until shelf_clear(). */
typedef struct {
    sqlite3_stmt *statements[SHELF_SIZE];
    size_t count;
} Shelf;

/* Hands over the statement that has this text, or gives NULL. */
sqlite3_stmt *shelf_take(Shelf *shelf, const char *sql);

/* Takes over a statement, which replaces any of the same text. */
void shelf_put(Shelf *shelf, sqlite3_stmt *statement);

void shelf_clear(Shelf *shelf);

#endif
