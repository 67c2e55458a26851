/* What a dialog promises whatever is said. tests/sql/dialog.sql has the conversations. */
#include "base/random.h"
#include "tests/support/database.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { DIALOGS = 25, TURNS = 8 };

static void a_dialog_survives_its_connection(void **state) {
    (void)state;
    const char *path = scratch_path("dialog.db");
    static const char *const STEPS[][2] = {
        {"SELECT ludolex_init(), dialog_start('kept'), dialog_say(1, '3 by 3') NOT NULL", "1|1|1"},
        {"SELECT dialog_say(1, 'two') NOT NULL, dialog_question(1)",
         "1|What types of pieces does player1 have?"},
        {"SELECT dialog_say(1, 'Take turns placing a mark. Two in a row wins.') NOT NULL", "1"},
        {"SELECT dialog_say(1, 'make it 3') NOT NULL", "1"},
        {"SELECT max(paths) FROM gdl_perft(gdl_emit(1), 9)", "200448"},
        {"SELECT dialog_say(1, 'undo') NOT NULL", "1"},
        {"SELECT value FROM tree_facts(1) WHERE key = 'line_length'", "2"},
    };
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        sqlite3 *db = database_open(path);
        assert_rows(db, STEPS[i][0], STEPS[i][1]);
        database_close(db);
    }
}

static const char *const SENTENCES[] = {
    "tic-tac-toe",
    "Othello on a 4x4 board",
    "snakes and ladders",
    "hexapawn",
    "4 by 4",
    "3",
    "yes",
    "no",
    "Three players.",
    "Actually, two players.",
    "Each turn, drop a disc into a column.",
    "Place a domino.",
    "Each player has three pieces.",
    "Three in a row loses.",
    "Four in a row wins instead.",
    "No diagonals.",
    "The corners are blocked.",
    "make it 5",
    "Pieces move one square forward.",
    "They capture diagonally.",
    "Most pieces wins.",
    "Roll a die and move that many squares.",
    "The track has 12 squares.",
    "The board wobbles.",
    "forget it",
    "I mean the board is 5 by 5",
    "start over",
    "You also win by reaching the far row.",
};

static void say(sqlite3 *db, const char *sentence) {
    char *sql = sqlite3_mprintf("SELECT dialog_say(1, %Q)", sentence);
    run_sql(db, sql);
    sqlite3_free(sql);
}

/* A game that has no question left compiles, and undo brings back the tree before a change. */
static void jumbled_dialogs_compile_or_ask_and_can_be_undone(void **state) {
    (void)state;
    sqlite3 *db = database_open(":memory:");
    run_sql(db, "SELECT ludolex_init(); CREATE TABLE earlier(tree)");
    Random random = random_new(7, 0);
    for (int dialog = 0; dialog < DIALOGS; dialog++) {
        run_sql(db, "SELECT dialog_start('jumble'); DELETE FROM earlier");
        for (int turn = 0; turn < TURNS; turn++) {
            run_sql(db, "INSERT INTO earlier SELECT tree_json(1)");
            say(db, SENTENCES[random_below(&random, sizeof SENTENCES / sizeof *SENTENCES)]);
            assert_rows(db,
                        "SELECT count(*) FROM gdl_validate(iif(dialog_question(1) IS NULL, "
                        "gdl_emit(1), NULL)) WHERE severity = 'error'",
                        "0");
        }
        for (int turn = 0; turn < TURNS; turn++) {
            say(db, "undo");
            assert_rows(db, "SELECT tree_json(1) IN earlier", "1");
        }
        assert_rows(db, "SELECT tree_json(1) = tree FROM earlier ORDER BY rowid LIMIT 1", "1");
    }
    database_close(db);
}

static void dialogs_survive_allocation_failures(void **state) {
    (void)state;
    assert_survives_allocation_failures(
        "SELECT ludolex_init()",
        "SELECT dialog_say(dialog_start('game'), 'Like hexapawn, but 4x4. It wobbles.');"
        "SELECT dialog_say(1, 'undo')");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dialog_survives_its_connection),
        cmocka_unit_test(jumbled_dialogs_compile_or_ask_and_can_be_undone),
        cmocka_unit_test(dialogs_survive_allocation_failures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
