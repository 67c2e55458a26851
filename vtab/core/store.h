/* Finds the schema that holds our tables, and makes writes to it all or nothing. */
#ifndef LUDOLEX_VTAB_STORE_H
#define LUDOLEX_VTAB_STORE_H

#include "vtab/core/call.h"

/* The layout of the stored tables. Raise it only together with a migration. */
enum { STORE_FORMAT = 1 };

/* The format of `call->schema`, or 0 when it lacks our tables. A newer one is an error. */
int64_t store_format(Call *call);

/* Points `call->schema` at the first schema, main and then attached, that has our tables and in
 * which `probe` (an SQL query using `@.`, or NULL for any) gives a true value. False, leaving
 * the schema as it was and no error, when there is none. */
bool store_find(Call *call, const char *probe);

/* The same for a probe that has `name` as its parameter. */
bool store_find_named(Call *call, const char *probe, const char *name);

/* store_find() for any schema; none is an error that names ludolex_init(). */
bool store_open(Call *call);

/* A value that changes whenever one of the comma-separated `topics` does, and comes back with a
 * rollback: the key for a cache. A topic is a writer's `topic` or a table of built-in knowledge. */
uint64_t store_generation(Call *call, const char *topics);

/* For vtab/core/: runs the call's function as one atomic write; adds the function that takes. */
void store_write(Call *call);
int store_register(sqlite3 *db);

#endif
