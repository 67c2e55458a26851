/* What tree_check() calls invalid in a tree that fits its schema. */
#include "tests/emit/games.h"

/* The parts that are not given are those of tic-tac-toe, or of a plain race. */
typedef struct {
    Game change;
    const char *findings;
} Case;

static const Game NOUGHTS = {.areas = GRID(3, 3), .turn = PLACE, .ends = WIN("(Line Length=3)")};
static const Game RACE = {.areas = TRACK(20, ""),
                          .pieces = "(Randomizer)",
                          .turn = ROLL ADVANCE "(FollowConnection)",
                          .ends = WIN("(ReachedEnd)")};

static void assert_invalid(sqlite3 *db, const char *findings) {
    assert_rows(db, "SELECT message FROM game, tree_check(tree) WHERE severity = 'invalid'",
                findings);
}

static void assert_cases(sqlite3 *db, Game usual, const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        Game game = cases[i].change;
        game.areas = game.areas ? game.areas : usual.areas;
        game.pieces = game.pieces ? game.pieces : usual.pieces;
        game.turn = game.turn ? game.turn : usual.turn;
        game.ends = game.ends ? game.ends : usual.ends;
        load_game(db, game);
        assert_invalid(db, cases[i].findings);
    }
}

#define START(player, squares) "(StartingPieces Player=" #player " (Squares " squares "))"
#define BLOCKING(squares) "(Grid Columns=3 Rows=3 (BlockedSquares (Squares " squares ")))"

static void players_must_exist(void **state) {
    static const Case CASES[] = {
        {{.players = "MinNumPlayers=4 MaxNumPlayers=2"},
         "the game needs 4 players but allows at most 2"},
        {{.round = "(StartingPlayer Player=red)"}, "there is no player \"red\""},
        {{.round = "(StartingPlayer Player=0)"}, "there is no player \"0\""},
        {{.turn = CHOOSE("(PlacePiece Player=3)")},
         "player \"3\" would sit in seat 3, but the game has 2 players"},
        {{.setup = "(Side Name=red) (Side Name=RED)"}, "\"RED\" could mean two different players"},
        {{.pieces = "(GamePiece Count=3) (GamePiece Count=4)"},
         "a player cannot have both 3 and 4 pieces"},
        {{.setup = "(Side Name=a) (Side Name=b) (Side Name=c)"}, ""},
    };
    assert_cases(*state, NOUGHTS, CASES, COUNT_OF(CASES));
}

static void squares_must_fit_the_grid(void **state) {
    static const Case CASES[] = {
        {{.setup = START(1, "Column=4")}, "a board of 3 columns and 3 rows has no column 4"},
        {{.setup = START(1, "Part=centre Height=2")},
         "a board of 3 by 3 has no centre that is 2 high"},
        {{.setup = START(1, "Part=centre Count=4")},
         "the rules speak of 4 squares, but this describes 1"},
        {{.setup = START(1, "Part=top,bottom")}, "no square of the board fits this description"},
        {{.setup = START(1, "Width=1")}, "only the centre of the board takes a width or a height"},
        {{.setup = START(1, "Part=corner Depth=2")},
         "only a side or the edge of the board takes a depth"},
        {{.players = "MinNumPlayers=3", .setup = START(3, "Part=near")},
         "only the first two players have a near and a far side of the board"},
        {{.areas = BLOCKING("")}, "every square of the board is blocked"},
    };
    assert_cases(*state, NOUGHTS, CASES, COUNT_OF(CASES));
}

static void pieces_and_lines_must_fit_the_grid(void **state) {
    static const Case CASES[] = {
        {{.setup = START(1, "Row=1") START(2, "Column=1")},
         "two players' pieces would start on the same square"},
        {{.areas = BLOCKING("Row=1"), .setup = START(1, "Column=1")},
         "a piece would start on a blocked square"},
        {{.pieces = "(GamePiece Count=2)",
          .setup = START(1, "Row=1"),
          .ends = WIN("(Line Length=2)")},
         "3 pieces start on the board, but the player has only 2"},
        {{.pieces = "(GamePiece Count=2)"}, "a line of 3 takes more pieces than a player has"},
        {{.ends = WIN("(Line Length=4)")}, "a line of 4 does not fit on the board"},
        {{.areas = GRID(3, 2), .ends = WIN("(Line Length=3 Directions=diagonal,vertical)")},
         "a line of 3 does not fit on the board"},
        {{.ends = WIN("(Line Length=2 (Squares Part=corner))")},
         "a line of 2 does not fit in the squares where it counts"},
        {{.areas = BLOCKING("Part=centre"), .ends = WIN("(Occupies (Squares Part=centre))")},
         "a piece would have to stand on a blocked square"},
        {{.turn = CHOOSE("(PlacePiece Empty=0)")},
         "placing a piece on a square that is taken cannot be compiled"},
        {{.turn = REPEAT("Times=100", REPEAT("Times=100", REPEAT("Times=100", PLACE)))},
         "a turn can have at most 200 actions and conditions, counting every repetition"},
    };
    assert_cases(*state, NOUGHTS, CASES, COUNT_OF(CASES));
}

