/* A load that fails, is interrupted, fills the disk or is killed leaves the file as it was. */
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#include "tests/support/database.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { ROWS = 12000, SPARE_BYTES = 20000 };

/* Each loads the file that its argument names over what is there. `row` has a number put in for
 * each `#`. */
static const struct {
    const char *sql, *row, *bad_row;
} LOADS[] = {
    {"SELECT source_load('text', 'corpus', scratch_path('%s0'))",
     "1\tcasa#\tcasa\tNOUN\t_\t_\t0\troot\t_\t_\n\n", "1\tcasa\n\n"},
    {"SELECT source_load('text', 'corpus', scratch_path('%s1'))",
     "<text id=\"#\">\nLa casa# di Ada.\n</text>\n", "La casa.\n"},
    {"SELECT source_load('list', 'titles', scratch_path('%s2'))", "{\"title\": \"La casa #\"}\n",
     "{\"title\": La}\n"},
    {"SELECT lexicon_load(scratch_path('%s3'))", "casa#\tcasa\tNOUN\n", "casa\n"},
    {"SELECT ghigliottina_games_load('games', scratch_path('%s4'))", "a,b,c,d,e,casa#\n", "a,b\n"},
};

static const char CONTENTS[] =
    "PRAGMA integrity_check; SELECT * FROM word_sources; SELECT * FROM corpus_words;"
    "SELECT count(*) FROM corpus_blocks; SELECT count(*) FROM corpus_vocabularies;"
    "SELECT * FROM list_texts; SELECT * FROM word_lexicon; SELECT * FROM ghigliottina_games";

static void write_rows(const char *kind, size_t load, int count, const char *last) {
    Buffer text = {0};
    Error error = {0};
    const char *row = LOADS[load].row;
    for (int i = 0; i < count; i++) {
        for (const char *byte = row; *byte; byte++) {
            buffer_format(&text, &error, *byte == '#' ? "%d" : "%c", *byte == '#' ? i : *byte);
        }
    }
    buffer_add_text(&text, last, &error);
    char name[32];
    (void)snprintf(name, sizeof name, "%s%zu", kind, load);
    scratch_file(name, text.items, text.count);
    buffer_free(&text);
}

/* Returns the result code. */
static int load_file(sqlite3 *db, const char *kind, size_t load, Buffer *output) {
    char *sql = sqlite3_mprintf(LOADS[load].sql, kind);
    int code = database_run(db, sql, output);
    sqlite3_free(sql);
    return code;
}

/* With so small a cache, a load has written to the file long before it ends. */
static sqlite3 *open_file(void) {
    sqlite3 *db = database_open(scratch_path("loads.db"));
    run_sql(db, "PRAGMA cache_size = 4; PRAGMA synchronous = off");
    return db;
}

static off_t size_of(const char *name) {
    struct stat status = {0};
    return stat(scratch_path(name), &status) == 0 ? status.st_size : 0;
}

static int fill_file(void **state) {
    Buffer *before = *state = calloc(1, sizeof *before);
    sqlite3 *db = open_file();
    run_sql(db, "SELECT ludolex_init()");
    for (size_t load = 0; load < COUNT_OF(LOADS); load++) {
        write_rows("old", load, 3, "");
        write_rows("new", load, ROWS, "");
        write_rows("bad", load, ROWS, LOADS[load].bad_row);
        assert_int_equal(load_file(db, "old", load, before), SQLITE_OK);
    }
    run_sql(db, "VACUUM");
    buffer_truncate(before, 0);
    assert_int_equal(database_run(db, CONTENTS, before), SQLITE_OK);
    assert_contains(buffer_text(before), "casa2");
    database_close(db);
    return 0;
}

static int forget_contents(void **state) {
    buffer_free(*state);
    free(*state);
    return 0;
}

static void assert_load_fails(sqlite3 *db, const char *kind, size_t load, int code,
                              const char *message, const Buffer *before) {
    Buffer output = {0};
    assert_int_equal(load_file(db, kind, load, &output), code);
    sqlite3_progress_handler(db, 0, NULL, NULL);
    assert_contains(buffer_text(&output), message);
    buffer_free(&output);
    assert_rows(db, CONTENTS, buffer_text(before));
}

static void a_malformed_last_row_is_located_and_undoes_all(void **state) {
    static const char *const PLACES[] = {
        "bad0:24001: ", "bad1:36001: ", "bad2:12001: ", "bad3:12001: ", "bad4:12001: "};
    sqlite3 *db = open_file();
    for (size_t load = 0; load < COUNT_OF(LOADS); load++) {
        assert_load_fails(db, "bad", load, SQLITE_ERROR, PLACES[load], *state);
    }
    database_close(db);
}

