/* Games in English: rules, describe, show and games. */
#include "cli/commands.h"
#include "cli/conversation.h"
#include "cli/database.h"
#include "cli/game.h"
#include "cli/output.h"
#include "cli/paths.h"

static void store_game(App *app) {
    set_integer(app, "tree_id", sql_integer(app, "@store_tree"));
    set_text(app, "tree", sql_text(app, "SELECT tree_json(:tree_id)"));
}

static void announce_stored(App *app, bool replaces) {
    if (!failed(&app->error)) {
        set_text(app, "created_file", NULL);
        set_text(app, "stored_name", get_text(app, "name"));
        note(app, "Stored as \"%s\"%s.", get_text(app, "name"),
             replaces ? ", in place of the game of that name" : "");
    }
}

/* A finished game gives way only to another. */
static void replace_finished_game(App *app) {
    sql_run(app, "BEGIN");
    store_game(app);
    ask_for_gaps(app);
    if (game_is_complete(app)) {
        sql_run(app, "COMMIT");
        announce_stored(app, true);
    } else {
        sql_run(app, "ROLLBACK");
        note(app, "Not stored: \"%s\" is a finished game, and this one is not.",
             get_text(app, "name"));
    }
}

static void store_and_complete(App *app) {
    const char *earlier = sql_text(app, "@state_of_named_game");
    if (text_equal(earlier, "finished")) {
        replace_finished_game(app);
    } else {
        store_game(app);
        announce_stored(app, earlier != NULL);
        ask_for_gaps(app);
    }
}

static void run_rules(App *app) {
    const char *path = app->operands.items[0];
    bool keeps = get_text(app, "name");
    app->talk = stderr;
    (keeps ? open_games_to_write : open_games)(app);
    game_open(app, path);
    if (!get_text(app, "tree")) {
        error_set(&app->error, "%s is GDL already; `ludolex check` checks it", path);
    }
    (keeps ? store_and_complete : ask_for_gaps)(app);
    if (wants_json(app) && !game_is_complete(app)) {
        app->status = failed(&app->error) ? STATUS_OK : STATUS_WANTING;
    } else {
        game_compile(app);
        print_document(app, get_text(app, "gdl"));
    }
    sql_run(app, "@find_tree_faults");
    print_json(app, "@tree_report_json");
    if (!wants_json(app)) {
        print_findings(app, stderr, sql_rows(app, "SELECT * FROM tree_faults"));
    }
}

const Command RULES_COMMAND = {
    .name = "rules",
    .operands = "FILE",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Turn an English rulebook into GDL",
    .details = "FILE is text, Markdown, HTML or PDF. On a terminal it asks for what is missing; "
               "otherwise it lists that and fails. What it assumed goes to standard error.",
    .example = "rules rulebook.pdf -o game.kif",
    .options =
        OPTIONS(OUTPUT_OPTION("Write the GDL to this file"),
                OPTION("name", "NAME", .help = "Store the game, with your answers"),
                OPTION("ask", .help = "Ask even when the input is no terminal"), GAME_OPTIONS),
    .run = run_rules,
};

static void take_leave(App *app) {
    const char *name = get_text(app, "name");
    const char *quoted = shell_word(app, name);
    if (game_is_complete(app)) {
        say(app, "Stored as \"%s\". Try `ludolex play %s`.", name, quoted);
        if (get_text(app, "output") || wants_json(app)) {
            game_compile(app);
            print_document(app, get_text(app, "gdl"));
        }
    } else if (!failed(&app->error)) {
        say(app, "Stored as \"%s\", unfinished. `ludolex describe %s` goes on with it.", name,
            quoted);
        app->status = STATUS_WANTING;
    }
}

