#include "cli/game.h"

#include "cli/conversation.h"
#include "cli/output.h"
#include "cli/paths.h"

static void open_file(App *app) {
    set_text(app, "options", sql_text(app, "@reading_options"));
    /* A PDF or a folder of pages is no plain text, and may still be a rulebook. */
    set_text(app, "file", sql_attempt(app, "@file_as_text").text);
    const char *kind = sql_text(app, "@kind_of_file");
    if (text_equal(kind, "gdl")) {
        set_text(app, "gdl", sql_text(app, "@file_as_gdl"));
    } else if (text_equal(kind, "tree")) {
        set_text(app, "tree", sql_text(app, "SELECT tree_json(:file)"));
    } else {
        set_text(app, "stem", file_stem(app, input_path(get_text(app, "game"))));
        set_text(app, "tree", sql_text(app, "@tree_of_rulebook"));
    }
}

void game_open(App *app, const char *name) {
    set_text(app, "game", name);
    set_text(app, "file", NULL);
    set_text(app, "tree", NULL);
    set_text(app, "gdl", NULL);
    bool is_file = file_exists(input_path(name));
    set_text(app, "path", is_file ? rereadable_path(app, input_path(name)) : NULL);
    set_text(app, "stored_name", NULL);
    if (failed(&app->error)) {
        return;
    }
    if (is_file) {
        open_file(app);
        return;
    }
    Rows found = sql_rows(app, "@game_of_that_name");
    if (found.count > 0) {
        set_text(app, "tree", found.cells.items[0].text);
        set_text(app, "stored_name", found.cells.items[1].text);
    } else {
        error_set(&app->error,
                  strpbrk(name, "./")
                      ? "%s: there is no such file"
                      : "there is no file or game called \"%s\"; `ludolex games` lists the games",
                  name);
    }
}

bool game_is_complete(App *app) {
    return sql_integer(app, "@tree_is_complete");
}

const char *shell_word(App *app, const char *name) {
    set_text(app, "word", name);
    const char *word = sql_text(app, "@shell_word");
    return word ? word : "";
}

static void refuse(App *app, const char *findings, const char *message) {
    Rows rows = sql_rows(app, findings);
    print_findings(app, stderr, rows);
    if (rows.count > 0 && !failed(&app->error)) {
        app->status = STATUS_WANTING;
        error_set(&app->error, "%s", message);
    }
}

static void compile_tree(App *app) {
    const char *name = get_text(app, "game");
    Attempt gdl = sql_attempt(app, "@compile");
    if (gdl.refusal) {
        error_set(&app->error, "%s: %s", name, gdl.refusal);
    }
    set_text(app, "gdl", gdl.text);
    if (get_text(app, "max_turns") && !sql_integer(app, "@has_turn_limit")) {
        note(app, "%s always ends, so --max-turns does not apply.", name);
    }
}

void game_compile(App *app) {
    const char *name = get_text(app, "game");
    if (!get_text(app, "tree")) {
        if (get_text(app, "players") || get_text(app, "max_turns")) {
            usage_error(app, "%s is GDL already, so --players and --max-turns cannot change it",
                        name);
        }
        refuse(app, "@gdl_errors", format(app, "%s is not a valid game", name));
    } else if (game_is_complete(app)) {
        compile_tree(app);
    } else {
        sql_run(app, "@find_tree_faults");
        const char *stored = get_text(app, "stored_name");
        set_text(app, "quoted", shell_word(app, stored ? stored : name));
        const char *way_out = sql_text(app, "@way_to_complete");
        refuse(app, "SELECT * FROM tree_faults WHERE severity <> 'assumed'",
               format(app, "the rules are not complete. %s", way_out ? way_out : ""));
    }
}

void game_complete_and_compile(App *app) {
    /* Answers about a stored game belong in `describe`, which keeps them. */
    if (!get_text(app, "stored_name")) {
        ask_for_gaps(app);
    }
    game_compile(app);
}
