/* check: a game's faults, as a compiler reports them. */
#include "cli/commands.h"
#include "cli/database.h"
#include "cli/game.h"
#include "cli/output.h"

/* A game that passes a limit, or cannot be played out, is at fault itself. */
static void check_play(App *app) {
    set_text(app, "failure", sql_attempt(app, "@check_play").refusal);
    if (get_text(app, "failure")) {
        sql_run(app, "@note_failure");
    }
}

static bool has_errors(App *app) {
    return sql_integer(app, "SELECT count(*) FROM findings WHERE game = :game AND is_error");
}

static void check_game(App *app, const char *name) {
    game_open(app, name);
    if (get_text(app, "tree")) {
        sql_run(app, "@find_tree_faults");
        sql_run(app, "@check_tree");
        if (game_is_complete(app)) {
            game_compile(app);
        }
    } else {
        sql_run(app, "@check_gdl");
    }
    if (!has_errors(app) && !get_text(app, "quick")) {
        check_play(app);
    }
    if (!wants_json(app)) {
        print_findings(app, stdout, sql_rows(app, "@finding_lines"));
        print_line(app, stdout, sql_text(app, "@check_summary"));
    }
}

static void run_check(App *app) {
    open_games(app);
    sql_run(app, "@begin_checking");
    bool passes = true;
    for (size_t i = 0; i < app->operands.count; i++) {
        check_game(app, app->operands.items[i]);
        passes &= !has_errors(app);
    }
    print_json(app, "@check_json");
    if (!passes && !failed(&app->error)) {
        app->status = STATUS_WANTING;
    }
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Report a game's errors, as a compiler does",
    .details = "A valid game is then explored, to see that it ends, that every player can always "
               "move and can win, and that no goal falls. Only the last is a mere warning.",
    .example = "check game.kif",
    .options =
        OPTIONS(OPTION("quick", .help = "Check the text alone, without exploring"), GAME_OPTIONS),
    .run = run_check,
};
