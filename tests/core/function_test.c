/* The machinery of vtab/core/, driven through three small functions of its own. */
#include "tests/support/database.h"
#include "tests/support/test.h"
#include "vtab/core/options.h"
#include "vtab/core/query.h"

typedef struct {
    int64_t next, last;
} Counter;

static bool count_on(Call *call, void *state) {
    Counter *counter = state;
    call_row(call, VALUES(value_int(counter->next), value_int(call_has(call, 2))));
    return ++counter->next <= counter->last;
}

/* count_to(last [, first]) -> n, was_filtered */
static void run_count_to(Call *call) {
    Counter *counter = arena_new(&call->arena, 1, sizeof *counter, &call->error);
    if (counter) {
        *counter = (Counter){call_int(call, 1, 1, 0, 9), call_int(call, 0, 0, 1, INT64_MAX)};
        call_stream(call, count_on, counter);
    }
}

/* fill(how): writes three rows to `notes`, and then fails or is interrupted if told to. */
static void run_fill(Call *call) {
    const char *how = call_text(call, 0);
    sql_run(call, "DELETE FROM @.notes", NO_VALUES);
    sql_run(call, "INSERT INTO @.notes VALUES (1), (2), (3)", NO_VALUES);
    if (strcmp(how, "fail") == 0) {
        error_set(&call->error, "as asked");
    } else if (strcmp(how, "interrupt") == 0) {
        sqlite3_interrupt(call->db);
        monitor_continue(&call->monitor, &call->error);
    }
    call_result(call, value_int(3));
}

/* echo([options]) = the options as they were understood */
static void run_echo(Call *call) {
    Options options = options_read(call, 0, "model, size, fast, names");
    int model = options_choice(&options, "model", "plain, fancy", 0);
    int size = (int)options_int(&options, "size", 5, 1, 9);
    bool fast = options_bool(&options, "fast", false);
    size_t names = options_texts(&options, "names").count;
    call_result(call, value_text(arena_format(&call->arena, &call->error, "%d %d %d %zu", model,
                                              size, fast, names)));
}

static const Function FUNCTIONS[] = {
    {.name = "count_to",
     .arguments = "last, first",
     .required = 1,
     .columns = "n INTEGER, was_filtered",
     .filters = "n",
     .run = run_count_to},
    {.name = "fill", .arguments = "how", .required = 1, .flags = FUNCTION_WRITES, .run = run_fill},
    {.name = "echo", .arguments = "options", .run = run_echo},
};

static int open_database(void **state) {
    static const FunctionSet SET = {FUNCTIONS, COUNT_OF(FUNCTIONS)};
    const FunctionSet *sets[] = {&SET};
    *state = database_open(":memory:");
    return functions_register(*state, sets, 1);
}

static int close_database(void **state) {
    database_close(*state);
    return 0;
}

static void arguments_come_from_joins_in_either_order(void **state) {
    assert_rows(*state,
                "SELECT j.value, n FROM count_to(j.value), json_each('[1, 2]') AS j ORDER BY 1, 2",
                "1|1\n2|1\n2|2");
    assert_rows(*state, "SELECT (SELECT max(n) FROM count_to(last)) FROM (SELECT 4 AS last)", "4");
}

static void or_terms_lose_no_rows(void **state) {
    assert_rows(*state, "SELECT n FROM count_to(3) WHERE n < 2 OR n > 2", "1\n3");
    assert_rows(*state, "SELECT n FROM count_to(3) WHERE n = 1 OR n = 3 ORDER BY 1", "1\n3");
    assert_rows(
        *state,
        "SELECT arg_last, n FROM count_to WHERE arg_last = 1 OR (arg_last = 2 AND arg_first = 1) ORDER BY 1, 2",
        "1|1\n2|1\n2|2");
}

static void rows_stream_and_limit_waits_for_the_filter(void **state) {
    assert_rows(*state, "SELECT n FROM count_to(1e15) WHERE n % 5 = 0 LIMIT 2", "5\n10");
    assert_rows(*state, "SELECT n FROM count_to(9) ORDER BY n DESC LIMIT 1", "9");
}

static void a_filter_is_a_hint_that_sqlite_still_checks(void **state) {
    assert_rows(*state, "SELECT * FROM count_to(5) WHERE n = 4", "4|1");
    assert_rows(*state, "SELECT * FROM count_to(5) WHERE n = 4 COLLATE NOCASE", "4|0");
}

