/* What every function owes to its host. tests/core/ covers the machinery that they share. */
#include "tests/host/tour.h"
#include "tests/support/allocation.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void run_formatted(sqlite3 *db, const char *format, const char *argument) {
    char *sql = sqlite3_mprintf(format, argument);
    run_sql(db, sql);
    sqlite3_free(sql);
}

static Buffer readers_on(sqlite3 *db) {
    Buffer transcript = {0};
    if (!tour_run(db, READERS, &transcript)) {
        fail_test("%.300s", strstr(buffer_text(&transcript), "failed: "));
    }
    return transcript;
}

static void assert_readers_give(sqlite3 *db, const Buffer *expected) {
    Buffer got = readers_on(db);
    assert_same_transcript(expected, &got);
    buffer_free(&got);
}

static void run_writers(sqlite3 *db) {
    for (size_t i = 0; i < WRITERS.count; i++) {
        run_sql(db, WRITERS.calls[i]);
    }
}

static void the_tour_calls_every_function(void **state) {
    run_sql(*state, "CREATE TEMP TABLE tour (call); CREATE TEMP TABLE stock (name)");
    const Tour tours[] = {READERS, WRITERS};
    for (const Tour *tour = tours; tour < tours + COUNT_OF(tours); tour++) {
        for (size_t i = 0; i < tour->count; i++) {
            run_formatted(*state, "INSERT INTO tour VALUES (%Q)", tour->calls[i]);
        }
    }
    static const char CALLABLE[] = "SELECT json_group_array(name) FROM ("
                                   "  SELECT name FROM pragma_function_list"
                                   "  UNION SELECT name FROM pragma_module_list)";
    sqlite3 *bare = NULL;
    Buffer names = {0};
    require(sqlite3_open(":memory:", &bare) == SQLITE_OK);
    require(database_run(bare, CALLABLE, &names) == SQLITE_OK);
    run_formatted(*state, "INSERT INTO stock SELECT value FROM json_each(%Q)", buffer_text(&names));
    run_formatted(*state, "CREATE TEMP TABLE ours AS SELECT value FROM json_each((%s))", CALLABLE);
    /* tests/core/ has the first two, and the others are for tests. */
    assert_rows(*state,
                "SELECT value FROM ours WHERE value NOT IN stock"
                "  AND NOT EXISTS (SELECT 1 FROM tour WHERE call GLOB 'SELECT *' || value || '*')"
                "ORDER BY value NOT LIKE 'ludolex%', value",
                "ludolex_init\nludolex_write\nfile_content\nscratch_file\nscratch_path");
    /* An aggregate's last step also runs after a failure, so it could not write safely. */
    assert_rows(*state, "SELECT DISTINCT type FROM pragma_function_list WHERE name NOT IN stock",
                "s");
    buffer_free(&names);
    sqlite3_close(bare);
}

static void assert_view(sqlite3 *db, const char *call, bool is_refused) {
    run_formatted(db, "DROP VIEW IF EXISTS trap; CREATE VIEW trap AS %s", call);
    if (is_refused) {
        assert_sql_error(db, "SELECT * FROM trap", "unsafe use");
    } else {
        run_sql(db, "SELECT * FROM trap");
    }
}

static void stored_sql_neither_writes_nor_reads_files(void **state) {
    for (size_t i = 0; i < READERS.count; i++) {
        assert_view(*state, READERS.calls[i], strstr(READERS.calls[i], "tests/host/files"));
    }
    for (size_t i = 0; i < WRITERS.count; i++) {
        assert_view(*state, WRITERS.calls[i], true);
    }
    assert_view(*state, "SELECT ludolex_init()", true);
    assert_sql_error(*state,
                     "CREATE TABLE log (line); CREATE TRIGGER snare AFTER DELETE ON log BEGIN"
                     "  INSERT INTO log SELECT line FROM read_lines('README.md'); END;"
                     "DELETE FROM log",
                     "unsafe use");
}

static void only_functions_of_their_arguments_are_deterministic(void **state) {
    char *sql =
        sqlite3_mprintf("SELECT group_concat(name, ' ') FROM (SELECT name FROM pragma_function_list"
                        "  WHERE NOT builtin AND flags & %d ORDER BY name)",
                        SQLITE_DETERMINISTIC);
    assert_rows(
        *state, sql,
        "gdl_initial gdl_next gdl_roles gdl_terminal ghigliottina_clues ludolex_version text_normalize");
    sqlite3_free(sql);
}

static void readers_work_on_a_read_only_connection(void **state) {
    Buffer usual = readers_on(*state);
    sqlite3 *db = world_open();
    run_sql(db, "PRAGMA query_only = true");
    assert_readers_give(db, &usual);
    database_close(db);
    buffer_free(&usual);
}

