/* Mixes of the grid's mechanics, played move by move. */
#include "tests/emit/games.h"

static void passes_count_only_in_a_row(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 1),
                     .turn = CHOOSE("(PlacePiece) (Pass)"),
                     .ends = "(EndRule Result=rank (AllPassed)) (Ranking Measure=pieces)"},
              NULL);
    assert_play(*state, "pass; pass", "50 50");
    assert_play(*state, "pass; (place 1 1); pass; (place 2 1); pass", "(place 3 1) pass");
    assert_play(*state, "pass; (place 1 1); pass; pass", "0 100");
    assert_play(*state, "(place 1 1); pass; (place 2 1); (place 3 1)", "100 0");
    assert_play(*state, "(place 1 1); pass; (place 2 1); pass", "(place 3 1) pass");
    assert_play(*state, "pass; (place 1 1); (place 2 1); pass", "(place 3 1) pass");
}

static void discs_fall_past_holes_into_winning_and_losing_lines(void **state) {
    emit_game(*state,
              (Game){.areas = "(Grid Columns=7 Rows=6 (BlockedSquares (Squares Column=1 Row=1)))",
                     .turn = DROP,
                     .ends = WIN("(Line Length=4)") LOSE("(Line Length=3)")},
              NULL);
    assert_play(*state, "(drop 2); (drop 7); (drop 3); (drop 7); (drop 4)", "0 100");
    assert_play(*state, "(drop 2); (drop 7); (drop 3); (drop 7); (drop 5); (drop 2); (drop 4)",
                "100 0");
    assert_play(*state, "(drop 2); (drop 7); (drop 3); (drop 7); (drop 1); (drop 7)", "100 0");
}

static void either_player_may_complete_a_line_of_shared_pieces(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 1),
                     .pieces = "(GamePiece Kind=x Shared=1) (GamePiece Kind=o Shared=1)",
                     .turn = PLACE,
                     .ends = "(EndRule Result=win Player=1 (Line Length=2))"
                             "(EndRule Result=win Player=2 (BoardFull))"},
              NULL);
    assert_play(*state, "(place 1 1 o_piece); (place 2 1 o_piece)", "100 0");
    assert_play(*state, "(place 1 1 o_piece); (place 2 1 x_piece); (place 3 1 o_piece)", "0 100");
}

static void a_forced_pass_keeps_reversi_going(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(4, 1),
                     .setup = "(StartingPieces Player=1 (Squares Column=2))"
                              "(StartingPieces Player=2 (Squares Column=1))",
                     .turn = CHOOSE("(PlacePiece MustEnclose=1)") "(FlipEnclosed)",
                     .ends = "(Ranking Measure=pieces)"},
              NULL);
    assert_play(*state, "", "pass");
    assert_play(*state, "pass; (place 3 1)", "0 100");
}

static void one_throw_moves_a_piece_on_the_grid_and_another_on_a_track(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(1, 5) TRACK(4, ""),
                     .pieces = "(Randomizer Sides=2)",
                     .setup = "(StartingPieces (Squares Part=near))",
                     .turn = ROLL ADVANCE CHOOSE(
                         "(StepPiece Directions=forward Distance=roll Captures=1)"),
                     .ends = WIN("(ReachedEnd)") LOSE("(HasCount Measure=pieces AtMost=0)")},
              NULL);
    assert_play(*state, "(roll 2)", "(step 1 1 1 2) (step 1 1 1 3)");
    assert_play(*state, "(roll 2); (step 1 1 1 3); (roll 2); (step 1 5 1 3)", "0 100");
    assert_play(*state, "(roll 2); (step 1 1 1 2); (roll 1); (step 1 5 1 4); (roll 2)", "100 0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(passes_count_only_in_a_row),
        cmocka_unit_test(discs_fall_past_holes_into_winning_and_losing_lines),
        cmocka_unit_test(either_player_may_complete_a_line_of_shared_pieces),
        cmocka_unit_test(a_forced_pass_keeps_reversi_going),
        cmocka_unit_test(one_throw_moves_a_piece_on_the_grid_and_another_on_a_track),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
