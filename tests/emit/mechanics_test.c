/* Scripted games, worked out by reading the mechanics' descriptions. They cover what the model in
 * random_test.c leaves out: names, parts of the board, standstills, the turn limit and rare turns.
 */
#include "tests/emit/games.h"

#define LINE_OF_3 WIN("(Line Length=3)")
#define STOCK(count) "(GamePiece Count=" #count ")"
#define PIECES_OF(player, squares) "(StartingPieces Player=" #player " " squares ")"
#define SQUARE(column, row) "(Squares Column=" #column " Row=" #row ")"

static void assert_roles(sqlite3 *db, const char *roles) {
    assert_rows(db, "SELECT group_concat(value, ' ') FROM emitted, json_each(gdl_roles(gdl))",
                roles);
}

static void roles_come_in_turn_order(void **state) {
    Game game = {.players = "MinNumPlayers=3",
                 .areas = GRID(3, 3),
                 .setup = "(Side Name=Red) (Side Name=Blue Seat=1) (Side Name=Green)",
                 .turn = PLACE,
                 .ends = LINE_OF_3};
    emit_game(*state, game, NULL);
    assert_roles(*state, "blue_player red_player green_player");
    game.round = "(StartingPlayer Player=green)";
    emit_game(*state, game, NULL);
    assert_roles(*state, "green_player red_player blue_player");
    game.round = "(StartingPlayer Player=3)";
    emit_game(*state, game, NULL);
    assert_roles(*state, "green_player blue_player red_player");
}

static void rules_about_an_empty_seat_do_not_apply(void **state) {
    Game game = {.players = "MinNumPlayers=2 MaxNumPlayers=3",
                 .areas = GRID(2, 2),
                 .setup = PIECES_OF(3, SQUARE(1, 1)),
                 .turn = PLACE,
                 .ends = "(EndRule Result=win Player=3 (Not (BoardFull)))"};
    emit_game(*state, game, NULL);
    assert_paths(*state, "4,12,24,24");
    emit_game(*state, game, "{\"players\": 3}");
    assert_play(*state, "", "(place 1 2) (place 2 1) (place 2 2)");
    assert_play(*state, "(place 1 2)", "0 0 100");
}

static void assert_squares(sqlite3 *db, const char *squares, const char *expected) {
    char *setup = sqlite3_mprintf("(StartingPieces Player=2 %s)", squares);
    emit_game(db, (Game){.areas = GRID(5, 4), .setup = setup, .turn = PLACE, .ends = LINE_OF_3},
              NULL);
    sqlite3_free(setup);
    assert_rows(db,
                "SELECT group_concat(substr(value, 7, 1) || substr(value, 9, 1), ' ')"
                "FROM emitted, json_each(gdl_initial(gdl)) WHERE value LIKE '(cell %'",
                expected);
}

static void parts_of_the_board(void **state) {
    assert_squares(*state, "(Squares Part=centre Count=2)", "32 33");
    assert_squares(*state, "(Squares Part=centre Width=3 Height=2)", "22 23 32 33 42 43");
    assert_squares(*state, "(Squares Part=corner)", "11 14 51 54");
    assert_squares(*state, "(Squares Part=top,corner)", "14 54");
    assert_squares(*state, "(Squares Part=edge Column=2)", "21 24");
    assert_squares(*state, "(Squares Part=edge Depth=2 Row=2)", "12 22 32 42 52");
    assert_squares(*state, "(Squares Part=near,left Depth=2)", "13 14 23 24");
    assert_squares(*state, "(Squares Part=far,right) (Squares Part=bottom Column=1)", "11 51");
}

static void the_far_side_differs_by_player(void **state) {
    emit_game(
        *state,
        (Game){.areas = GRID(2, 3), .turn = PLACE, .ends = WIN("(Occupies (Squares Part=far))")},
        NULL);
    assert_play(*state, "(place 1 3)", "100 0");
    assert_play(*state, "(place 1 1); (place 1 3); (place 1 2); (place 2 1)", "0 100");
}

