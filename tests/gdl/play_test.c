/* Random play, search and counting through SQL, against figures that are known otherwise. */
#include <math.h>

#include "tests/support/database.h"
#include "tests/support/test.h"

#define GAME(name) "CAST(file_content('tests/gdl/games/" name ".kif') AS TEXT)"

static const char *const ENGINES[] = {"circuit", "evaluator"};

static int open_database(void **state) {
    *state = database_open(":memory:");
    return 0;
}

static int close_database(void **state) {
    database_close(*state);
    return 0;
}

PRINTF_LIKE(2) static double number_from(sqlite3 *db, const char *format, ...) {
    Error error = {0};
    Buffer sql = {0};
    Buffer output = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&sql, &error, format, arguments);
    va_end(arguments);
    if (database_run(db, buffer_text(&sql), &output) != SQLITE_OK) {
        fail_test("%s", buffer_text(&output));
    }
    double number = strtod(buffer_text(&output), NULL);
    buffer_free(&sql);
    buffer_free(&output);
    return number;
}

/* Within five standard deviations. */
static void assert_share(double count, double games, double chance) {
    if (fabs(count - games * chance) > 5 * sqrt(games * chance * (1 - chance))) {
        fail_test("%.0f of %.0f games, where %.0f are expected", count, games, games * chance);
    }
}

/* Under random play the first player wins 737/1260 of the games, and 160/1260 are drawn. */
static void random_tic_tac_toe_has_the_known_odds(void **state) {
    static const char SQL[] = "SELECT total(playouts) FROM gdl_playouts(" GAME(
        "tic_tac_toe") ", %d, 7, '{\"engine\": \"%s\"}') WHERE %s";
    for (size_t i = 0; i < COUNT_OF(ENGINES); i++) {
        int games = i == 0 ? 300001 : 2001;
        assert_int_equal(number_from(*state, SQL, games, ENGINES[i], "steps BETWEEN 5 AND 9"),
                         games);
        assert_share(number_from(*state, SQL, games, ENGINES[i], "goals = '[100,0]'"), games,
                     737.0 / 1260);
        assert_share(number_from(*state, SQL, games, ENGINES[i], "goals = '[50,50]'"), games,
                     160.0 / 1260);
        assert_share(number_from(*state, SQL, games, ENGINES[i], "steps = 5"), games, 120.0 / 1260);
    }
}

/* The goal is the move made, so every move's share shows. The sizes reach each way of choosing. */
static void every_legal_move_is_as_likely(void **state) {
    static const char SQL[] =
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d),"
        " game(gdl) AS (SELECT '(role p) (<= (legal p ?n) (move ?n) (not (true (barred ?n))))"
        "  (<= (next (made ?n)) (does p ?n)) (<= terminal (true (made ?n)))"
        "  (<= (goal p ?n) (true (made ?n)))' || group_concat(printf("
        "   iif(i %% 3, '(move %%d)', '(move %%d) (init (barred %%d))'), i, i), ' ') FROM n)"
        "SELECT iif(count(*) = %d AND min((goals ->> 0) %% 3), sum(pow(playouts - 400, 2)) / 400, 1e9)"
        " FROM game, gdl_playouts(gdl, 400 * %d, 3, '{\"engine\": \"circuit\"}')";
    static const int SIZES[] = {3, 7, 15, 16, 50, 400};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        int legal = SIZES[i] - SIZES[i] / 3;
        double chi_squared = number_from(*state, SQL, SIZES[i], legal, legal);
        assert_true(chi_squared < legal + 5 * sqrt(2.0 * legal));
    }
}

/* A coin is tossed until it shows heads, with a forced step before each toss. */
static void long_games_count_their_steps_and_tosses(void **state) {
    static const char SQL[] =
        "SELECT total(playouts) FROM gdl_playouts('(role p) (role random) (legal p wait)"
        " (<= (legal random rest) (not (true tossing))) (<= (legal random heads) (true tossing))"
        " (<= (legal random tails) (true tossing)) (<= (next tossing) (does random rest))"
        " (<= (next over) (does random heads)) (<= terminal (true over)) (goal p 100)',"
        " %d, 1, '{\"engine\": \"%s\"}') WHERE goals = '[100,0]' AND steps = 2 * chance_steps AND %s";
    for (size_t i = 0; i < COUNT_OF(ENGINES); i++) {
        int games = i == 0 ? 200000 : 4000;
        assert_int_equal(number_from(*state, SQL, games, ENGINES[i], "1"), games);
        assert_share(number_from(*state, SQL, games, ENGINES[i], "chance_steps = 1"), games, 0.5);
        assert_share(number_from(*state, SQL, games, ENGINES[i], "chance_steps > 6"), games,
                     1.0 / 64);
    }
}

static void threads_and_earlier_calls_change_nothing(void **state) {
    static const char PLAYOUTS[] =
        "SELECT sum(steps * steps * playouts * (1 + goals ->> 0)) FROM gdl_playouts(" GAME(
            "hex") ", %d, 2, '{\"threads\": %d, \"engine\": \"%s\"}')";
    static const char SEARCH[] =
        "SELECT unicode(substr(move, 10)) * 256 + unicode(substr(move, 12)) FROM (SELECT gdl_best_move(g, gdl_initial(g), 'across',"
        " '{\"playouts\": 600, \"seed\": %d, \"threads\": %d}') AS move FROM (SELECT " GAME(
            "hex") " AS g))";
    for (size_t i = COUNT_OF(ENGINES); i-- > 0;) {
        int games = i == 0 ? 20000 : 40;
        double alone = number_from(*state, PLAYOUTS, games, 1, ENGINES[i]);
        run_sql(*state, "SELECT * FROM gdl_perft(" GAME("hex") ", 3)");
        assert_int_equal(number_from(*state, PLAYOUTS, games, 3, ENGINES[i]), alone);
        assert_int_equal(number_from(*state, PLAYOUTS, games, 1, ENGINES[i]), alone);
    }
    assert_int_equal(number_from(*state, SEARCH, 1, 1), number_from(*state, SEARCH, 1, 3));
}

