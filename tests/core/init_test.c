#include "tests/support/database.h"
#include "tests/support/test.h"

typedef struct {
    sqlite3 *db;
    int statements_left;
} Countdown;

static int interrupt_when_due(unsigned event, void *context, void *statement, void *sql) {
    (void)event, (void)statement, (void)sql;
    Countdown *countdown = context;
    if (countdown->statements_left-- == 0) {
        sqlite3_interrupt(countdown->db);
    }
    return 0;
}

static void an_interrupted_init_leaves_nothing(void **state) {
    (void)state;
    Buffer output = {0};
    int interrupted = 0;
    for (int statements = 1;; statements += 1 + statements / 3) {
        Countdown countdown = {database_open(":memory:"), statements};
        sqlite3_trace_v2(countdown.db, SQLITE_TRACE_STMT, interrupt_when_due, &countdown);
        int code = database_run(countdown.db, "SELECT ludolex_init()", &output);
        sqlite3_trace_v2(countdown.db, 0, NULL, NULL);
        assert_true(sqlite3_get_autocommit(countdown.db));
        if (code != SQLITE_OK) {
            assert_int_equal(code, SQLITE_INTERRUPT);
            assert_rows(countdown.db, "SELECT count(*) FROM sqlite_schema", "0");
            interrupted++;
        }
        database_close(countdown.db);
        if (code == SQLITE_OK) {
            break;
        }
    }
    assert_true(interrupted > 10);
    buffer_free(&output);
}

/* An older release is staged by changing the record of what was shipped. */
static void an_upgrade_renews_built_in_rows_and_keeps_the_users(void **state) {
    (void)state;
    sqlite3 *db = database_open(":memory:");
    run_sql(
        db,
        "SELECT ludolex_init();"
        "UPDATE ludolex_meta SET value = 0 WHERE key = 'fingerprint';"
        "DELETE FROM rule_gaps WHERE topic = 'board';"
        "DELETE FROM ludolex_builtins WHERE table_name = 'rule_gaps' AND content ->> 0 = 'board';"
        "INSERT INTO rule_gaps VALUES ('retired', 1, 'old', 'Old?');"
        "INSERT INTO ludolex_builtins VALUES ('rule_gaps', json_array('retired', 1, 'old', 'Old?'));"
        "INSERT INTO rule_gaps VALUES ('mine', 1, 'added', 'Mine?');"
        "UPDATE rule_gaps SET question = 'Who plays?' WHERE topic = 'players';"
        "DELETE FROM rule_gaps WHERE topic = 'win';"
        "SELECT ludolex_init()");
    assert_rows(db,
                "SELECT topic, question FROM rule_gaps "
                "WHERE topic IN ('board', 'retired', 'mine', 'players', 'win') ORDER BY 1",
                "board|What size would you like your board to be?\nmine|Mine?\nplayers|Who plays?");
    run_sql(db, "DROP TABLE rule_gaps; SELECT ludolex_init()");
    assert_rows(db, "SELECT question FROM rule_gaps WHERE topic = 'win'", "How does a player win?");
    database_close(db);
}

static void init_under_a_writing_statement_says_what_to_do(void **state) {
    (void)state;
    sqlite3 *db = database_open(":memory:");
    assert_sql_error(db, "CREATE TABLE t(x); INSERT INTO t SELECT ludolex_init()",
                     "call it from a plain SELECT");
    assert_rows(db, "SELECT name FROM sqlite_schema", "t");
    database_close(db);
}

static void init_survives_allocation_failures(void **state) {
    (void)state;
    assert_survives_allocation_failures(
        "", "SELECT ludolex_init(); SELECT count(*) FROM grammar_rules");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_interrupted_init_leaves_nothing),
        cmocka_unit_test(an_upgrade_renews_built_in_rows_and_keeps_the_users),
        cmocka_unit_test(init_under_a_writing_statement_says_what_to_do),
        cmocka_unit_test(init_survives_allocation_failures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
