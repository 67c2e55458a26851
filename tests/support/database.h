/* A connection with ludolex linked in, and assertions about what SQL gives. Rows are compared as
 * the sqlite3 shell prints them: columns joined by |, rows by newlines; but NULL is "NULL". */
#ifndef LUDOLEX_TESTS_DATABASE_H
#define LUDOLEX_TESTS_DATABASE_H

#include <sqlite3.h>

#include "base/buffer.h"

/* Opens `path`, or ":memory:", without running ludolex_init(). It has three functions for tests:
 *   scratch_file(name, content) = the path of a new temporary file
 *   scratch_path(name) = a temporary path
 *   file_content(path) = the file as a blob */
sqlite3 *database_open(const char *path);

/* A new connection to a copy of `original` in memory, so that no cache is warm. */
sqlite3 *database_copy(sqlite3 *original);

/* Fails the test if a statement was left open. */
void database_close(sqlite3 *db);

/* Runs the statements. `output` gets their rows, or else the error message. Returns the code. */
int database_run(sqlite3 *db, const char *sql, Buffer *output);

void run_sql(sqlite3 *db, const char *sql);
void assert_rows(sqlite3 *db, const char *sql, const char *expected);
void assert_sql_error(sqlite3 *db, const char *sql, const char *part_of_message);

/* Runs `sql` on a new database after `setup`, failing each of ludolex's allocations in turn. Each
 * failure must be reported as such, or do no harm: the rows must then be the usual ones. */
void assert_survives_allocation_failures(const char *setup, const char *sql);

#endif
