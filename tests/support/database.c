#include "tests/support/database.h"

#include "ludolex.h"
#include "tests/support/allocation.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void sql_scratch_file(sqlite3_context *context, int count, sqlite3_value **values) {
    const char *name = (const char *)sqlite3_value_text(values[0]);
    const void *bytes = count > 1 ? sqlite3_value_blob(values[1]) : NULL;
    const char *path = count > 1 ? scratch_file(name, bytes, (size_t)sqlite3_value_bytes(values[1]))
                                 : scratch_path(name);
    sqlite3_result_text(context, path, -1, SQLITE_STATIC);
}

static void sql_file_content(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    size_t length = 0;
    char *bytes = read_whole_file((const char *)sqlite3_value_text(values[0]), &length);
    sqlite3_result_blob64(context, bytes, length, free);
}

sqlite3 *database_open(const char *path) {
    sqlite3 *db = NULL;
    void (*entry)(void) = (void (*)(void))sqlite3_ludolex_init;
    sqlite3_auto_extension(entry);
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI;
    require(sqlite3_open_v2(path, &db, flags, NULL) == SQLITE_OK);
    sqlite3_cancel_auto_extension(entry);
    sqlite3_create_function(db, "scratch_file", 2, SQLITE_UTF8, NULL, sql_scratch_file, NULL, NULL);
    sqlite3_create_function(db, "scratch_path", 1, SQLITE_UTF8, NULL, sql_scratch_file, NULL, NULL);
    sqlite3_create_function(db, "file_content", 1, SQLITE_UTF8, NULL, sql_file_content, NULL, NULL);
    return db;
}

void database_close(sqlite3 *db) {
    assert_int_equal(sqlite3_close(db), SQLITE_OK);
}

typedef struct {
    sqlite3_str *text; /* SQLite's allocator, which allocation_fail_after() leaves alone */
    size_t row_count;
} Rows;

static int add_row(void *context, int count, char **cells, char **names) {
    (void)names;
    Rows *rows = context;
    sqlite3_str_appendall(rows->text, rows->row_count++ ? "\n" : "");
    for (int i = 0; i < count; i++) {
        sqlite3_str_appendf(rows->text, "%s%s", i ? "|" : "", cells[i] ? cells[i] : "NULL");
    }
    return 0;
}

/* With `successes` at 0 or more, the allocation after that many fails. */
static int run_failing(sqlite3 *db, const char *sql, long successes, bool *did_fail,
                       Buffer *output) {
    Rows rows = {.text = sqlite3_str_new(NULL)};
    char *message = NULL;
    if (successes >= 0) {
        allocation_fail_after(successes);
    }
    int code = sqlite3_exec(db, sql, add_row, &rows, &message);
    *did_fail = allocation_restore();
    char *text = sqlite3_str_finish(rows.text);
    const char *shown = code == SQLITE_OK ? text : message;
    Error error = {0};
    buffer_truncate(output, 0);
    buffer_add_text(output, shown ? shown : "", &error);
    sqlite3_free(text);
    sqlite3_free(message);
    return code;
}

int database_run(sqlite3 *db, const char *sql, Buffer *output) {
    bool unused = false;
    return run_failing(db, sql, -1, &unused, output);
}

static Buffer rows_of(sqlite3 *db, const char *sql) {
    Buffer output = {0};
    if (database_run(db, sql, &output) != SQLITE_OK) {
        fail_test("%s\nfailed: %s", sql, buffer_text(&output));
    }
    return output;
}

void run_sql(sqlite3 *db, const char *sql) {
    Buffer output = rows_of(db, sql);
    buffer_free(&output);
}

void assert_rows(sqlite3 *db, const char *sql, const char *expected) {
    Buffer output = rows_of(db, sql);
    if (strcmp(buffer_text(&output), expected) != 0) {
        fail_test("%s\nexpected:\n%s\ngot:\n%s", sql, expected, buffer_text(&output));
    }
    buffer_free(&output);
}

void assert_sql_error(sqlite3 *db, const char *sql, const char *part_of_message) {
    Buffer output = {0};
    if (database_run(db, sql, &output) == SQLITE_OK) {
        fail_test("%s\nexpected an error, got:\n%s", sql, buffer_text(&output));
    }
    assert_contains(buffer_text(&output), part_of_message);
    buffer_free(&output);
}

sqlite3 *database_copy(sqlite3 *original) {
    sqlite3 *db = database_open(":memory:");
    sqlite3_backup *backup = sqlite3_backup_init(db, "main", original, "main");
    require(backup && sqlite3_backup_step(backup, -1) == SQLITE_DONE);
    sqlite3_backup_finish(backup);
    return db;
}

void assert_survives_allocation_failures(const char *setup, const char *sql) {
    sqlite3 *original = database_open(":memory:");
    run_sql(original, setup);
    sqlite3 *db = database_copy(original);
    Buffer usual = rows_of(db, sql);
    database_close(db);
    Buffer output = {0};
    bool did_fail = true;
    for (long successes = 0; did_fail; successes++) {
        db = database_copy(original);
        int code = run_failing(db, sql, successes, &did_fail, &output);
        bool as_usual = code == SQLITE_OK && strcmp(buffer_text(&output), buffer_text(&usual)) == 0;
        if (!as_usual && !(did_fail && code == SQLITE_NOMEM)) {
            fail_test("%s\nwith allocation %ld failing gave: %s", sql, successes + 1,
                      buffer_text(&output));
        }
        assert_true(sqlite3_get_autocommit(db));
        database_close(db);
    }
    buffer_free(&output);
    buffer_free(&usual);
    database_close(original);
}
