/* Heaps, scores and counting, against known figures. */
#include "tests/emit/games.h"

#define HEAPS(sizes) "(Heaps Sizes=" sizes ")"
#define TAKE(attributes) CHOOSE("(TakeFromHeap " attributes ")")
#define SCORE(attributes) "(AddScore " attributes ")"
#define COUNT(attributes) "(HasCount Measure=" attributes ")"
#define RANK(condition) "(EndRule Result=rank " condition ")"
#define RANKING(attributes) "(Ranking Measure=" attributes ")"
#define BUST(condition) WHEN(condition, "(EndTurn)")
#define PUSH_LUCK SCORE("Amount=roll Pending=1") "(RollAgainOrHold)"
#define DIE "(Randomizer)"

static Game nim(const char *heaps, const char *ends) {
    return (Game){.areas = heaps, .turn = TAKE("AnyAmount=1"), .ends = ends};
}

static Game pig(const char *ends) {
    return (Game){.pieces = DIE, .turn = ROLL BUST("(NumberIs Values=1)") PUSH_LUCK, .ends = ends};
}

/* The move sequences of each length up to `depth`, straight from the rules of Nim. */
static void count_nim_paths(int heaps[3], int depth, int64_t *paths) {
    for (int i = 0; depth && i < 3; i++) {
        for (int taken = 1; taken <= heaps[i]; taken++) {
            paths[0]++;
            heaps[i] -= taken;
            count_nim_paths(heaps, depth - 1, paths + 1);
            heaps[i] += taken;
        }
    }
}

static void nim_has_the_paths_of_a_direct_model(void **state) {
    int64_t paths[5] = {0};
    count_nim_paths((int[]){3, 4, 5}, 5, paths);
    char *expected = sqlite3_mprintf("%lld,%lld,%lld,%lld,%lld", paths[0], paths[1], paths[2],
                                     paths[3], paths[4]);
    emit_game(*state, nim(HEAPS("3,4,5"), WIN("(TookLast)")), NULL);
    assert_paths(*state, expected);
    sqlite3_free(expected);
}

/* In each of these only one move leaves heaps whose sizes xor to 0. */
static void search_finds_the_xor_rule(void **state) {
    static const char *const CASES[][2] = {{HEAPS("1,2,4"), "(take 3 1)"},
                                           {HEAPS("3,4,5"), "(take 1 2)"},
                                           {HEAPS("2,6"), "(take 2 4)"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        emit_game(*state, nim(CASES[i][0], WIN("(TookLast)")), NULL);
        assert_rows(*state, "SELECT gdl_best_move(gdl, gdl_initial(gdl), 'player1') FROM emitted",
                    CASES[i][1]);
    }
}

static void the_last_item_can_lose(void **state) {
    emit_game(*state, nim("(Heaps Sizes=2 Count=2)", LOSE("(TookLast)")), NULL);
    assert_play(*state, "(take 1 2)", "(take 2 1) (take 2 2)");
    assert_play(*state, "(take 1 2); (take 2 2)", "100 0");
}

static void amounts_limit_a_move(void **state) {
    Game game = {.areas = HEAPS("5"), .turn = TAKE("Amounts=2,4"), .ends = WIN("(TookLast)")};
    emit_game(*state, game, NULL);
    assert_play(*state, "(take 1 2)", "(take 1 2)");
    assert_play(*state, "(take 1 4)", "50 50");
    game.turn = TAKE("Amounts=2,4 Overdraw=1");
    emit_game(*state, game, NULL);
    assert_play(*state, "(take 1 2)", "(take 1 2) (take 1 3)");
    assert_play(*state, "(take 1 4); (take 1 1)", "0 100");
    game.pieces = DIE;
    game.turn = ROLL TAKE("Least=2 Most=roll");
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 1)", "pass");
    assert_play(*state, "(roll 1); pass; (roll 3)", "(take 1 2) (take 1 3)");
}

static void a_take_that_the_throw_dictates_is_part_of_its_step(void **state) {
    Game game = nim(HEAPS("5"), "(EndRule Result=win (TookLast))");
    game.pieces = DIE;
    game.turn = ROLL TAKE("Least=roll Most=roll");
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 3); (roll 4); (roll 2)", "100 0");
    game.turn = ROLL TAKE("Least=roll Most=roll Overdraw=1");
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 3); (roll 4)", "0 100");
    game.areas = HEAPS("5,2");
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 3)", "(take 1 3) (take 2 2)");
}

static void items_taken_are_counted(void **state) {
    emit_game(*state, nim(HEAPS("12,9"), RANKING("taken Order=fewest")), NULL);
    assert_play(*state, "(take 1 12); (take 2 9)", "0 100");
    assert_play(*state, "(take 1 9); (take 2 9); (take 1 1); (take 1 2)", "100 0");
}