static void writers_work_under_an_insert_and_leave_its_state(void **state) {
    run_sql(*state, "CREATE TABLE log (result);"
                    "CREATE TEMP TABLE before AS SELECT * FROM pragma_schema_version");
    for (size_t i = 0; i < WRITERS.count; i++) {
        run_formatted(*state, "BEGIN; INSERT INTO log %s; ROLLBACK", WRITERS.calls[i]);
        sqlite3_set_last_insert_rowid(*state, 4711);
        run_sql(*state, WRITERS.calls[i]);
        assert_int_equal(sqlite3_last_insert_rowid(*state), 4711);
        assert_true(sqlite3_get_autocommit(*state));
    }
    assert_rows(*state, "SELECT * FROM pragma_schema_version EXCEPT SELECT * FROM before", "");
}

/* SQLite may evaluate a function twice when a query uses its alias. */
static void a_writer_that_runs_twice_replaces_its_own_work(void **state) {
    sqlite3 *twice = world_open();
    for (size_t i = 0; i < WRITERS.count; i++) {
        const char *call = WRITERS.calls[i];
        run_sql(*state, call);
        run_sql(twice, call);
        if (!strstr(call, "_drop(") && !strstr(call, "dialog_say(")) {
            run_sql(twice, call);
        }
    }
    Buffer once = readers_on(*state);
    assert_readers_give(twice, &once);
    buffer_free(&once);
    database_close(twice);
}

static int stop_when_spent(void *steps) {
    return --*(long *)steps < 0;
}

static void an_interrupted_writer_changes_nothing(void **state) {
    Buffer output = {0};
    for (size_t i = 0; i < WRITERS.count; i++) {
        uint64_t before = database_hash(*state);
        for (long allowed = 0;; allowed += 20 + allowed / 2) {
            long steps = allowed;
            sqlite3_progress_handler(*state, 1, stop_when_spent, &steps);
            int code = database_run(*state, WRITERS.calls[i], &output);
            sqlite3_progress_handler(*state, 0, NULL, NULL);
            assert_true(sqlite3_get_autocommit(*state));
            if (code == SQLITE_OK) {
                break;
            }
            assert_int_equal(code, SQLITE_INTERRUPT);
            if (database_hash(*state) != before) {
                fail_test("%s\nwrote, though stopped at step %ld", WRITERS.calls[i], allowed);
            }
        }
    }
    buffer_free(&output);
}

static void an_interrupted_writer_ends_the_callers_transaction(void **state) {
    long steps = 1000;
    run_sql(*state, "BEGIN; DELETE FROM ghigliottina_games");
    sqlite3_progress_handler(*state, 1, stop_when_spent, &steps);
    assert_sql_error(*state, "SELECT ghigliottina_build()", "interrupted");
    sqlite3_progress_handler(*state, 0, NULL, NULL);
    assert_true(sqlite3_get_autocommit(*state));
    assert_rows(*state, "SELECT count(*) FROM ghigliottina_games", "20");
}

static const char EDITS[] =
    "UPDATE grammar_rules SET pattern = 'quartet' WHERE pattern = 'foursome';"
    "UPDATE mechanic_phrases SET template = replace(template, 'board', 'table');"
    "UPDATE word_lexicon SET lemma = 'datare' WHERE form = 'date';"
    "UPDATE ghigliottina_weights SET weight = weight / 2;"
    "UPDATE maxent_weights SET weight = -weight;"
    "DELETE FROM tagger_models; DELETE FROM mwe_patterns WHERE name = 'mine'";

static void assert_caches_are_fresh(sqlite3 *db) {
    sqlite3 *cold = database_copy(db);
    Buffer expected = readers_on(cold);
    assert_readers_give(db, &expected);
    buffer_free(&expected);
    database_close(cold);
}

static void caches_follow_writes_edits_and_rollbacks(void **state) {
    Buffer before = readers_on(*state);
    run_sql(*state, "BEGIN");
    run_writers(*state);
    Buffer written = readers_on(*state);
    assert_string_not_equal(buffer_text(&written), buffer_text(&before));
    run_sql(*state, "ROLLBACK");
    assert_readers_give(*state, &before);
    run_writers(*state);
    assert_caches_are_fresh(*state);
    run_sql(*state, EDITS);
    assert_caches_are_fresh(*state);
    buffer_free(&before);
    buffer_free(&written);
}

static void caches_follow_another_connection(void **state) {
    run_sql(*state, "VACUUM INTO scratch_path('shared.db')");
    sqlite3 *reader = database_open(scratch_path("shared.db"));
    sqlite3 *writer = database_open(scratch_path("shared.db"));
    assert_caches_are_fresh(reader);
    run_sql(writer, "PRAGMA synchronous = off");
    run_writers(writer);
    run_sql(writer, EDITS);
    assert_caches_are_fresh(reader);
    database_close(reader);
    database_close(writer);
}

static int count_model_reads(unsigned event, void *count, void *statement, void *text) {
    (void)event, (void)text;
    const char *sql = sqlite3_sql(statement);
    *(int *)count += strstr(sql, ".grammar_rules") || strstr(sql, "weights");
    return 0;
}

