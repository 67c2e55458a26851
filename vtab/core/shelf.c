#include "vtab/core/shelf.h"

#include "base/strings.h"

sqlite3_stmt *shelf_take(Shelf *shelf, const char *sql) {
    for (size_t i = 0; i < shelf->count; i++) {
        sqlite3_stmt *statement = shelf->statements[i];
        if (text_equal(sqlite3_sql(statement), sql)) {
            shelf->statements[i] = shelf->statements[--shelf->count];
            return statement;
        }
    }
    return NULL;
}

void shelf_put(Shelf *shelf, sqlite3_stmt *statement) {
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    sqlite3_finalize(shelf_take(shelf, sqlite3_sql(statement)));
    if (shelf->count == SHELF_SIZE) {
        shelf_clear(shelf);
    }
    shelf->statements[shelf->count++] = statement;
}

void shelf_clear(Shelf *shelf) {
    while (shelf->count) {
        sqlite3_finalize(shelf->statements[--shelf->count]);
    }
}