static void dropping_and_placing_on_one_square_are_one_move(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 2),
                     .turn = CHOOSE("(PlacePiece Gravity=1) (PlacePiece Player=1)"),
                     .ends = LINE_OF_3},
              NULL);
    assert_paths(*state, "6,18");
}

static void a_player_with_no_move_passes(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 1),
                     .pieces = STOCK(5) "(GamePiece Owner=2 Count=1)",
                     .setup = PIECES_OF(2, SQUARE(2, 1)),
                     .turn = PLACE,
                     .ends = LINE_OF_3},
              NULL);
    assert_play(*state, "(place 1 1)", "pass");
    assert_play(*state, "(place 1 1); pass; (place 3 1)", "50 50");
}

static void standstills_decide_games(void **state) {
    Game game = {.areas = GRID(3, 1), .turn = PLACE, .ends = LOSE("(CannotMove)")};
    const char *all_three = "(place 1 1); (place 2 1); (place 3 1)";
    emit_game(*state, game, NULL);
    assert_play(*state, all_three, "100 0");
    game.ends = LOSE("(MovedLast)");
    emit_game(*state, game, NULL);
    assert_play(*state, all_three, "0 100");
    game.turn = REPEAT("Times=2", PLACE);
    game.ends = LOSE("(CannotMove)");
    emit_game(*state, game, NULL);
    assert_play(*state, all_three, "100 0");
    game.turn = CHOOSE("(PlacePiece (IsPlayer Player=2))");
    emit_game(*state, game, NULL);
    assert_play(*state, "", "0 100");
    game.ends = "(EndRule Result=win Player=1 (NobodyCanMove))";
    emit_game(*state, game, NULL);
    assert_play(*state, "pass; (place 1 1); pass; (place 2 1); pass; (place 3 1)", "100 0");
}

static void a_full_board_needs_no_throw_to_show_it(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 1),
                     .pieces = "(Randomizer Sides=2)",
                     .turn = ROLL REPEAT("Times=roll", PLACE),
                     .ends = LOSE("(CannotMove)")},
              NULL);
    const char *opening = "(roll 2); (place 1 1); (place 2 1)";
    assert_play(*state, opening, "(roll 1) (roll 2)");
    assert_play(*state, "(roll 2); (place 1 1); (place 2 1); (roll 1); (place 3 1)", "0 100");
    assert_play(*state, "(roll 2); (place 1 1); (place 2 1); (roll 2); (place 3 1)", "100 0");
}

static void a_race_that_nobody_can_finish_is_drawn(void **state) {
    emit_game(*state,
              (Game){.areas = TRACK(4, ""),
                     .pieces = "(Randomizer Count=2 Sides=2)",
                     .turn = ROLL MOVE("Distance=roll RequireFullMove=1"),
                     .ends = WIN("(ReachedEnd)")},
              NULL);
    assert_play(*state, "(roll 1 2)", "(roll 1 1) (roll 1 2) (roll 2 1) (roll 2 2)");
    assert_play(*state, "(roll 1 2); (roll 2 1)", "50 50");
}

static void each_throw_keeps_its_own_number(void **state) {
    emit_game(
        *state,
        (Game){.areas = TRACK(3, ""),
               .pieces = "(Randomizer Sides=3)",
               .turn = ROLL "(GenerateRandomNumber produces=luck)" WHEN(
                   "(AllOf (NumberIs Values=1,2) (NumberIs requires=roll Values=2,3))", ADVANCE),
               .ends = WIN("(ReachedEnd)")},
        NULL);
    assert_play(*state, "(roll 3); (roll 2)", "100 0");
    assert_play(*state, "(roll 3); (roll 3); (roll 3); (roll 1)", "0 100");
}

