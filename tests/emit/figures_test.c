/* Well-known games, against their published figures and exact solutions. */
#include <math.h>

#include "tests/emit/games.h"

static void tic_tac_toe_has_255168_games(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 3),
                     .turn = PLACE,
                     .ends = WIN("(Line Length=3)") DRAW("(BoardFull)")},
              NULL);
    assert_paths(*state, "9,72,504,3024,15120,54720,148176,200448,127872");
    /* A path that is not continued is a game: each other one has a successor per empty square. */
    assert_rows(*state,
                "SELECT sum(paths - coalesce(later / (9 - depth), 0)), sum(states) + 1 FROM ("
                "  SELECT depth, paths, states, lead(paths) OVER (ORDER BY depth) AS later"
                "  FROM emitted, gdl_perft(gdl, 20))",
                "255168|5478");
}

static void connect_four_has_its_known_positions(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(7, 6),
                     .turn = DROP,
                     .ends = WIN("(Line Length=4)") DRAW("(BoardFull)")},
              NULL);
    assert_rows(*state, "SELECT group_concat(states) FROM emitted, gdl_perft(gdl, 6)",
                "7,49,238,1120,4263,16422");
}

enum { LAST_SQUARE = 100, SPINS = 6, PLAYOUTS = 2000 };

static const int CHUTES_AND_LADDERS[LAST_SQUARE + 1] = {
    [1] = 38,  [4] = 14,   [9] = 31,  [21] = 42, [28] = 84, [36] = 44, [51] = 67,
    [71] = 91, [80] = 100, [16] = 6,  [47] = 26, [49] = 11, [56] = 53, [62] = 19,
    [64] = 60, [87] = 24,  [93] = 73, [95] = 75, [98] = 78,
};

static void emit_chutes_and_ladders(sqlite3 *db) {
    Buffer track = {0};
    Error error = {0};
    buffer_add_text(&track, "(DirectedPath Length=100 (ExtraConnections", &error);
    for (int from = 1; from <= LAST_SQUARE; from++) {
        if (CHUTES_AND_LADDERS[from]) {
            buffer_format(&track, &error, " (Connection From=%d To=%d)", from,
                          CHUTES_AND_LADDERS[from]);
        }
    }
    buffer_add_text(&track, "))", &error);
    emit_game(db,
              (Game){.players = "MinNumPlayers=1",
                     .areas = buffer_text(&track),
                     .pieces = "(Randomizer Kind=spinner Sides=6)",
                     .turn = ROLL MOVE("Distance=roll RequireFullMove=1") "(FollowConnection)",
                     .ends = WIN("(ReachedEnd)")},
              NULL);
    buffer_free(&track);
}

static double number_from(sqlite3 *db, const char *sql) {
    sqlite3_stmt *statement = NULL;
    require(sqlite3_prepare_v2(db, sql, -1, &statement, NULL) == SQLITE_OK);
    require(sqlite3_step(statement) == SQLITE_ROW);
    double number = sqlite3_column_double(statement, 0);
    sqlite3_finalize(statement);
    return number;
}

/* Where the emitted rules take a piece that stands on `from`. */
static int square_after(sqlite3 *db, int from, int spin) {
    char *sql = sqlite3_mprintf(
        "SELECT substr(value, length('(at player1 ')) + 0 FROM emitted, json_each(gdl_next(gdl,"
        "  json_array('(at player1 %d)', '(control player1)'), json_array('noop', '(roll %d)')))"
        "WHERE value LIKE '(at %%'",
        from, spin);
    int square = (int)number_from(db, sql);
    sqlite3_free(sql);
    return square;
}

/* Solves the Markov chain of the emitted rules by iteration. */
static double expected_spins(sqlite3 *db) {
    int after[LAST_SQUARE][SPINS];
    for (int from = 0; from < LAST_SQUARE; from++) {
        for (int spin = 1; spin <= SPINS; spin++) {
            after[from][spin - 1] = square_after(db, from, spin);
        }
    }
    double spins[LAST_SQUARE + 1] = {0};
    for (int sweep = 0; sweep < 1000; sweep++) {
        for (int from = LAST_SQUARE - 1; from >= 0; from--) {
            double sum = 0;
            for (int spin = 0; spin < SPINS; spin++) {
                sum += spins[after[from][spin]];
            }
            spins[from] = 1 + sum / SPINS;
        }
    }
    return spins[0];
}

static void chutes_and_ladders_takes_39_225_spins(void **state) {
    const double mean = 39.225;
    const double deviation = 25.3;
    emit_chutes_and_ladders(*state);
    assert_true(fabs(expected_spins(*state) - mean) < 0.0005);
    char *sql = sqlite3_mprintf("SELECT 1.0 * sum(steps * playouts) / sum(playouts)"
                                "FROM emitted, gdl_playouts(gdl, %d, 1)"
                                "WHERE goals = '[100,0]' AND steps = chance_steps",
                                PLAYOUTS);
    assert_true(fabs(number_from(*state, sql) - mean) < 4 * deviation / sqrt(PLAYOUTS));
    sqlite3_free(sql);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tic_tac_toe_has_255168_games),
        cmocka_unit_test(connect_four_has_its_known_positions),
        cmocka_unit_test(chutes_and_ladders_takes_39_225_spins),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
