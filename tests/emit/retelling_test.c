/* A game that is said in English and read back, whole or sentence by sentence, plays the same. An
 * argument sets how many random trees of each kind are tried. */
#include "base/strings.h"
#include "tests/emit/random_board.h"
#include "tests/emit/random_game.h"
#include "tests/emit/random_race.h"

enum { DEFAULT_TREES = 40 };

static const char SETUP[] =
    "CREATE TABLE told(english); CREATE TABLE versions(version, gdl);"
    "CREATE VIEW sentences AS SELECT value AS sentence FROM told, "
    "  json_each('[' || replace(json_quote(english), '\\n', '\",\"') || ']');";

static const char RETELL[] =
    "DELETE FROM told; INSERT INTO told SELECT tree_describe(tree) FROM game;"
    "SELECT tree_from_json('original', tree) FROM game;"
    "SELECT tree_from_rulebook('read', english) FROM told;"
    "SELECT dialog_start('heard');"
    "SELECT dialog_say((SELECT tree_id FROM rule_trees WHERE name = 'heard'), sentence) "
    "FROM sentences;"
    "DELETE FROM versions;"
    "INSERT INTO versions SELECT name, gdl_emit(tree_id, '{\"max_turns\": 25}') FROM rule_trees;";

/* The same GDL needs no playing. Otherwise the counts, and the goals and lengths of games played
 * from one seed, must agree. */
static const char BEHAVIOURS[] =
    "SELECT count(DISTINCT iif((SELECT count(DISTINCT gdl) FROM versions) = 1, '', "
    "  (SELECT json_group_array(paths) FROM gdl_perft(gdl, 3)) || "
    "  (SELECT group_concat(json_array(goals, steps, playouts)) FROM gdl_playouts(gdl, 20, 1)))) "
    "FROM versions";

static const char UNPHRASED[] = "SELECT sentence FROM sentences "
                                "WHERE sentence GLOB '*[Tt]he rule \"*'";

typedef struct {
    sqlite3 *db;
    Game (*make)(uint64_t seed, Arena *arena);
    int64_t trees;
} Trial;

static bool gives(sqlite3 *db, const char *sql, const char *expected) {
    Buffer output = {0};
    bool is_right = database_run(db, sql, &output) == SQLITE_OK &&
                    (!expected || text_equal(buffer_text(&output), expected));
    if (!is_right) {
        print_error("%s\n", buffer_text(&output));
    }
    buffer_free(&output);
    return is_right;
}

static bool is_sound(sqlite3 *db) {
    Buffer problems = {0};
    require(database_run(db, "SELECT 1 FROM game, tree_check(tree) WHERE severity <> 'assumed'",
                         &problems) == SQLITE_OK);
    bool sound = !problems.count;
    buffer_free(&problems);
    return sound;
}

static void random_games_survive_the_trip(void **state) {
    const Trial *trial = *state;
    sqlite3 *db = trial->db;
    int64_t sound = 0;
    for (int64_t seed = 0; seed < trial->trees; seed++) {
        Arena arena = {0};
        load_game(db, trial->make((uint64_t)seed, &arena));
        arena_free(&arena);
        if (!is_sound(db)) {
            continue;
        }
        sound++;
        if (!gives(db, RETELL, NULL) || !gives(db, BEHAVIOURS, "1") || !gives(db, UNPHRASED, "")) {
            gives(db, "SELECT english FROM told", "");
            fail_test("seed %d", (int)seed);
        }
    }
    print_message("%d sound trees\n", (int)sound);
    assert_true(sound > trial->trees / 3);
}

int main(int argument_count, char **arguments) {
    void *db = NULL;
    open_games_database(&db);
    run_sql(db, SETUP);
    int64_t trees = DEFAULT_TREES;
    if (argument_count > 1) {
        text_to_integer(arguments[1], &trees);
    }
    Trial games = {db, random_game, trees};
    Trial races = {db, random_race, trees};
    Trial boards = {db, random_board, trees};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_games_survive_the_trip, &games),
        cmocka_unit_test_prestate(random_games_survive_the_trip, &races),
        cmocka_unit_test_prestate(random_games_survive_the_trip, &boards),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    close_games_database(&db);
    return failures;
}