static void run_describe(App *app) {
    open_games_to_write(app);
    set_text(app, "name", app->operands.count ? app->operands.items[0] : NULL);
    set_text(app, "name", sql_text(app, "@name_to_describe"));
    set_text(app, "game", get_text(app, "name"));
    bool is_new = !sql_text(app, "@state_of_named_game");
    if (is_new && file_exists(get_text(app, "name"))) {
        usage_error(app,
                    "%s is a file, which would hide a game of that name; `ludolex rules FILE "
                    "--name NAME` stores a rulebook to talk about",
                    get_text(app, "name"));
    }
    sql_run(app, "BEGIN");
    set_integer(app, "tree_id", sql_integer(app, "@tree_to_describe"));
    set_text(app, "tree", sql_text(app, "SELECT tree_json(:tree_id)"));
    /* A conversation that never starts must leave no empty game. */
    sql_run(app, "ROLLBACK");
    set_text(app, "tree_id", NULL);
    set_text(app, "created_file", NULL);
    say(app, "%s \"%s\" in English. Type \"help\" for help, and \"done\" to finish.",
        is_new ? "Describe" : "Go on describing", get_text(app, "name"));
    converse(app);
    sql_run(app, "@find_tree_faults");
    if (is_new && sql_integer(app, "@tree_is_blank")) {
        sql_run(app, "SELECT tree_drop(:tree_id)");
        app->status = STATUS_WANTING;
    } else {
        take_leave(app);
    }
    print_json(app, "@tree_report_json");
}

const Command DESCRIBE_COMMAND = {
    .name = "describe",
    .operands = "[NAME]",
    .most_operands = 1,
    .summary = "Make a game by talking about it",
    .details = "Every line is stored under NAME as you go, and a stored NAME goes on where it "
               "stopped. Answer the questions, or give rules and corrections in any order.",
    .example = "describe my-game",
    .options = OPTIONS(OUTPUT_OPTION("Write the finished game's GDL to this file")),
    .run = run_describe,
};

static const struct {
    const char *name;
    const char *script;
} FORMS[] = {
    {"english", "SELECT tree_describe(:tree)"}, {"gdl", "SELECT :gdl"},
    {"dot", "SELECT tree_dot(:tree)"},          {"html", "SELECT tree_html(:tree)"},
    {"tree", "SELECT tree_json(:tree)"},
};

static void run_show(App *app) {
    open_games(app);
    const char *form = sql_text(app, "@form_to_show");
    const char *script = "";
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        script = text_equal(FORMS[i].name, form) ? FORMS[i].script : script;
    }
    if (!*script) {
        usage_error(app, "%s cannot be written; give Graphviz the output of --as dot, or use html",
                    get_text(app, "output"));
    }
    game_open(app, app->operands.items[0]);
    if (text_equal(form, "gdl")) {
        game_compile(app);
    } else if (!get_text(app, "tree")) {
        error_set(&app->error, "%s is GDL, which has no rule tree to show", app->operands.items[0]);
    }
    set_text(app, "form", form);
    set_text(app, "shown", sql_text(app, script));
    if (text_equal(form, "english") && !get_text(app, "output") && !wants_json(app) &&
        !failed(&app->error)) {
        say(app, "%s", get_text(app, "shown"));
    } else {
        print_document(app, get_text(app, "shown"));
    }
    print_json(app, "SELECT iif(:form = 'tree', :shown, json_object(:form, :shown))");
}

const Command SHOW_COMMAND = {
    .name = "show",
    .operands = "GAME",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Give a game's rules as English, GDL or a picture",
    .details = "The form dot is for Graphviz; html is a page with the text beside its rule tree; "
               "tree is JSON, which is itself a GAME. The output file's extension chooses too.",
    .example = "show rulebook.txt -o reading.html",
    .options = OPTIONS(OPTION("as", "FORM", .help = "english (the default), gdl, dot, html or tree",
                              .choices = "english gdl dot html tree"),
                       OUTPUT_OPTION("Write to this file"), GAME_OPTIONS),
    .run = run_show,
};

static void run_games(App *app) {
    open_games(app);
    if (get_text(app, "drop") &&
        !sql_text(app, "SELECT tree_drop((SELECT tree_id FROM rule_trees WHERE name = :drop))")) {
        error_set(&app->error, "no stored game is called \"%s\"", get_text(app, "drop"));
    }
    Rows names = sql_rows(app, "@list_games");
    print_rows(app, wants_json(app) ? names : sql_rows(app, "@games_table"));
}

const Command GAMES_COMMAND = {
    .name = "games",
    .operands = "",
    .summary = "List the stored and built-in games",
    .details = "`ludolex describe` and `ludolex rules --name` store games.",
    .example = "games --drop my-game",
    .options = OPTIONS(OPTION("drop", "NAME", .help = "Delete this stored game")),
    .run = run_games,
};
