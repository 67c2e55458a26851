/* Games of moving, enclosing and tiling, against published figures and counts made by hand. */
#include "tests/emit/games.h"

#define NEAR_ROWS(depth) "(StartingPieces (Squares Part=near Depth=" #depth "))"
#define PAWN_CAPTURE "(CapturePiece Directions=forward_diagonal)"
#define REACH_FAR_ROW WIN("(Occupies (Squares Part=far))")
#define LAST_MOVE_WINS LOSE("(CannotMove)")

static void hexapawn_has_its_paths_and_no_turn_count(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(3, 3),
                     .setup = NEAR_ROWS(1),
                     .turn = CHOOSE("(StepPiece Directions=forward)" PAWN_CAPTURE),
                     .ends = REACH_FAR_ROW LAST_MOVE_WINS},
              NULL);
    assert_rows(*state,
                "SELECT group_concat(paths), instr(gdl, '(turns ') FROM emitted, gdl_perft(gdl, 7)",
                "3,10,28,56,70,64,20|0");
}

static void breakthrough_has_its_known_paths(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(8, 8),
                     .setup = NEAR_ROWS(2),
                     .turn = CHOOSE("(StepPiece Directions=forward,forward_diagonal)" PAWN_CAPTURE),
                     .ends = REACH_FAR_ROW LAST_MOVE_WINS},
              NULL);
    assert_paths(*state, "22,484,11132");
}

static void othello_has_its_known_paths(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(8, 8),
                     .setup = "(StartingPieces Player=1 (Squares Part=centre,falling))"
                              "(StartingPieces Player=2 (Squares Part=centre,rising))",
                     .turn = CHOOSE("(PlacePiece MustEnclose=1)") "(FlipEnclosed)",
                     .ends = "(Ranking Measure=pieces Order=most)"},
              NULL);
    assert_paths(*state, "4,12,56,244,1396,8200");
}

/* No man can jump twice or be crowned this early. */
static void draughts_has_its_known_paths(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(8, 8),
                     .setup = "(StartingPieces (Squares Part=near,dark Depth=3))",
                     .turn = CHOOSE("(StepPiece Directions=forward_diagonal)"
                                    "(CapturePiece Jump=1 Forced=1)"),
                     .ends = LAST_MOVE_WINS},
              NULL);
    assert_paths(*state, "7,49,302,1469,7361");
}

#define CHESSMEN(kind, column)                                                                     \
    "(StartingPieces Piece=" #kind " (Squares Part=near Column=" #column "))"
#define CHESS_MOVE(kind, how) "(StepPiece Captures=1 Piece=" #kind " Directions=" how ")"

/* Check, castling and capturing in passing cannot come up in three moves. */
static void chess_has_its_known_paths(void **state) {
    emit_game(
        *state,
        (Game){
            .areas = GRID(8, 8),
            .setup = CHESSMEN(rook, 1) CHESSMEN(knight, 2) CHESSMEN(bishop, 3) CHESSMEN(queen, 4)
                CHESSMEN(king, 5) CHESSMEN(bishop, 6) CHESSMEN(knight, 7) CHESSMEN(
                    rook,
                    8) "(StartingPieces Piece=pawn (Squares Part=near Depth=2) (Squares Part=near Except=1))",
            .turn = CHOOSE(
                CHESS_MOVE(rook, "orthogonal AnyDistance=1") CHESS_MOVE(bishop,
                                                                        "diagonal AnyDistance=1")
                    CHESS_MOVE(queen, "orthogonal,diagonal AnyDistance=1")
                        CHESS_MOVE(king, "orthogonal,diagonal") CHESS_MOVE(
                            knight,
                            "knight") "(StepPiece Piece=pawn Directions=forward)"
                                      "(StepPiece Piece=pawn Directions=forward Distance=2 (Squares Part=near Half=1))"
                                      "(CapturePiece Piece=pawn Directions=forward_diagonal)"),
            .ends = LOSE("(HasCount Measure=pieces Piece=king AtMost=0)")},
        NULL);
    assert_paths(*state, "20,400,8902");
}

