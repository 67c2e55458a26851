/* Scripted races, for what random_race() leaves out, and what tree_check() says of unsound ones. */
#include "tests/emit/games.h"

#define LOOP(length, marks) TRACK(length, "Open=0 (SquareProperties " marks ")")
#define MARKED(length, marks) TRACK(length, "(SquareProperties " marks ")")
#define LANE "(FinishLane Length=2 Home=1 TurnOff=1)"
#define STOCK(count) "(GamePiece Count=" #count ")"
#define PUT_ON(square) "(SetLocationOfPieces Square=" #square ")"
#define SET_UP(actions) "(RepeatActionPerPlayer (ActionSequence " actions "))"
#define PER_DIE(actions) "(RepeatPerDie produces=die (ActionSequence " actions "))"
#define BY_A_DIE MOVE("Distance=die RequireFullMove=1")
#define MATCH "(MovePiecesToMatch PastEnd=finish)"
#define TWO_COLOURS "(ColourCycle Colours=red,blue)"
#define FIRST_HOME WIN("(ReachedEnd)")

static void even_entries_leave_room_for_the_most_players(void **state) {
    emit_game(*state,
              (Game){.players = "MinNumPlayers=2 MaxNumPlayers=4",
                     .areas = LOOP(8, "(EntrySquares Even=1)" LANE "(SafeSquares Squares=entries)"),
                     .pieces = STOCK(2),
                     .turn = MOVE("Distance=1 RequireFullMove=1") "(SendBack)",
                     .ends = FIRST_HOME},
              NULL);
    assert_play(*state, "(move 0 1)", "(move 0 3)");
    assert_play(*state, "(move 0 1); (move 0 3); (move 1 2); (move 0 3); (move 2 3)", "(move 3 4)");
}

static void a_parted_blockade_may_not_form_again_in_that_turn(void **state) {
    Game game = {.players = "MinNumPlayers=1",
                 .areas = TRACK(9, "(UniquenessRequirements (Blockade BarsOwn=1 MovesTogether=0))"),
                 .pieces = STOCK(2) "(Randomizer Count=2)",
                 .setup = SET_UP(PUT_ON(1) PUT_ON(1)),
                 .turn = ROLL PER_DIE(BY_A_DIE),
                 .ends = WIN("(AllPiecesHome)")};
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 2 2); (move 1 3 2)", "(move 3 5 2)");
    assert_play(*state, "(roll 2 2); (move 1 3 2); (move 3 5 2); (roll 4 1)",
                "(move 1 2 1) (move 1 5 4) (move 5 6 1) (move 5 9 4)");
}

static void a_card_without_a_colour_stands_for_every_colour(void **state) {
    Game game = {.players = "MinNumPlayers=1",
                 .areas = MARKED(5, TWO_COLOURS "(PictureSquare Picture=cake Square=2)"),
                 .pieces = "(Randomizer Kind=cards Replace=0 Cards=5 (Card Count=1)"
                           " (Card Kind=double Steps=2 Count=1) (Card Kind=picture Count=1))",
                 .turn = ROLL MATCH,
                 .ends = FIRST_HOME};
    emit_game(*state, game, NULL);
    assert_play(*state, "(draw 4)", "(draw 1) (draw 2) (draw 3) (draw 5)");
    assert_play(*state, "(draw 4); (draw 2)", "100");
    assert_play(*state, "(draw 4); (draw 5); (draw 2)", "(draw 1) (draw 3)");
    game.pieces = "(Randomizer Kind=spinner Colours=red,blue,blue)";
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 2); (roll 3)", "(roll 1) (roll 2) (roll 3)");
    assert_play(*state, "(roll 2); (roll 3); (roll 1)", "100");
}

static void pieces_anywhere_in_a_lane_count_as_home(void **state) {
    emit_game(
        *state,
        (Game){.players = "MinNumPlayers=1",
               .areas = LOOP(2, "(EntrySquares Squares=1) (FinishLane Length=3 Home=0 Lap=2)"),
               .pieces = STOCK(3),
               .setup = SET_UP(PUT_ON(4) PUT_ON(2)),
               .turn = MOVE("Distance=1 RequireFullMove=1"),
               .ends = WIN("(HasCount Measure=pieces_home AtLeast=2)")},
        NULL);
    assert_play(*state, "(move 4 5)", "(move 0 1) (move 2 3)");
    assert_play(*state, "(move 2 3)", "100");
}

static void unsound_races_are_reported(void **state) {
    static const struct {
        const char *areas, *pieces, *turn, *findings;
    } CASES[] = {
        {TRACK(8, "Open=0"), "(Randomizer)", ROLL ADVANCE,
         "where each player enters the loop is not given\n"
         "the length of the finish lane is not given"},
        {LOOP(8, "(EntrySquares Squares=1)" LANE), "(Randomizer)", ROLL ADVANCE,
         "1 entry squares are too few for 2 players"},
        {LOOP(9, "(EntrySquares Even=1)" LANE), "(Randomizer)", ROLL ADVANCE,
         "the entry squares cannot be evenly spaced on a loop of 9"},
        {LOOP(8, "(EntrySquares Even=1) (FinishLane Length=2 Home=1 Lap=9)"), "(Randomizer)",
         ROLL ADVANCE, "a route cannot take in 9 squares of a loop of 8"},
        {TRACK(8, ""), "(Randomizer Kind=cards Replace=1 (Card Count=2))", ROLL MATCH,
         "the colours of the squares are not given"},
        {MARKED(8, TWO_COLOURS), "(Randomizer Kind=cards Replace=1 (Card Colour=pink Count=2))",
         ROLL MATCH, "no square of the track is pink"},
        {MARKED(8, TWO_COLOURS), "(Randomizer Kind=cards Replace=1 Cards=5 (Card Count=2))",
         ROLL MATCH, "the deck is said to have 5 cards, but 4 are described"},
        {MARKED(8, TWO_COLOURS), "(Randomizer)", ROLL MATCH,
         "a piece moves to a colour or picture, but a die shows numbers"},
        {TRACK(8, ""), "(Randomizer Count=2)", ROLL PER_DIE(ADVANCE),
         "RepeatPerDie must begin by moving a piece by its Number"},
        {TRACK(8, ""), "(Randomizer Count=2)",
         ROLL PER_DIE(BY_A_DIE PUT_ON(1) "(BonusMove Distance=2)"),
         "with bonus moves and a way back along the track, a turn might never end"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        load_game(*state, (Game){.areas = CASES[i].areas,
                                 .pieces = CASES[i].pieces,
                                 .turn = CASES[i].turn,
                                 .ends = FIRST_HOME});
        assert_rows(*state,
                    "SELECT message FROM game, tree_check(tree) WHERE severity <> 'assumed'",
                    CASES[i].findings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(even_entries_leave_room_for_the_most_players),
        cmocka_unit_test(a_parted_blockade_may_not_form_again_in_that_turn),
        cmocka_unit_test(a_card_without_a_colour_stands_for_every_colour),
        cmocka_unit_test(pieces_anywhere_in_a_lane_count_as_home),
        cmocka_unit_test(unsound_races_are_reported),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
