/* Fuzzes ludolex through SQL; run.sh shows how it is called.
 *
 * The `--target` script runs on a copy of the `--world` database. Statements before the first that
 * has a parameter set it up, and the rows of those with a column named `seed` go into `--seeds`.
 * The others run for each input, in a transaction that is rolled back. They get the input as
 * `:text`, as `:blob`, or as a file at `:path`. Any error is fine but for running out of memory. */
#include <stdio.h>

#include "base/hash.h"
#include "base/strings.h"
#include "tests/support/database.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

/* Valid inputs can ask for hours of work. A count of steps, unlike a clock, repeats exactly. */
enum { MOST_STATEMENTS = 32, STEPS_PER_TICK = 100, MOST_TICKS = 1000 };

static sqlite3 *db;
static sqlite3_stmt *statements[MOST_STATEMENTS];
static bool has_worked[MOST_STATEMENTS];
static size_t statement_count, seed_count;
static const char *input_path;

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

static void give_up(const char *what, const char *why) {
    fprintf(stderr, "fuzzer: %s: %s\n", what, why);
    abort();
}

static void write_file(const char *path, const void *bytes, size_t length) {
    FILE *file = fopen(path, "wb");
    if (!file || (length > 0 && fwrite(bytes, 1, length, file) != length) || fclose(file) != 0) {
        give_up(path, "cannot be written");
    }
}

static int stop_when_spent(void *ticks) {
    return ++*(int *)ticks > MOST_TICKS;
}

static void bind_input(sqlite3_stmt *statement, const uint8_t *bytes, size_t length) {
    const char *text = length > 0 ? (const char *)bytes : "";
    for (int i = 1; i <= sqlite3_bind_parameter_count(statement); i++) {
        const char *name = sqlite3_bind_parameter_name(statement, i);
        if (text_equal(name, ":path")) {
            write_file(input_path, bytes, length);
            sqlite3_bind_text(statement, i, input_path, -1, SQLITE_STATIC);
        } else if (text_equal(name, ":text")) {
            sqlite3_bind_text(statement, i, text, (int)length, SQLITE_STATIC);
        } else {
            sqlite3_bind_blob(statement, i, text, (int)length, SQLITE_STATIC);
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    run_sql(db, "BEGIN");
    /* An interrupted write ends the transaction. */
    for (size_t i = 0; i < statement_count && !sqlite3_get_autocommit(db); i++) {
        int ticks = 0;
        bind_input(statements[i], bytes, length);
        sqlite3_progress_handler(db, STEPS_PER_TICK, stop_when_spent, &ticks);
        while (sqlite3_step(statements[i]) == SQLITE_ROW) {
        }
        sqlite3_progress_handler(db, 0, NULL, NULL);
        int code = sqlite3_reset(statements[i]);
        if (code == SQLITE_NOMEM || code == SQLITE_MISUSE) {
            give_up(sqlite3_sql(statements[i]), sqlite3_errmsg(db));
        }
        has_worked[i] |= code == SQLITE_OK;
    }
    run_sql(db, sqlite3_get_autocommit(db) ? "" : "ROLLBACK");
    return 0;
}

static void set_up(sqlite3_stmt *statement, const char *folder) {
    while (sqlite3_step(statement) == SQLITE_ROW) {
        if (text_equal(sqlite3_column_name(statement, 0), "seed")) {
            char *path = sqlite3_mprintf("%s/seed-%d", folder, (int)seed_count++);
            const void *bytes = sqlite3_column_blob(statement, 0);
            write_file(path, bytes, (size_t)sqlite3_column_bytes(statement, 0));
            sqlite3_free(path);
        }
    }
    if (sqlite3_finalize(statement) != SQLITE_OK) {
        give_up("the set-up", sqlite3_errmsg(db));
    }
}

static void read_script(const char *path, const char *folder) {
    char *script = read_whole_file(path, NULL);
    for (const char *rest = script; *rest;) {
        sqlite3_stmt *statement = NULL;
        if (sqlite3_prepare_v2(db, rest, -1, &statement, &rest) != SQLITE_OK) {
            give_up(path, sqlite3_errmsg(db));
        }
        if (statement && statement_count == 0 && sqlite3_bind_parameter_count(statement) == 0) {
            set_up(statement, folder);
        } else if (statement) {
            require(statement_count < MOST_STATEMENTS);
            statements[statement_count++] = statement;
        }
    }
    free(script);
}

/* A statement that always failed would be fuzzing nothing but its first check. */
static void check_seeds(const char *folder) {
    for (size_t i = 0; i < seed_count; i++) {
        char *path = sqlite3_mprintf("%s/seed-%d", folder, (int)i);
        size_t length = 0;
        char *seed = read_whole_file(path, &length);
        LLVMFuzzerTestOneInput((const uint8_t *)seed, length);
        free(seed);
        sqlite3_free(path);
    }
    for (size_t i = 0; i < statement_count; i++) {
        if (!has_worked[i]) {
            give_up(sqlite3_sql(statements[i]), "works for no seed");
        }
    }
}

/* checksum(blob), as in tagger_models: a hostile file would have the right one. */
static void sql_checksum(sqlite3_context *context, int count, sqlite3_value **values) {
    (void)count;
    const void *bytes = sqlite3_value_blob(values[0]);
    uint64_t hash = hash_bytes(bytes ? bytes : "", (size_t)sqlite3_value_bytes(values[0]));
    sqlite3_result_int64(context, (int64_t)(hash >> 1U | 1U));
}

static const char *option(char **arguments, const char *prefix) {
    for (; *arguments; arguments++) {
        if (text_starts_with(*arguments, prefix)) {
            return *arguments + strlen(prefix);
        }
    }
    give_up(prefix, "is missing");
    return NULL;
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    (void)count;
    const char *folder = option(*arguments, "--seeds=");
    input_path = scratch_path("input");
    sqlite3 *world = database_open(option(*arguments, "--world="));
    db = database_copy(world);
    database_close(world);
    sqlite3_create_function(db, "checksum", 1, SQLITE_UTF8, NULL, sql_checksum, NULL, NULL);
    read_script(option(*arguments, "--target="), folder);
    check_seeds(folder);
    return 0;
}
