/* What tests/sql/files.sql and games.sql cannot try from SQL. */
#include "tests/support/database.h"
#include "tests/support/test.h"

static void failed_allocations_are_reported(void **state) {
    (void)state;
    assert_survives_allocation_failures("SELECT scratch_file('a.md', '# A' || char(10) || 'b')",
                                        "SELECT read_text(scratch_path('a.md')), line "
                                        "FROM read_lines(scratch_path('a.md'))");
    assert_survives_allocation_failures(
        "SELECT ludolex_init(),"
        " scratch_file('games/a', '<game><clue>A</clue><solution>z</solution></game>'),"
        " scratch_file('games/b', '[{\"w1\": \"b\", \"solution\": \"y\"}]'),"
        " scratch_file('games/c', 'clues;solution' || char(10) || 'c d;x')",
        "SELECT ghigliottina_games_load('set', scratch_path('games'));"
        "SELECT * FROM ghigliottina_games");
}

static void text_too_long_for_a_value_is_refused(void **state) {
    (void)state;
    sqlite3 *db = database_open(":memory:");
    run_sql(db, "SELECT scratch_file('long.txt', printf('%.2000c', 'a'))");
    sqlite3_limit(db, SQLITE_LIMIT_LENGTH, 1000);
    assert_sql_error(db, "SELECT read_text(scratch_path('long.txt'))", "use read_lines()");
    database_close(db);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(failed_allocations_are_reported),
        cmocka_unit_test(text_too_long_for_a_value_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
