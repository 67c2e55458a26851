/* One call or more of every SQL function, on the database that world.sql makes. What must hold for
 * all functions is tested by going through these. */
#ifndef LUDOLEX_TESTS_HOST_TOUR_H
#define LUDOLEX_TESTS_HOST_TOUR_H

#include <stdint.h>

#include "tests/support/database.h"

/* Each is one SELECT. */
typedef struct {
    const char *const *calls;
    size_t count;
} Tour;

extern const Tour READERS, WRITERS;

/* The path of a file made by world.sql, once. */
const char *world_path(void);

/* A new connection to a copy of that file in memory. */
sqlite3 *world_open(void);

/* Appends each call with its rows, reals in full, or with its error. Returns whether all worked.
 * Threads may call it, since it asserts nothing. */
bool tour_run(sqlite3 *db, Tour tour, Buffer *transcript);

/* Fails the test at the first line that differs. */
void assert_same_transcript(const Buffer *expected, const Buffer *got);

/* The hash of all the database's pages. */
uint64_t database_hash(sqlite3 *db);

#endif
