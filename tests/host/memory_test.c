/* Every function with one allocation failing: ours, or one of SQLite's. It must give an error or
 * its usual rows, change nothing if it fails, and work when it is called again.
 *
 * The first allocations fail in turn, and then ever fewer. With the argument `all`, each of ours
 * does, which takes minutes under ASan. */
#include <limits.h>

#include "base/hash.h"
#include "base/strings.h"
#include "ludolex.h"
#include "tests/host/tour.h"
#include "tests/support/allocation.h"
#include "tests/support/test.h"

static bool tries_all;

static sqlite3_mem_methods usual_methods;
static long sqlite_successes = -1;

static bool sqlite_must_fail(void) {
    return sqlite_successes >= 0 && sqlite_successes-- == 0;
}

static void *sqlite_allocate(int size) {
    return sqlite_must_fail() ? NULL : usual_methods.xMalloc(size);
}

static void *sqlite_resize(void *memory, int size) {
    return sqlite_must_fail() ? NULL : usual_methods.xRealloc(memory, size);
}

static void sqlite_fail_after(long successes) {
    sqlite_successes = successes;
}

static bool sqlite_restore(void) {
    bool did_fail = sqlite_successes < 0;
    sqlite_successes = -1;
    return did_fail;
}

typedef struct {
    void (*fail_after)(long successes);
    bool (*restore)(void);
    long thinning; /* after n allocations, one in n / thinning fails */
} Allocator;

static const Allocator OURS = {allocation_fail_after, allocation_restore, 8};
static const Allocator SQLITES = {sqlite_fail_after, sqlite_restore, 2};

typedef struct {
    int code;
    bool did_fail;
    uint64_t rows; /* their hash */
} Outcome;

static uint64_t hash_row(sqlite3_stmt *statement, uint64_t hash) {
    long remaining = sqlite_successes;
    sqlite_successes = -1;
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        const char *cell = (const char *)sqlite3_column_text(statement, i);
        hash = hash_number(hash + 1 + (cell ? hash_bytes(cell, strlen(cell)) : 0));
    }
    sqlite_successes = remaining;
    return hash;
}

static Outcome run_failing(sqlite3 *db, const char *call, const Allocator *allocator,
                           long successes) {
    sqlite3_stmt *statement = NULL;
    require(sqlite3_prepare_v2(db, call, -1, &statement, NULL) == SQLITE_OK);
    Outcome outcome = {0};
    allocator->fail_after(successes);
    while ((outcome.code = sqlite3_step(statement)) == SQLITE_ROW) {
        outcome.rows = hash_row(statement, outcome.rows);
    }
    outcome.did_fail = allocator->restore();
    sqlite3_finalize(statement);
    return outcome;
}

static bool is_usual(Outcome outcome, Outcome usual) {
    return outcome.code == SQLITE_DONE && outcome.rows == usual.rows;
}

/* Each trial has a new connection, so that no cache is warm. Returns whether an allocation failed.
 */
static bool try_one(sqlite3 *world, const char *call, const Allocator *allocator, long successes,
                    Outcome usual) {
    sqlite3 *db = database_copy(world);
    uint64_t before = database_hash(db);
    Outcome outcome = run_failing(db, call, allocator, successes);
    if (!is_usual(outcome, usual)) {
        if (!outcome.did_fail || (outcome.code & 0xFF) != SQLITE_NOMEM) {
            fail_test("%s\nwith allocation %ld failing gave %s", call, successes + 1,
                      outcome.code == SQLITE_DONE ? "other rows" : sqlite3_errmsg(db));
        }
        assert_true(sqlite3_get_autocommit(db));
        if (database_hash(db) != before) {
            fail_test("%s\nwrote with allocation %ld failing", call, successes + 1);
        }
        if (!is_usual(run_failing(db, call, allocator, LONG_MAX), usual)) {
            fail_test("%s\ndid not recover from allocation %ld failing", call, successes + 1);
        }
    }
    database_close(db);
    return outcome.did_fail;
}

static void try_tour(Tour tour, const Allocator *allocator) {
    sqlite3 *world = world_open();
    for (size_t i = 0; i < tour.count; i++) {
        sqlite3 *db = database_copy(world);
        Outcome usual = run_failing(db, tour.calls[i], allocator, LONG_MAX);
        assert_int_equal(usual.code, SQLITE_DONE);
        database_close(db);
        for (long successes = 0; try_one(world, tour.calls[i], allocator, successes, usual);) {
            successes +=
                1 + (tries_all && allocator == &OURS ? 0 : successes / allocator->thinning);
        }
    }
    database_close(world);
}

static void our_allocations_fail(void **state) {
    (void)state;
    try_tour(READERS, &OURS);
    try_tour(WRITERS, &OURS);
}

static void sqlites_allocations_fail(void **state) {
    (void)state;
    try_tour(READERS, &SQLITES);
    try_tour(WRITERS, &SQLITES);
}

static void loading_the_extension_fails_cleanly(void **state) {
    (void)state;
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    bool did_fail = true;
    for (long successes = 0; did_fail; successes++) {
        sqlite3 *db = NULL;
        allocation_fail_after(successes);
        int code = sqlite3_open(":memory:", &db);
        did_fail = allocation_restore();
        assert_int_equal(code, did_fail ? SQLITE_NOMEM : SQLITE_OK);
        database_close(db);
    }
    sqlite3_reset_auto_extension();
}

int main(int argument_count, char **arguments) {
    tries_all = argument_count > 1 && text_equal(arguments[1], "all");
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &usual_methods);
    sqlite3_mem_methods methods = usual_methods;
    methods.xMalloc = sqlite_allocate;
    methods.xRealloc = sqlite_resize;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &methods);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_allocations_fail),
        cmocka_unit_test(sqlites_allocations_fail),
        cmocka_unit_test(loading_the_extension_fails_cleanly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
