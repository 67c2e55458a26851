/* gdl_emit() as a function: its refusals, options, users' text, limits and failures. */
#include "tests/emit/games.h"
#include "tree/json.h"

static const Game NOUGHTS = {.players = "MinNumPlayers=2 MaxNumPlayers=3",
                             .areas = GRID(3, 3),
                             .turn = PLACE,
                             .ends = WIN("(Line Length=3)")};

static void its_error_lists_the_findings(void **state) {
    load_game(*state, (Game){.areas = "(Grid)",
                             .round = "(StartingPlayer Player=red)",
                             .turn = PLACE,
                             .control = "(Unread Text=\"Bid for it.\")"});
    assert_sql_error(*state, "SELECT gdl_emit(tree) FROM game",
                     "\n  invalid: there is no player \"red\""
                     "\n  missing: the size of the board is not given"
                     "\n  missing: how the game is won is not given"
                     "\n  unread: \"Bid for it.\" was not understood");
    assert_sql_error(*state, "SELECT gdl_emit(tree, '{\"partial\": true}') FROM game", "missing");
}

static void options_are_checked(void **state) {
    load_game(*state, NOUGHTS);
    assert_rows(*state, "SELECT gdl_emit(NULL)", "NULL");
    assert_sql_error(*state, "SELECT gdl_emit(tree, '{\"players\": 4}') FROM game",
                     "the game is for at most 3 players, not 4");
    assert_sql_error(*state, "SELECT gdl_emit(tree, '{\"players\": 1}') FROM game",
                     "the game is for at least 2 players, not 1");
    assert_sql_error(*state, "SELECT gdl_emit(tree, '{\"max_turns\": 0}') FROM game", "max_turns");
    assert_sql_error(*state, "SELECT gdl_emit(tree, '{\"turns\": 9}') FROM game", "partial");
}

static void editing_a_node_changes_the_game(void **state) {
    load_game(*state, NOUGHTS);
    run_sql(*state,
            "SELECT tree_from_json('edited', tree) FROM game;"
            "UPDATE rule_attributes SET value = 4 WHERE name = 'Columns';"
            "DELETE FROM emitted; INSERT INTO emitted SELECT gdl_emit(tree_id) FROM rule_trees");
    assert_paths(*state, "12,132");
}

static void users_text_stays_text(void **state) {
    Game game = NOUGHTS;
    game.players = "MinNumPlayers=6";
    game.setup = "(Side Name=random) (Side Name=\"x) (role y\") (Side Name=\"?p ;\") (Side Name=P)"
                 "(Side Name=\"\xE9\xBB\x92\") (Side Name=player1)";
    game.control = "(Unread Text=\"one\n(role a)\r(role b)\xE2\x80\xA8(role c)\" Reason=%s%n)";
    emit_game(*state, game, "{\"partial\": true}");
    assert_rows(*state, "SELECT gdl_roles(gdl) FROM emitted",
                "[\"random_player\",\"xroley_player\",\"p_player\",\"player4\",\"player5\","
                "\"player1_player\"]");
    assert_rows(
        *state,
        "SELECT instr(gdl, '\n; LEFT OUT: \"one (role a) (role b) (role c)\"') > 0 FROM emitted",
        "1");
    assert_rows(
        *state,
        "SELECT gdl LIKE '; go (role d) %', json_array_length(gdl_roles(gdl)) FROM ("
        "  SELECT gdl_emit(json_set(tree, '$.name', 'go\n(role d) '), '{\"partial\": true}')"
        "    AS gdl FROM game)",
        "1|6");
}

static void it_suits_strict_validators(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 3) TRACK(9, ""),
                     .pieces = "(Randomizer)",
                     .setup = "(Side Name=Red)",
                     .turn = ROLL ADVANCE PLACE,
                     .ends = WIN("(Not (AnyOf (Line Length=3) (Not (ReachedEnd))))")},
              NULL);
    assert_rows(*state,
                "WITH RECURSIVE lines(line, rest) AS (SELECT '', gdl FROM emitted UNION ALL"
                "  SELECT substr(rest, 1, instr(rest, char(10)) - 1),"
                "         substr(rest, instr(rest, char(10)) + 1) FROM lines WHERE rest <> '')"
                "SELECT line FROM lines WHERE length(line) > 100 OR (line NOT LIKE ';%' AND ("
                "  line <> lower(line) OR line LIKE '%(or %' OR line LIKE '%(not (distinct%'))",
                "");
}

static void the_largest_games_compile_and_play(void **state) {
    static const Game GAMES[] = {
        {.players = "MinNumPlayers=12",
         .areas = GRID(50, 50),
         .pieces = "(GamePiece Count=2500)",
         .turn = REPEAT("Times=100", DROP),
         .ends = WIN("(Line Length=50 Exact=1)")},
        {.areas = TRACK(1000, ""),
         .pieces = "(GamePiece Count=8) (Randomizer Count=2 Sides=20)",
         .turn = ROLL ADVANCE REPEAT("Times=99", "(SetLocationOfPieces Square=7) (SendBack)"),
         .ends = WIN("(AllPiecesHome)")},
    };
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        emit_game(*state, GAMES[i], NULL);
        assert_paths(*state, i ? "400" : "50");
    }
}

static void failed_allocations_are_errors(void **state) {
    (void)state;
    Arena arena = {0};
    Error error = {0};
    Tree tree = game_tree((Game){.areas = GRID(3, 3) TRACK(9, JUMPS(JUMP(2, 5))),
                                 .pieces = "(Randomizer Sides=2)",
                                 .setup = "(Side Name=red) (StartingPieces (Squares Part=near))",
                                 .turn = ROLL ADVANCE
                                 "(FollowConnection) (SendBack)" REPEAT("Times=roll", PLACE)
                                     WHEN("(LandedOn Squares=3)", "(MissTurn)"),
                                 .ends = WIN("(AnyOf (Line Length=3 Exact=1) (ReachedEnd))")},
                          &arena, &error);
    char *sql = sqlite3_mprintf("SELECT gdl_emit(%Q)", tree_to_json(&tree));
    assert_survives_allocation_failures("SELECT ludolex_init()", sql);
    sqlite3_free(sql);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_error_lists_the_findings),
        cmocka_unit_test(options_are_checked),
        cmocka_unit_test(editing_a_node_changes_the_game),
        cmocka_unit_test(users_text_stays_text),
        cmocka_unit_test(it_suits_strict_validators),
        cmocka_unit_test(the_largest_games_compile_and_play),
        cmocka_unit_test(failed_allocations_are_errors),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