static void holding_banks_and_a_bust_does_not(void **state) {
    emit_game(*state, pig(WIN(COUNT("score AtLeast=10"))), NULL);
    assert_play(*state, "(roll 6)", "hold roll_again");
    assert_play(*state, "(roll 6); roll_again; (roll 4); hold", "100 0");
    assert_play(*state,
                "(roll 6); roll_again; (roll 1); (roll 5); hold; (roll 4); hold;"
                "(roll 5); hold",
                "0 100");
    emit_game(*state, pig(WIN(COUNT("running_score AtLeast=10"))), NULL);
    assert_play(*state, "(roll 6); roll_again; (roll 4)", "100 0");
}

static void rolling_again_counts_towards_the_turn_limit(void **state) {
    emit_game(*state, pig(WIN(COUNT("score AtLeast=10"))), "{\"max_turns\": 2}");
    assert_play(*state, "(roll 2); roll_again; (roll 2); roll_again", "50 50");
}

/* The expected steps of one player who holds at random, from a score and a turn total. */
enum { PIG_GOAL = 20, PIG_TOTALS = PIG_GOAL + 1 };

static double expected_pig_steps(void) {
    double steps[PIG_GOAL][PIG_TOTALS] = {0};
    for (int sweep = 0; sweep < 200; sweep++) {
        for (int i = PIG_GOAL * PIG_TOTALS; i-- > 0;) {
            int score = i / PIG_TOTALS;
            double sum = 1 + steps[score][0];
            for (int face = 2; face <= 6; face++) {
                int total = i % PIG_TOTALS + face < PIG_GOAL ? i % PIG_TOTALS + face : PIG_GOAL;
                double held = score + total < PIG_GOAL ? steps[score + total][0] : 0;
                sum += 2 + (held + steps[score][total]) / 2;
            }
            steps[score][i % PIG_TOTALS] = sum / 6;
        }
    }
    return steps[0][0];
}

static void pig_lasts_as_long_as_its_markov_chain(void **state) {
    Game game = pig(WIN(COUNT("score AtLeast=20")));
    game.players = "MinNumPlayers=1";
    emit_game(*state, game, NULL);
    /* The standard deviation is under 10, so this allows five standard errors. */
    char *sql = sqlite3_mprintf(
        "SELECT abs(sum(steps * playouts) / 1e4 - %f) < 0.5 FROM emitted, gdl_playouts(gdl, 10000, 1)",
        expected_pig_steps());
    assert_rows(*state, sql, "1");
    sqlite3_free(sql);
}

static void each_die_can_bust(void **state) {
    Game game = {.pieces = "(Randomizer Count=2)",
                 .turn = ROLL WHEN("(DieShows Values=1 Count=2)", "(SetScore)")
                     BUST("(DieShows Values=1)") PUSH_LUCK,
                 .ends = RANK("(ForEveryone" COUNT("turns AtLeast=2") ")") RANKING("score")};
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 6 6); hold; (roll 2 3); hold; (roll 4 1); (roll 1 6)", "100 0");
    assert_play(*state, "(roll 6 6); hold; (roll 2 3); hold; (roll 1 1); (roll 1 6)", "0 100");
}

static void scores_fall_and_meet_their_bounds(void **state) {
    Game game = {.pieces = DIE,
                 .setup = "(Scores Start=3)",
                 .turn = ROLL SCORE("Amount=roll Multiplier=-1"),
                 .ends = RANK("(RoundOver)") RANKING("score")};
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 2); (roll 4)", "100 0");
    assert_play(*state, "(roll 6); (roll 4)", "0 100");
    game.setup = "(Scores Start=3 StopAtZero=1)";
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 6); (roll 4)", "50 50");
    game.setup = "(Scores Start=997 Limit=1001)";
    game.turn = ROLL SCORE("Amount=roll");
    emit_game(*state, game, NULL);
    assert_play(*state, "(roll 5); (roll 1)", "0 100");
    assert_play(*state, "(roll 4); (roll 2)", "100 0");
}

static void a_race_is_won_by_score(void **state) {
    emit_game(*state,
              (Game){.areas = TRACK(6, ""),
                     .pieces = DIE,
                     .turn = ROLL ADVANCE WHEN("(LandedOn Squares=2,4)", SCORE("Amount=1")),
                     .ends = RANKING("score")},
              NULL);
    assert_play(*state, "(roll 6); (roll 2); (roll 1); (roll 4)", "0 100");
}

static void later_rankings_break_ties(void **state) {
    Game game = {.players = "MinNumPlayers=3",
                 .areas = GRID(4, 2),
                 .turn = PLACE,
                 .ends = RANK("(RoundOver)") RANKING("pieces (Squares Row=1)")};
    emit_game(*state, game, NULL);
    assert_play(*state, "(place 1 2); (place 1 1); (place 2 1)", "0 50 50");
    game.ends = RANK("(RoundOver)") RANKING("pieces (Squares Row=1)")
        RANKING("pieces TieWinner=2 (Squares Column=2)");
    emit_game(*state, game, NULL);
    assert_play(*state, "(place 2 2); (place 1 1); (place 2 1)", "0 0 100");
    assert_play(*state, "(place 2 2); (place 1 1); (place 3 1)", "0 100 0");
}