/* Follows every reply to the best move, for each side. */
static void best_move_never_loses_tic_tac_toe(void **state) {
    assert_rows(
        *state,
        "WITH RECURSIVE game(g) AS (SELECT " GAME(
            "tic_tac_toe") "),"
                           " play(me, state) AS (SELECT value, gdl_initial(g) FROM game, json_each(gdl_roles(g))"
                           "  UNION SELECT me, gdl_next(g, state, iif(role = 'cross', json_array(move, 'noop'), json_array('noop', move)))"
                           "  FROM play, game, gdl_legal(g, state) WHERE move <> 'noop' AND NOT gdl_terminal(g, state)"
                           "   AND (role <> me OR move = gdl_best_move(g, state, me)))"
                           "SELECT me, min(goal), max(goal) FROM play, game, gdl_goals(g, state)"
                           " WHERE role = me AND gdl_terminal(g, state) GROUP BY me",
        "cross|50|100\nnought|50|100");
}

static int interrupt_soon(void *calls) {
    return ++*(int *)calls > 200;
}

static void long_calls_stop_on_an_interrupt(void **state) {
    static const char *const CALLS[] = {
        "SELECT * FROM gdl_playouts(" GAME("hex") ", 1e12, 0, '{\"threads\": 3}')",
        "SELECT * FROM gdl_playouts(" GAME("hex") ", 1e12, 0, '{\"engine\": \"evaluator\"}')",
        "SELECT * FROM gdl_perft(" GAME("hex") ", 25)",
        "SELECT * FROM gdl_wellformed(" GAME("hex") ", '{\"playouts\": 1e12}')",
        "SELECT gdl_best_move(" GAME(
            "hex") ", '[\"(turn across)\"]', 'across', '{\"seconds\": 1000}')"};
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        int calls = 0;
        sqlite3_progress_handler(*state, 1, interrupt_soon, &calls);
        assert_sql_error(*state, CALLS[i], "interrupt");
        sqlite3_progress_handler(*state, 0, NULL, NULL);
        assert_rows(*state, "SELECT paths FROM gdl_perft(" GAME("hex") ", 2)", "25\n600");
    }
}

#define GAMBLE "(SELECT gdl FROM gamble)"
/* Has a cycle of facts, a cycle of states, a choice for both roles, and a goal that falls. */
#define RING                                                                                       \
    "'(role a) (role b) (e 1 2) (e 2 1) (init (on 1)) (<= (legal ?r (go ?x)) (role ?r) (e ?x ?y))" \
    " (<= (r ?x) (true (on ?x))) (<= (r ?y) (r ?x) (e ?x ?y) (not (true (off ?y))))"               \
    " (<= (next (on ?x)) (does a (go ?x))) (<= (next (off ?x)) (does b (go ?x)))"                  \
    " (<= terminal (not (r 2))) (<= (goal ?r 0) (role ?r) terminal)"                               \
    " (<= (goal ?r 5) (role ?r) (not terminal))'"

static void failed_allocations_are_reported(void **state) {
    (void)state;
    static const char *const CALLS[] = {
        "SELECT * FROM gdl_validate('(role a) (<= (p ?x) (not (or (q ?x) (p 1))))')",
        "SELECT * FROM gdl_sees(" GAMBLE ", gdl_next(" GAMBLE
        ", '[\"choosing\"]', '[\"(bet fair)\", \"noop\"]'), '[\"noop\", \"(roll 5)\"]')",
        "SELECT * FROM gdl_playouts(" RING ", 5000, 1, '{\"threads\": 2}')",
        "SELECT * FROM gdl_perft(" RING ", 3)",
        "SELECT * FROM gdl_wellformed(" RING ")",
        "SELECT * FROM gdl_wellformed(" RING
        ", '{\"transitions\": 1, \"playouts\": 9, \"engine\": \"evaluator\"}')",
        "SELECT gdl_best_move(" GAMBLE ", '[\"choosing\"]', 'player')",
        "SELECT gdl_best_move(" RING
        ", '[\"(on 1)\"]', 'a', '{\"playouts\": 9, \"engine\": \"evaluator\"}')"};
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        assert_survives_allocation_failures(
            "CREATE TABLE gamble AS SELECT " GAME("gamble") " AS gdl", CALLS[i]);
    }
}

#define ON_DATABASE(test) cmocka_unit_test_setup_teardown(test, open_database, close_database)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_DATABASE(random_tic_tac_toe_has_the_known_odds),
        ON_DATABASE(every_legal_move_is_as_likely),
        ON_DATABASE(long_games_count_their_steps_and_tosses),
        ON_DATABASE(threads_and_earlier_calls_change_nothing),
        ON_DATABASE(best_move_never_loses_tic_tac_toe),
        ON_DATABASE(long_calls_stop_on_an_interrupt),
        cmocka_unit_test(failed_allocations_are_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