static void a_cut_archive_is_located_and_undoes_all(void **state) {
    char *text = read_whole_file(scratch_path("new1"), NULL);
    gzFile archive = gzopen(scratch_path("cut1"), "wb");
    require(archive && gzputs(archive, text) > 0 && gzclose(archive) == Z_OK);
    free(text);
    require(truncate(scratch_path("cut1"), size_of("cut1") * 3 / 4) == 0);
    sqlite3 *db = open_file();
    Buffer output = {0};
    load_file(db, "cut", 1, &output);
    const char *place = strstr(buffer_text(&output), "cut1:");
    require(place);
    assert_in_range(strtol(place + strlen("cut1:"), NULL, 10), 3 * ROWS / 2, 3 * ROWS);
    buffer_free(&output);
    assert_load_fails(db, "cut", 1, SQLITE_ERROR, "the gzip data is truncated", *state);
    database_close(db);
}

static int stop_once_written(void *size_before) {
    return size_of("loads.db") + size_of("loads.db-wal") > *(off_t *)size_before + SPARE_BYTES;
}

static void an_interrupt_undoes_all(void **state) {
    sqlite3 *db = open_file();
    off_t size = size_of("loads.db");
    for (size_t load = 0; load < COUNT_OF(LOADS); load++) {
        sqlite3_progress_handler(db, 1, stop_once_written, &size);
        assert_load_fails(db, "new", load, SQLITE_INTERRUPT, "interrupted", *state);
    }
    database_close(db);
}

static void a_full_database_undoes_all(void **state) {
    sqlite3 *db = open_file();
    char *limit = sqlite3_mprintf("PRAGMA max_page_count = %lld",
                                  (long long)(size_of("loads.db") + SPARE_BYTES) / 4096);
    run_sql(db, limit);
    sqlite3_free(limit);
    for (size_t load = 0; load < COUNT_OF(LOADS); load++) {
        assert_load_fails(db, "new", load, SQLITE_FULL, "disk is full", *state);
    }
    database_close(db);
}

/* Here it is the system that refuses the writes. */
static void a_full_disk_undoes_all(void **state) {
    sqlite3 *db = open_file();
    struct rlimit usual;
    require(getrlimit(RLIMIT_FSIZE, &usual) == 0 && signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    struct rlimit tight = {(rlim_t)size_of("loads.db") + SPARE_BYTES, usual.rlim_max};
    for (size_t load = 0; load < COUNT_OF(LOADS); load++) {
        Buffer output = {0};
        require(setrlimit(RLIMIT_FSIZE, &tight) == 0);
        int code = load_file(db, "new", load, &output);
        require(setrlimit(RLIMIT_FSIZE, &usual) == 0);
        assert_int_equal(code & 0xFF, SQLITE_IOERR);
        buffer_free(&output);
        assert_rows(db, CONTENTS, buffer_text(*state));
    }
    database_close(db);
}

static int die_once_written(void *size_before) {
    return stop_once_written(size_before) && raise(SIGKILL);
}

static void kill_while_loading(size_t load) {
    off_t size = size_of("loads.db");
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        sqlite3 *db = open_file();
        sqlite3_progress_handler(db, 1, die_once_written, &size);
        _exit(load_file(db, "new", load, &(Buffer){0}));
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

static void a_killed_load_leaves_no_trace(void **state) {
    static const char *const MODES[] = {"PRAGMA journal_mode = delete",
                                        "PRAGMA journal_mode = wal"};
    for (size_t trial = 0; trial < COUNT_OF(MODES) * COUNT_OF(LOADS); trial++) {
        sqlite3 *db = open_file();
        run_sql(db, MODES[trial / COUNT_OF(LOADS)]);
        run_sql(db, "VACUUM");
        database_close(db);
        kill_while_loading(trial % COUNT_OF(LOADS));
        db = open_file();
        assert_rows(db, CONTENTS, buffer_text(*state));
        database_close(db);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_malformed_last_row_is_located_and_undoes_all),
        cmocka_unit_test(a_cut_archive_is_located_and_undoes_all),
        cmocka_unit_test(an_interrupt_undoes_all),
        cmocka_unit_test(a_full_database_undoes_all),
        cmocka_unit_test(a_full_disk_undoes_all),
        cmocka_unit_test(a_killed_load_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, fill_file, forget_contents);
}