/* The first player always places 181 stones, and the second 180. */
static void a_large_board_is_counted(void **state) {
    Game game = {.areas = GRID(19, 19), .turn = PLACE, .ends = RANKING("pieces Order=fewest")};
    const char *sql = "SELECT DISTINCT steps, goals FROM emitted, gdl_playouts(gdl, 2, 1)";
    emit_game(*state, game, NULL);
    assert_rows(*state, sql, "361|[0,100]");
    game.ends = WIN(COUNT("pieces AtLeast=21"));
    emit_game(*state, game, NULL);
    assert_rows(*state, sql, "41|[100,0]");
}

static void assert_findings(sqlite3 *db, Game game, const char *expected) {
    load_game(db, game);
    assert_rows(db, "SELECT message FROM game, tree_check(tree) WHERE severity <> 'assumed'",
                expected);
}

static void gaps_and_contradictions_are_reported(void **state) {
    const char *last = WIN("(TookLast)");
    assert_findings(*state, nim("", last), "the size of each heap is not given");
    assert_findings(*state, nim("(Heaps Sizes=1,2 Count=3)", last),
                    "there are 3 heaps, but 2 sizes are given");
    assert_findings(*state, nim("(Heaps Sizes=1,2 Total=4)", last),
                    "the heaps hold 3 items, not 4");
    assert_findings(*state, nim(HEAPS("1000"), last),
                    "a heap's size times the most that is taken from it can be at most 100000");
    assert_findings(*state, (Game){.areas = HEAPS("5"), .turn = TAKE(""), .ends = last},
                    "how many may be taken from a heap is not given");
    assert_findings(*state, (Game){.areas = HEAPS("5"), .turn = TAKE("Amounts=6"), .ends = last},
                    "no number of items can ever be taken");
    assert_findings(*state, nim(HEAPS("5"), RANK("(HeapsEmpty)")),
                    "who wins when the game ends is not given");
    assert_findings(*state, nim(HEAPS("5"), RANKING("score")),
                    "how points are scored is not given");
    assert_findings(*state, pig(RANKING("score")), "when the game ends is not given");
    assert_findings(*state, pig(WIN(COUNT("score"))), "the number to reach is not given");
    Game game = pig(WIN(COUNT("score AtLeast=9")));
    game.turn = ROLL PUSH_LUCK;
    assert_findings(*state, game, "what a player risks by rolling again is not given");
    game.turn = ROLL SCORE("Amount=roll Pending=1");
    assert_findings(*state, game, "when the points of a turn are banked is not given");
}

static void assert_win_fact(sqlite3 *db, Game game, const char *expected) {
    load_game(db, game);
    assert_rows(db, "SELECT value FROM game, tree_facts(tree) WHERE key = 'win'", expected);
}

static void ways_to_win_are_facts(void **state) {
    assert_win_fact(*state, nim(HEAPS("5"), LOSE("(TookLast)")), "last_move");
    assert_win_fact(*state, pig(WIN(COUNT("score AtLeast=9"))), "score");
    assert_win_fact(*state, (Game){.ends = RANK(COUNT("pieces AtMost=0")) RANKING("pieces")},
                    "most_pieces");
    assert_win_fact(*state, (Game){.ends = LOSE(COUNT("pieces AtMost=0"))}, "capture_all");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nim_has_the_paths_of_a_direct_model),
        cmocka_unit_test(search_finds_the_xor_rule),
        cmocka_unit_test(the_last_item_can_lose),
        cmocka_unit_test(amounts_limit_a_move),
        cmocka_unit_test(a_take_that_the_throw_dictates_is_part_of_its_step),
        cmocka_unit_test(items_taken_are_counted),
        cmocka_unit_test(holding_banks_and_a_bust_does_not),
        cmocka_unit_test(rolling_again_counts_towards_the_turn_limit),
        cmocka_unit_test(pig_lasts_as_long_as_its_markov_chain),
        cmocka_unit_test(each_die_can_bust),
        cmocka_unit_test(scores_fall_and_meet_their_bounds),
        cmocka_unit_test(a_race_is_won_by_score),
        cmocka_unit_test(later_rankings_break_ties),
        cmocka_unit_test(a_large_board_is_counted),
        cmocka_unit_test(gaps_and_contradictions_are_reported),
        cmocka_unit_test(ways_to_win_are_facts),
    };
    return cmocka_run_group_tests(tests, open_games_database, close_games_database);
}