static void squares_must_fit_the_track(void **state) {
    static const Case CASES[] = {
        {{.areas = TRACK(20, JUMPS(JUMP(3, 21)))},
         "there is no square 21 on a track that ends at 20"},
        {{.areas = TRACK(20, JUMPS(JUMP(3, 3)))}, "a connection leads from square 3 to itself"},
        {{.areas = TRACK(20, JUMPS(JUMP(3, 9) JUMP(3, 0)))}, "two connections start on square 3"},
        {{.areas = TRACK(20, JUMPS(JUMP(20, 9)))},
         "a connection cannot start on the last square, where pieces stay"},
        {{.areas = TRACK(20, JUMPS("(Connection From=9 To=3 Direction=up)"))},
         "the connection from 9 to 3 is said to lead up, but leads down"},
        {{.areas = TRACK(20, JUMPS(JUMP(3, 9))), .turn = ROLL ADVANCE},
         "the track has connections, but no piece ever follows one"},
        {{.areas = TRACK(20, "(SquareProperties (FinishLane))")},
         "only a track that is a loop can have FinishLane"},
        {{.setup = "(StartingSquare Square=20)"}, "the pieces would start on the last square"},
        {{.ends = WIN("(ReachedEnd Square=19)")},
         "the race ends on square 19, but the track's last square is 20"},
        {{.pieces = "(GamePiece Count=9) (Randomizer)"},
         "a player can have at most 8 pieces on a track, not 9"},
        {{.areas = GRID(3, 3) TRACK(20, ""),
          .pieces = "(GamePiece Count=2) (Randomizer)",
          .turn = ROLL ADVANCE PLACE},
         "a number of pieces cannot be shared between a grid and a track"},
        {{.areas = TRACK(20, "(UniquenessRequirements ShareWithOpponents=0)"),
          .turn = ROLL ADVANCE "(SendBack)"},
         "landing on an opponent sends it back, but no piece may land on an opponent"},
        {{.ends = WIN("(ReachedEnd) (OwnersOfPieces)")},
         "OwnersOfPieces does not say which pieces"},
    };
    assert_cases(*state, RACE, CASES, COUNT_OF(CASES));
}

static void the_dice_must_show_what_the_rules_speak_of(void **state) {
    static const Case CASES[] = {
        {{.pieces = "(Randomizer Sides=4 Faces=1,2,3)"},
         "the die has 4 sides, but 3 numbers are given for them"},
        {{.pieces = "(Randomizer Sides~6 Faces=1,2,3)"}, ""},
        {{.pieces = "(Randomizer Faces=3)"},
         "a throw is of 1 to 6 dice or spinners, each with 2 to 100 sides"},
        {{.pieces = "(Randomizer Count=3 Sides=100)"},
         "a throw has 1000000 outcomes, and at most 50000 can be compiled"},
        {{.turn = ROLL ADVANCE WHEN("(NumberIs Values=6,7)", "(ExtraTurn)")},
         "a rule is about throwing 7, which can never come up"},
        {{.pieces = "(Randomizer Count=2)", .turn = ROLL MOVE("Distance=roll EnterOn=1")},
         "a rule is about throwing 1, which can never come up"},
        {{.turn = MOVE("Distance=2 EnterOn=6")}, "a piece enters with 6, but always moves by 2"},
        {{.turn = ROLL ADVANCE WHEN("(RolledDoubles)", "(ExtraTurn)")},
         "a rule is about doubles, but only one die is thrown"},
    };
    assert_cases(*state, RACE, CASES, COUNT_OF(CASES));
}

static void gaps_are_not_contradictions(void **state) {
    load_game(*state,
              (Game){.players = "",
                     .areas = "(Grid Rows=3 (BlockedSquares)) (DirectedPath (ExtraConnections "
                              "(Connection From=4) (Connection Direction=up)))",
                     .pieces = "(Randomizer Kind=spinner)",
                     .setup = "(Side) (StartingPieces Player=2) " START(1, "Column=9"),
                     .turn = ROLL MOVE("EnterOn=8") "(FollowConnection)" REPEAT("", PLACE)
                         WHEN("(NumberIs)", "") WHEN("(LandedOn Squares=90)", ""),
                     .ends = "(EndRule (Line)) (EndRule (ReachedEnd Square=50))"});
    assert_invalid(*state, "");
}

static void an_attribute_outside_the_schema_is_reported(void **state) {
    Game game = RACE;
    game.turn = ROLL MOVE("Distance=roll RequireFullMove=1 Bounces=1");
    load_game(*state, game);
    assert_rows(*state,
                "SELECT severity FROM game, tree_check(tree)"
                "WHERE message = 'Bounces of MovePiecesFixedDistance has no effect on play'",
                "assumed");
}

static void what_users_add_to_the_tables_is_refused(void **state) {
    run_sql(*state, "BEGIN;"
                    "INSERT INTO mechanic_schemas(name, class) VALUES ('Auction', 'Action');"
                    "INSERT INTO mechanic_attributes(mechanic, name, type)"
                    "  VALUES ('Grid', 'Wraps', 'boolean');"
                    "UPDATE mechanic_attributes SET most = NULL WHERE mechanic = 'Grid'");
    static const Case CASES[] = {
        {{.turn = PLACE "(Auction)"}, "ludolex has no compiler for the mechanic Auction"},
        {{.areas = "(Grid Columns=3 Rows=3 Wraps=1)"},
         "ludolex has no compiler for the attribute Wraps of Grid"},
        {{.areas = GRID(3, 51)}, "a grid has from 1 to 50 columns and rows"},
        {{.areas = GRID(3, 4294967299)}, "Rows of Grid is too large to compile"},
    };
    assert_cases(*state, NOUGHTS, CASES, COUNT_OF(CASES));
    run_sql(*state, "ROLLBACK");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_must_exist),
        cmocka_unit_test(squares_must_fit_the_grid),
        cmocka_unit_test(pieces_and_lines_must_fit_the_grid),
        cmocka_unit_test(squares_must_fit_the_track),
        cmocka_unit_test(the_dice_must_show_what_the_rules_speak_of),
        cmocka_unit_test(gaps_are_not_contradictions),
        cmocka_unit_test(an_attribute_outside_the_schema_is_reported),
        cmocka_unit_test(what_users_add_to_the_tables_is_refused),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
