/* Connections in several threads. Besides the usual two, this runs under ThreadSanitizer. */
#include <pthread.h>

#include "ludolex.h"
#include "tests/host/tour.h"
#include "tests/support/test.h"

enum { THREADS = 3, BUSY_MS = 600000 };

/* Large enough that the engines start workers of their own. */
static const char *const PARALLEL_CALLS[] = {
    "SELECT * FROM gdl_playouts(gdl_emit(3), 50000, 1, '{\"threads\": 2}')",
    "SELECT * FROM gdl_playouts(gdl_emit(3), 50, 1, '{\"threads\": 2, \"engine\": \"evaluator\"}')",
    "SELECT * FROM gdl_perft(gdl_emit(3), 4, '{\"threads\": 2}')",
    "SELECT gdl_best_move(gdl, gdl_initial(gdl), gdl_roles(gdl) ->> 0, '{\"threads\": 2, \"playouts\": 20000}')"
    "FROM (SELECT gdl_emit('(Game (Players MinNumPlayers=2) (Grid Columns=5 Rows=5) (PlacePiece)"
    "  (EndRule Result=win (Line Length=4)))') AS gdl)",
    "SELECT source_query('long', 'corpus', 'WITH RECURSIVE lines (n) AS (SELECT 1 UNION ALL"
    "  SELECT n + 1 FROM lines WHERE n < 20000)"
    "  SELECT ''La carta di credito'' || (n % 50) || '' resta sul tavolo.'' FROM lines')",
    "SELECT * FROM mwe_rules('long', '{\"threads\": 2}')",
};
static const Tour PARALLEL = {PARALLEL_CALLS, COUNT_OF(PARALLEL_CALLS)};

typedef struct {
    pthread_t thread;
    const char *path;
    Buffer transcript;
    bool worked, strayed;
} Visitor;

/* A worker that touched the connection would wait for ever on its lock, or corrupt it. */
static int note_stray_thread(void *context) {
    Visitor *visitor = context;
    visitor->strayed |= !pthread_equal(visitor->thread, pthread_self());
    return 0;
}

static sqlite3 *connect_to(const char *path) {
    sqlite3 *db = NULL;
    sqlite3_open_v2(path, &db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_busy_timeout(db, BUSY_MS);
    return db;
}

static void *visit_own_copy(void *context) {
    Visitor *visitor = context;
    visitor->thread = pthread_self();
    sqlite3 *original = connect_to(visitor->path);
    sqlite3 *db = connect_to(":memory:");
    sqlite3_backup *backup = sqlite3_backup_init(db, "main", original, "main");
    sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    sqlite3_close(original);
    sqlite3_progress_handler(db, 1, note_stray_thread, visitor);
    visitor->worked = tour_run(db, READERS, &visitor->transcript) &&
                      tour_run(db, WRITERS, &visitor->transcript) &&
                      tour_run(db, PARALLEL, &visitor->transcript);
    visitor->worked &= sqlite3_close(db) == SQLITE_OK;
    return NULL;
}

static void *write_to_shared_file(void *context) {
    static const char *const CALLS[] = {
        "BEGIN IMMEDIATE",
        "SELECT source_query('by ' || count(*), 'phrases', 'SELECT ''miele di ape''') FROM word_sources",
        "SELECT ghigliottina_build()",
        "SELECT dialog_say(4, 'help')",
        "COMMIT",
        "SELECT word FROM ghigliottina_rank('ape', 1, 'robospierre')",
    };
    Visitor *visitor = context;
    sqlite3 *db = connect_to(visitor->path);
    visitor->worked = tour_run(db, (Tour){CALLS, COUNT_OF(CALLS)}, &visitor->transcript);
    visitor->worked &= sqlite3_close(db) == SQLITE_OK;
    return NULL;
}

/* Each thread loads the extension into its own connection. */
static void run_visitors(Visitor *visitors, size_t count, void *(*visit)(void *)) {
    pthread_t threads[THREADS];
    const char *path = world_path();
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    for (size_t i = 0; i < count; i++) {
        visitors[i] = (Visitor){.path = path};
        require(pthread_create(&threads[i], NULL, visit, &visitors[i]) == 0);
    }
    for (size_t i = 0; i < count; i++) {
        pthread_join(threads[i], NULL);
    }
    sqlite3_reset_auto_extension();
    for (size_t i = 0; i < count; i++) {
        if (!visitors[i].worked) {
            fail_test("%.300s", strstr(buffer_text(&visitors[i].transcript), "failed: "));
        }
        assert_false(visitors[i].strayed);
    }
}

static void threads_get_what_one_alone_does(void **state) {
    (void)state;
    Visitor together[THREADS];
    Visitor alone;
    run_visitors(together, THREADS, visit_own_copy);
    run_visitors(&alone, 1, visit_own_copy);
    for (size_t i = 0; i < THREADS; i++) {
        assert_same_transcript(&alone.transcript, &together[i].transcript);
        buffer_free(&together[i].transcript);
    }
    buffer_free(&alone.transcript);
}

static void writers_take_turns_on_one_file(void **state) {
    (void)state;
    Visitor visitors[THREADS];
    run_visitors(visitors, THREADS, write_to_shared_file);
    for (size_t i = 0; i < THREADS; i++) {
        assert_contains(buffer_text(&visitors[i].transcript), "'miele'|");
        buffer_free(&visitors[i].transcript);
    }
    sqlite3 *db = world_open();
    assert_rows(db, "SELECT count(*), min(built) FROM word_sources WHERE name LIKE 'by %'", "3|1");
    assert_rows(db, "SELECT count(*) FROM dialog_log WHERE tree_id = 4", "3");
    database_close(db);
}

int main(void) {
    /* The lock around these statistics would order the threads, and so hide races. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_get_what_one_alone_does),
        cmocka_unit_test(writers_take_turns_on_one_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