static void a_join_loads_each_model_once(void **state) {
    static const char JOIN[] = "SELECT count(*) FROM json_each('[\"a\", \"b\", \"c\"]'),"
                               "  text_words(value), rulebook_sentences(value)";
    int reads = 0;
    sqlite3_trace_v2(*state, SQLITE_TRACE_STMT, count_model_reads, &reads);
    assert_rows(*state, JOIN, "3");
    assert_int_not_equal(reads, 0);
    reads = 0;
    assert_rows(*state, JOIN, "3");
    assert_int_equal(reads, 0);
    sqlite3_trace_v2(*state, 0, NULL, NULL);
}

static bool runs_within(sqlite3 *db, const char *sql, long allocations) {
    Buffer output = {0};
    allocation_fail_after(allocations);
    database_run(db, sql, &output);
    bool ran_out = allocation_restore();
    buffer_free(&output);
    return !ran_out;
}

/* Reading a game's rules takes many more allocations than asking about it. */
static void a_join_reads_a_game_once(void **state) {
    static const char ONE_GAME[] = "SELECT count(*) FROM json_each('[1, 2, 3]') CROSS JOIN game"
                                   "  CROSS JOIN gdl_legal(gdl, '[]')";
    static const char THREE_GAMES[] = "SELECT count(*) FROM json_each('[1, 2, 3]') CROSS JOIN game"
                                      "  CROSS JOIN gdl_legal(gdl || ';' || value, '[]')";
    run_sql(*state, "CREATE TEMP TABLE game AS SELECT gdl_emit(1) AS gdl");
    long enough = 1;
    do {
        enough *= 2;
        run_sql(*state, ONE_GAME);
    } while (!runs_within(*state, ONE_GAME, enough));
    assert_false(runs_within(*state, THREE_GAMES, 2 * enough));
}

static void the_hosts_progress_handler_stops_long_work_and_stays(void **state) {
    long steps = 200;
    run_sql(*state, "CREATE TEMP TABLE game AS SELECT gdl_emit(3) AS gdl");
    sqlite3_progress_handler(*state, 1, stop_when_spent, &steps);
    assert_sql_error(*state, "SELECT * FROM game, gdl_playouts(gdl, 1e12)", "interrupted");
    assert_sql_error(*state, "SELECT count(*) FROM json_each('[1, 2]')", "interrupted");
    sqlite3_progress_handler(*state, 0, NULL, NULL);
}

static void refuse_progress(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    bool is_sound = sqlite3_value_int64(values[1]) < sqlite3_value_int64(values[2]);
    sqlite3_result_error(context, is_sound ? "the host has seen enough" : "done is past total", -1);
}

static void long_work_reports_to_the_host(void **state) {
    sqlite3_create_function(*state, "ludolex_progress", 3, SQLITE_UTF8, NULL, refuse_progress, NULL,
                            NULL);
    assert_sql_error(*state, "SELECT * FROM gdl_playouts(gdl_emit(3), 1e12)", "has seen enough");
}

static void a_corpus_may_be_larger_than_a_value(void **state) {
    sqlite3_limit(*state, SQLITE_LIMIT_LENGTH, 300000);
    assert_rows(*state,
                "SELECT source_query('long', 'corpus', 'WITH RECURSIVE lines (n) AS ("
                "  SELECT 1 UNION ALL SELECT n + 1 FROM lines WHERE n < 80000)"
                "  SELECT ''La carta di credito.'' FROM lines');"
                "SELECT max(count) FROM mwe_rules('long')",
                "400000\n80000");
}

static int open_world(void **state) {
    *state = world_open();
    return 0;
}

static int close_world(void **state) {
    database_close(*state);
    return 0;
}

#define IN_WORLD(test) cmocka_unit_test_setup_teardown(test, open_world, close_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WORLD(the_tour_calls_every_function),
        IN_WORLD(stored_sql_neither_writes_nor_reads_files),
        IN_WORLD(only_functions_of_their_arguments_are_deterministic),
        IN_WORLD(readers_work_on_a_read_only_connection),
        IN_WORLD(writers_work_under_an_insert_and_leave_its_state),
        IN_WORLD(a_writer_that_runs_twice_replaces_its_own_work),
        IN_WORLD(an_interrupted_writer_changes_nothing),
        IN_WORLD(an_interrupted_writer_ends_the_callers_transaction),
        IN_WORLD(caches_follow_writes_edits_and_rollbacks),
        IN_WORLD(caches_follow_another_connection),
        IN_WORLD(a_join_loads_each_model_once),
        IN_WORLD(a_join_reads_a_game_once),
        IN_WORLD(the_hosts_progress_handler_stops_long_work_and_stays),
        IN_WORLD(long_work_reports_to_the_host),
        IN_WORLD(a_corpus_may_be_larger_than_a_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