static void a_repeated_throw_replaces_its_number(void **state) {
    emit_game(*state,
              (Game){.areas = TRACK(9, ""),
                     .pieces = "(GamePiece Count=2) (Randomizer Sides=3)",
                     .turn = REPEAT("Times=2", ROLL ADVANCE),
                     .ends = WIN("(AllPiecesHome)")},
              NULL);
    assert_play(*state, "(roll 3); (move 0 3); (roll 1)", "(move 0 1) (move 3 4)");
}

static void a_missed_turn_cancels_an_extra_one(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(4, 1),
                     .turn = PLACE "(ExtraTurn)" WHEN("(Line Length=2)", "(MissTurn)"),
                     .ends = WIN("(Line Length=3)")},
              NULL);
    assert_play(*state, "(place 1 1); (place 2 1)", "(place 3 1) (place 4 1)");
    assert_play(*state, "(place 1 1); (place 2 1); (place 3 1); (place 4 1)", "50 50");
}

static void only_games_that_could_go_on_for_ever_are_cut_off(void **state) {
    Game game = {.players = "MinNumPlayers=1",
                 .areas = TRACK(3, ""),
                 .pieces = "(Randomizer Sides=2)",
                 .turn = ROLL ADVANCE,
                 .ends = WIN("(ReachedEnd)")};
    emit_game(*state, game, "{\"max_turns\": 2}");
    assert_play(*state, "(roll 1); (roll 1); (roll 1)", "100");
    game.turn = ROLL MOVE("Distance=roll RequireFullMove=1");
    emit_game(*state, game, "{\"max_turns\": 2}");
    assert_play(*state, "(roll 2); (roll 2)", "50");
    assert_play(*state, "(roll 2); (roll 1)", "100");
}

static void the_turn_limit_is_exact(void **state) {
    Game game = {.areas = TRACK(3, JUMPS(JUMP(2, 0))),
                 .turn = MOVE("Distance=1 RequireFullMove=0") "(FollowConnection)",
                 .ends = WIN("(ReachedEnd)")};
    const char *sql = "SELECT goals, steps FROM emitted, gdl_playouts(gdl, 1)";
    emit_game(*state, game, NULL);
    assert_rows(*state, sql, "[50,50]|1000");
    emit_game(*state, game, "{\"max_turns\": 209}");
    assert_rows(*state, sql, "[50,50]|209");
}

static void everyone_sees_the_throw(void **state) {
    emit_game(*state,
              (Game){.areas = TRACK(9, ""),
                     .pieces = "(Randomizer)",
                     .turn = ROLL ADVANCE,
                     .ends = WIN("(ReachedEnd)")},
              NULL);
    assert_roles(*state, "player1 player2 random");
    assert_rows(*state,
                "SELECT role FROM emitted, gdl_sees(gdl, gdl_initial(gdl),"
                "  json_array('noop', 'noop', '(roll 4)')) WHERE percept = '(did random (roll 4))'",
                "player1\nplayer2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roles_come_in_turn_order),
        cmocka_unit_test(rules_about_an_empty_seat_do_not_apply),
        cmocka_unit_test(parts_of_the_board),
        cmocka_unit_test(the_far_side_differs_by_player),
        cmocka_unit_test(dropping_and_placing_on_one_square_are_one_move),
        cmocka_unit_test(a_player_with_no_move_passes),
        cmocka_unit_test(standstills_decide_games),
        cmocka_unit_test(a_full_board_needs_no_throw_to_show_it),
        cmocka_unit_test(a_race_that_nobody_can_finish_is_drawn),
        cmocka_unit_test(each_throw_keeps_its_own_number),
        cmocka_unit_test(a_repeated_throw_replaces_its_number),
        cmocka_unit_test(a_missed_turn_cancels_an_extra_one),
        cmocka_unit_test(only_games_that_could_go_on_for_ever_are_cut_off),
        cmocka_unit_test(the_turn_limit_is_exact),
        cmocka_unit_test(everyone_sees_the_throw),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
