#include "vtab/core/connection.h"

#include "vtab/core/scalar.h"
#include "vtab/core/store.h"
#include "vtab/core/table.h"

void *connection_cache(Connection *connection, const CacheKind *kind, Error *error) {
    for (size_t i = 0; i < connection->caches.count && !failed(error); i++) {
        if (connection->caches.items[i].kind == kind) {
            return connection->caches.items[i].cache;
        }
    }
    void *cache = memory_new(1, kind->size, error);
    if (!cache || !VECTOR_PUSH(&connection->caches, error, (CacheSlot){kind, cache})) {
        free(cache);
        return NULL;
    }
    return cache;
}

static void release_connection(Connection *connection) {
    if (--connection->references > 0) {
        return;
    }
    for (size_t i = 0; i < connection->caches.count; i++) {
        CacheSlot slot = connection->caches.items[i];
        slot.kind->release(slot.cache);
        free(slot.cache);
    }
    VECTOR_FREE(&connection->caches);
    freelocale(connection->c_locale);
    free(connection);
}

static void release_registration(void *data) {
    Registration *registration = data;
    release_connection(registration->connection);
    free(registration);
}

/* SQLite releases the registration even when registering fails. */
static int register_function(Connection *connection, const Function *function) {
    Registration *registration = malloc(sizeof *registration);
    if (!registration) {
        return SQLITE_NOMEM;
    }
    *registration = (Registration){connection, function};
    connection->references++;
    return function->columns ? table_register(registration, release_registration)
                             : scalar_register(registration, release_registration);
}

int functions_register(sqlite3 *db, const FunctionSet *const *sets, size_t set_count) {
    Connection *connection = malloc(sizeof *connection);
    locale_t c_locale = connection ? newlocale(LC_ALL_MASK, "C", NULL) : NULL;
    if (!c_locale) {
        free(connection);
        return SQLITE_NOMEM;
    }
    *connection = (Connection){.db = db, .references = 1, .c_locale = c_locale};
    int code = store_register(db);
    for (size_t set = 0; set < set_count; set++) {
        for (size_t i = 0; i < sets[set]->count && code == SQLITE_OK; i++) {
            code = register_function(connection, &sets[set]->functions[i]);
        }
    }
    release_connection(connection);
    return code;
}
