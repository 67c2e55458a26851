/* check: a game's faults, as a compiler reports them. */
#include "cli/commands.h"
#include "cli/database.h"
#include "cli/game.h"
#include "cli/output.h"

/* Makes a finding of the refusal that has just stopped `stage`. False if there was none. */
static bool note_failure(App *app, const char *stage) {
    const char *failure = take_refusal(app);
    if (failure) {
        set_text(app, "stage", stage);
        set_text(app, "failure", failure);
        sql_run(app, "@note_failure");
    }
    return failure != NULL;
}

static bool has_errors(App *app) {
    return sql_integer(app, "SELECT count(*) FROM findings WHERE game = :game AND is_error");
}

static void check_rules(App *app) {
    if (get_text(app, "tree")) {
        sql_run(app, "@find_tree_faults");
        sql_run(app, "@check_tree");
        if (game_is_complete(app)) {
            game_compile(app);
        }
    } else {
        sql_run(app, "@check_gdl");
    }
    if (!has_errors(app) && !get_text(app, "quick") && !failed(&app->error)) {
        /* A game that passes a limit, or cannot be played out, is at fault itself. */
        sql_run(app, "@check_play");
        note_failure(app, "play");
    }
}

static Status check_game(App *app, const char *name) {
    game_open(app, name);
    bool is_unreadable = note_failure(app, "file");
    if (!is_unreadable) {
        check_rules(app);
    }
    if (!wants_json(app)) {
        print_findings(app, stdout, sql_rows(app, "@finding_lines"));
        print_line(app, stdout, sql_text(app, "@check_summary"));
    }
    return is_unreadable ? STATUS_FAILED : has_errors(app) ? STATUS_WANTING : STATUS_OK;
}

static void run_check(App *app) {
    open_games(app);
    sql_run(app, "@begin_checking");
    Status worst = STATUS_OK;
    for (size_t i = 0; i < app->operands.count && !failed(&app->error); i++) {
        Status status = check_game(app, app->operands.items[i]);
        worst = status > worst ? status : worst;
    }
    print_json(app, "@check_json");
    if (!failed(&app->error)) {
        app->status = worst;
    }
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "GAME...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "Report a game's errors, as a compiler does",
    .details =
        "A valid game is then explored, to see that it ends, that every player can always "
        "move, can win and ends with one goal, and that no goal falls. Only the last is a mere warning.",
    .example = "check game.kif",
    .options =
        OPTIONS(OPTION("quick", .help = "Check the text alone, without exploring"), GAME_OPTIONS),
    .run = run_check,
};
