/* What ludolex keeps per SQLite connection: its registrations and its caches. */
#ifndef LUDOLEX_VTAB_CONNECTION_H
#define LUDOLEX_VTAB_CONNECTION_H

#include <locale.h>

#include "base/vector.h"
#include "vtab/core/function.h"

/* A kind of cache, told from the others by its address: declare it `static const`. Caches hold
 * plain memory only, since a cached statement would make sqlite3_close() fail. */
typedef struct {
    size_t size;
    void (*release)(void *cache); /* frees what the cache owns, not the cache itself */
} CacheKind;

typedef struct {
    const CacheKind *kind;
    void *cache;
} CacheSlot;

/* Freed when SQLite drops the last function that refers to it. */
typedef struct {
    sqlite3 *db;
    size_t references;
    bool is_writing;
    /* SQLite 3.40 reads JSON numbers with strtod(), so in an Italian host 0.25 would be 0. Our
     * statements that read JSON run in this locale, which uselocale() sets for one thread only. */
    locale_t c_locale;
    VECTOR(CacheSlot) caches;
} Connection;

/* The user data of one registered function; holds a reference to its connection. */
typedef struct {
    Connection *connection;
    const Function *function;
} Registration;

/* The connection's cache of this kind, zeroed on first use. NULL exactly when `error` is set.
 * Calls can nest and cursors can overlap, so never evict what a running call still uses. */
void *connection_cache(Connection *connection, const CacheKind *kind, Error *error);

#endif