static void wrong_arguments_are_named(void **state) {
    assert_rows(*state, "SELECT * FROM count_to(NULL)", "");
    assert_rows(*state, "SELECT count(*) FROM count_to('3', NULL)", "3");
    assert_sql_error(*state, "SELECT * FROM count_to", "count_to: the argument last is missing");
    assert_sql_error(*state, "SELECT * FROM count_to(1, 1, 1)", "too many arguments");
    assert_sql_error(*state, "SELECT * FROM count_to(3, 2.5)",
                     "first must be a whole number from 0 to 9, not 2.5");
    assert_sql_error(*state, "SELECT echo(x'7b007d')", "options holds a zero byte");
}

static void options_are_checked(void **state) {
    assert_rows(
        *state,
        "SELECT echo(), echo('fancy'), echo(json_object('size', 2, 'fast', true, 'names', json_array('a', 'b')))",
        "0 5 0 0|1 5 0 0|0 2 1 2");
    assert_sql_error(*state, "SELECT echo('{\"sise\": 2}')",
                     "unknown option \"sise\"; the options are model, size, fast, names");
    assert_sql_error(*state, "SELECT echo('{\"size\": \"2\"}')",
                     "size must be a whole number from 1 to 9, not \"2\"");
    assert_sql_error(*state, "SELECT echo('grand')", "model must be one of plain, fancy");
    assert_sql_error(*state, "SELECT echo('{\"size\": 2')", "options must be a JSON object");
}

static void assert_writes_are_all_or_nothing(sqlite3 *db) {
    static const char *const FAILING[] = {
        "SELECT fill('fail')",
        "INSERT INTO log SELECT fill('fail')",
        "UPDATE log SET entry = fill('fail')",
        "CREATE TABLE made AS SELECT fill('fail')",
    };
    run_sql(db,
            "INSERT INTO notes VALUES (7); CREATE TABLE log(entry); INSERT INTO log VALUES (0)");
    for (int in_transaction = 0; in_transaction < 2; in_transaction++) {
        run_sql(db, in_transaction ? "BEGIN; UPDATE log SET entry = 1" : "");
        for (size_t i = 0; i < COUNT_OF(FAILING); i++) {
            assert_sql_error(db, FAILING[i], "fill: as asked");
            assert_rows(db, "SELECT * FROM notes", "7");
        }
    }
    assert_rows(db, "SELECT * FROM log; COMMIT", "1");
    assert_sql_error(db, "SELECT fill('interrupt')", "interrupted");
    assert_true(sqlite3_get_autocommit(db));
    assert_rows(db, "SELECT * FROM notes", "7");
    assert_rows(db, "INSERT INTO log(rowid) VALUES (99); SELECT fill('well'), last_insert_rowid()",
                "3|99");
    assert_rows(db, "SELECT * FROM notes", "1\n2\n3");
}

static void writes_to_main_are_all_or_nothing(void **state) {
    assert_sql_error(*state, "SELECT fill('well')", "run SELECT ludolex_init()");
    run_sql(*state, "SELECT ludolex_init(); CREATE TABLE notes(note)");
    assert_writes_are_all_or_nothing(*state);
    assert_sql_error(*state, "CREATE VIEW trap AS SELECT fill('well'); SELECT * FROM trap",
                     "unsafe use");
    assert_sql_error(*state, "SELECT ludolex_write(1)", "for ludolex's own use");
}

static void writes_to_an_attached_file_are_all_or_nothing(void **state) {
    run_sql(
        *state,
        "ATTACH scratch_path('attached.db') AS other; SELECT ludolex_init('other'); CREATE TABLE other.notes(note)");
    assert_writes_are_all_or_nothing(*state);
}

#define DATABASE_TEST(test) cmocka_unit_test_setup_teardown(test, open_database, close_database)

int main(void) {
    const struct CMUnitTest tests[] = {
        DATABASE_TEST(arguments_come_from_joins_in_either_order),
        DATABASE_TEST(or_terms_lose_no_rows),
        DATABASE_TEST(rows_stream_and_limit_waits_for_the_filter),
        DATABASE_TEST(a_filter_is_a_hint_that_sqlite_still_checks),
        DATABASE_TEST(wrong_arguments_are_named),
        DATABASE_TEST(options_are_checked),
        DATABASE_TEST(writes_to_main_are_all_or_nothing),
        DATABASE_TEST(writes_to_an_attached_file_are_all_or_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
