/* Properties of random trees. An argument sets how many are tried. */
#include "base/strings.h"
#include "tests/emit/random_board.h"
#include "tests/emit/random_game.h"
#include "tests/emit/random_race.h"
#include "tests/emit/referee.h"
#include "tree/notation.h"

enum { DEFAULT_TREES = 150, GAMES_PER_TREE = 3, MAX_TURNS = 25 };

/* Gives a second goal, which the referee then meets, for what base or input leaves out. */
static const char AUDIT[] = "(<= (goal ?r 1) (role ?r) (true ?f) (not (base ?f)))"
                            "(<= (goal ?r 2) (legal ?r ?m) (not (input ?r ?m)))";

typedef struct {
    sqlite3 *db;
    Game (*make)(uint64_t seed, Arena *arena);
    int64_t trees, sound, judged, steps;
} Trial;

static bool is_sound(sqlite3 *db, Game game) {
    Buffer problems = {0};
    load_game(db, game);
    require(database_run(db, "SELECT 1 FROM game, tree_check(tree) WHERE severity <> 'assumed'",
                         &problems) == SQLITE_OK);
    bool sound = !problems.count;
    buffer_free(&problems);
    return sound;
}

static void compare_with_model(Trial *trial, const Tree *tree, uint64_t seed) {
    Buffer gdl = {0};
    require(database_run(trial->db, "SELECT gdl FROM emitted", &gdl) == SQLITE_OK);
    buffer_add_text(&gdl, AUDIT, tree->error);
    GdlGame *game = gdl_game_new(buffer_text(&gdl), NULL, tree->error);
    for (uint64_t i = 0; game && i < GAMES_PER_TREE; i++) {
        trial->steps += referee_game(tree, game, MAX_TURNS, seed * GAMES_PER_TREE + i);
    }
    trial->judged++;
    gdl_game_free(game);
    buffer_free(&gdl);
}

static void try_tree(Trial *trial, Game game, const Tree *tree, uint64_t seed) {
    emit_game(trial->db, game,
              arena_format(tree->arena, tree->error, "{\"max_turns\": %d}", MAX_TURNS));
    /* This is an error if a role has no move or no goal, or if a game does not end. */
    Buffer output = {0};
    if (database_run(trial->db, "SELECT count(*) FROM emitted, gdl_playouts(gdl, 5, 1)", &output)) {
        error_set(tree->error, "%s", buffer_text(&output));
    }
    buffer_free(&output);
    trial->sound++;
    if (referee_can_judge(tree)) {
        compare_with_model(trial, tree, seed);
    }
}

static void random_trees_play_as_described(void **state) {
    Trial *trial = *state;
    for (uint64_t seed = 0; seed < (uint64_t)trial->trees; seed++) {
        Arena arena = {0};
        Error error = {0};
        Game game = trial->make(seed, &arena);
        Tree tree = game_tree(game, &arena, &error);
        const char *notation = notation_text(&tree, tree_root(&tree));
        if (is_sound(trial->db, game)) {
            try_tree(trial, game, &tree, seed);
        }
        if (failed(&error)) {
            print_error("%s\n", error.message);
            print_error("%s\n", notation);
            fail_test("seed %d", (int)seed);
        }
        arena_free(&arena);
    }
    print_message("%d sound trees, %d of them compared with the model over %d steps\n",
                  (int)trial->sound, (int)trial->judged, (int)trial->steps);
    assert_true(trial->judged > trial->trees / 2);
    assert_true(trial->steps > trial->judged * GAMES_PER_TREE * 5);
}

int main(int argument_count, char **arguments) {
    void *db = NULL;
    open_games_database(&db);
    Trial trial = {.db = db, .make = random_game, .trees = DEFAULT_TREES};
    if (argument_count > 1) {
        text_to_integer(arguments[1], &trial.trees);
    }
    Trial races = {.db = db, .make = random_race, .trees = trial.trees};
    Trial boards = {.db = db, .make = random_board, .trees = trial.trees};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_trees_play_as_described, &trial),
        cmocka_unit_test_prestate(random_trees_play_as_described, &races),
        cmocka_unit_test_prestate(random_trees_play_as_described, &boards),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    close_games_database(&db);
    return failures;
}
