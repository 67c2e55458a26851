#include "cli/conversation.h"

#include "cli/game.h"
#include "cli/output.h"
#include "cli/terminal.h"

/* False when the user has finished. */
static bool take_turn(App *app) {
    const char *line = ask(app, "> ");
    if (!line || is_one_of(line, "done quit exit play")) {
        return false;
    }
    if (*line) {
        if (!get_text(app, "tree_id")) {
            set_integer(app, "tree_id", sql_integer(app, "@tree_to_describe"));
        }
        /* The word means the same here as during a game. */
        set_text(app, "said", is_one_of(line, "rules") ? "What are the rules?" : line);
        /* A line that is refused must not end the conversation. */
        Attempt reply = sql_attempt(app, "SELECT dialog_say(:tree_id, :said)");
        say(app, "%s", reply.text ? reply.text : reply.refusal ? reply.refusal : "");
        set_text(app, "tree", sql_text(app, "SELECT tree_json(:tree_id)"));
    }
    return true;
}

static void ask_question(App *app) {
    const char *question = sql_text(app, "SELECT dialog_question(:tree)");
    if (question) {
        say(app, "%s", question);
    }
}

void converse(App *app) {
    ask_question(app);
    while (take_turn(app)) {
    }
}

void ask_for_gaps(App *app) {
    bool can_ask = terminal_is_interactive() || get_text(app, "ask");
    if (!can_ask || !get_text(app, "tree") || game_is_complete(app)) {
        return;
    }
    /* Only a stored tree can be talked about, so store it and never commit. */
    bool is_on_trial = !get_text(app, "tree_id");
    if (is_on_trial) {
        sql_run(app, "BEGIN");
        set_integer(app, "tree_id", sql_integer(app, "@store_tree"));
    }
    say(app, "%s leaves some things open. Answer in English, or type \"done\" to stop.",
        get_text(app, "game"));
    ask_question(app);
    while (take_turn(app) && !game_is_complete(app)) {
    }
    if (is_on_trial) {
        sql_run(app, "ROLLBACK");
        set_text(app, "tree_id", NULL);
    }
}