/* Placing goes as in tic-tac-toe, which has 54,720 paths of six moves. */
static void pieces_slide_once_all_are_placed(void **state) {
    Game game = {.areas = GRID(3, 3),
                 .pieces = "(GamePiece Count=3)",
                 .turn = CHOOSE("(PlacePiece) (StepPiece Directions=orthogonal (AllPlaced))"),
                 .ends = WIN("(Line Length=3)") LAST_MOVE_WINS};
    emit_game(*state, game, NULL);
    assert_paths(*state, "9,72,504,3024,15120,54720,148896,401760");
    game.turn = CHOOSE("Either=0 (PlacePiece) (StepPiece Directions=orthogonal)");
    emit_game(*state, game, NULL);
    assert_paths(*state, "9,72,504,3024,15120,54720,148896,401760");
}

/* A 4 by 4 board has 36 tilings by dominoes. Those with four of each kind are laid in 4! * 4! ways.
 */
static void domineering_tiles_the_board(void **state) {
    emit_game(*state,
              (Game){.areas = GRID(4, 4),
                     .turn = CHOOSE("(PlaceShape Player=1 Orientation=vertical (Shape Cells=XX))"
                                    "(PlaceShape Player=2 Orientation=horizontal)"),
                     .ends = LAST_MOVE_WINS},
              NULL);
    assert_rows(*state, "SELECT paths FROM emitted, gdl_perft(gdl, 8) WHERE depth IN (1, 8)",
                "12\n9216");
    emit_game(*state,
              (Game){.players = "MinNumPlayers=1",
                     .areas = GRID(4, 4),
                     .turn = CHOOSE("(PlaceShape (Shape Size=2))"),
                     .ends = WIN("(BoardFull)")},
              NULL);
    assert_rows(*state, "SELECT states FROM emitted, gdl_perft(gdl, 1)", "24");
    assert_rows(*state, "SELECT paths / 40320 FROM emitted, gdl_perft(gdl, 8) WHERE depth = 8",
                "36");
}

/* The 4 by 4 board less any one square has a tiling by L-trominoes, and less a corner just one. */
static void trominoes_tile_a_board_with_a_hole(void **state) {
    emit_game(*state,
              (Game){.areas = "(Grid Columns=4 Rows=4 (BlockedSquares (Squares Column=1 Row=1)))",
                     .turn = CHOOSE("(PlaceShape (Shape Cells=XX/X.))"),
                     .ends = WIN("(MovedLast)")},
              NULL);
    assert_rows(*state, "SELECT paths FROM emitted, gdl_perft(gdl, 5) WHERE depth IN (1, 5)",
                "33\n120");
}

#define BLOKUS_MOVE                                                                                \
    CHOOSE("(PlaceShape EachOnce=1 TouchCorner=1 AvoidEdge=1 (Shape Size=5 UpTo=1))")

/* There are 21 pieces. Blokus has 58 openings in a corner, and Blokus Duo 414 on its square. */
static void blokus_has_its_known_openings(void **state) {
    Game game = {.areas = GRID(14, 14),
                 .setup = "(FirstPlacement (Squares Part=near,left))",
                 .turn = BLOKUS_MOVE,
                 .ends = "(Ranking Measure=squares_left Order=fewest)"};
    const char *openings = "SELECT count(*), (SELECT count(*) FROM json_each(gdl_initial(gdl))"
                           "                  WHERE value LIKE '(unplaced player1 %')"
                           "FROM emitted, gdl_legal(gdl, gdl_initial(gdl)) WHERE move <> 'noop'";
    emit_game(*state, game, NULL);
    assert_rows(*state, openings, "58|21");
    game.setup = "(FirstPlacement (Squares Column=5 Row=5))";
    emit_game(*state, game, NULL);
    assert_rows(*state, openings, "414|21");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hexapawn_has_its_paths_and_no_turn_count),
        cmocka_unit_test(breakthrough_has_its_known_paths),
        cmocka_unit_test(othello_has_its_known_paths),
        cmocka_unit_test(draughts_has_its_known_paths),
        cmocka_unit_test(chess_has_its_known_paths),
        cmocka_unit_test(pieces_slide_once_all_are_placed),
        cmocka_unit_test(domineering_tiles_the_board),
        cmocka_unit_test(trominoes_tile_a_board_with_a_hole),
        cmocka_unit_test(blokus_has_its_known_openings),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
