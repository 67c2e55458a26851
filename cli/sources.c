/* Corpora and lists: mine, load and sources. */
#include "cli/commands.h"
#include "cli/database.h"
#include "cli/output.h"
#include "cli/paths.h"
#include "cli/terminal.h"

#define READING_OPTIONS                                                                            \
    FILE_OPTIONS,                                                                                  \
        OPTION("member", "GLOB", .help = "Read only these files of a folder or archive"),          \
        OPTION("column", "NAME", .help = "The name or number of a table's column of text")

static void run_mine(App *app) {
    bool has_lexicon = open_knowledge(app) && sql_integer(app, "@borrow_lexicon");
    if (!has_lexicon) {
        note(app, "There is no lexicon, so the tags of raw text are guessed from its endings.");
    }
    if (get_text(app, "pattern") && !sql_integer(app, "@pattern_is_known")) {
        usage_error(app, "there is no such pattern. They are: %s",
                    join(app, sql_texts(app, "SELECT name FROM mwe_patterns"), ", "));
    }
    set_text(app, "options", sql_text(app, "@reading_options"));
    for (size_t i = 0; i < app->operands.count; i++) {
        set_text(app, "path", input_path(app->operands.items[i]));
        sql_run(app, "SELECT source_load(:path, 'corpus', :path, :options)");
    }
    sql_run(app, "@mine");
    Rows rules = sql_rows(app, wants_json(app) ? "@mined_rules" : "@mined_table");
    print_rows(app, rules);
    if (rules.count == 0 && !failed(&app->error)) {
        note(app, "No expression occurs often enough.");
        app->status = STATUS_WANTING;
    }
}

const Command MINE_COMMAND = {
    .name = "mine",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .summary = "List the multiword expressions of Italian text",
    .details = "A FILE is raw or tagged text, a folder or an archive. They are mined together, "
               "and nothing is stored.",
    .example = "mine novels/ --pattern 'PREP N -> N'",
    .options = OPTIONS(
        OPTION("limit", "N", "Show this many; 0 for all (25)", .letter = 'n', .least = 0,
               .most = INT32_MAX),
        OPTION("pattern", "NAME", .help = "Only this pattern, such as 'A -> N'"),
        OPTION("min-count", "N", "Only those seen this often (2)", .least = 1, .most = INT32_MAX),
        READING_OPTIONS),
    .run = run_mine,
};

static const struct {
    const char *name;
    const char *script;
} KINDS[] = {
    {"corpus", "@load_source"},   {"phrases", "@load_source"},     {"titles", "@load_source"},
    {"proverbs", "@load_source"}, {"definitions", "@load_source"}, {"lexicon", "@load_lexicon"},
    {"games", "@load_games"},
};

static const char *script_for_kind(App *app, const char *kind) {
    Texts names = {0};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (text_equal(KINDS[i].name, kind)) {
            return KINDS[i].script;
        }
        push(app, &names, KINDS[i].name);
    }
    usage_error(app, "\"%s\" is not a KIND. They are: %s", kind, join(app, names, ", "));
    return "";
}

/* The name of each file's source. Loading replaces by name, so no two may be the same. */
static Texts source_names(App *app) {
    Texts names = {0};
    const char *given = get_text(app, "name");
    for (size_t i = 1; i < app->operands.count; i++) {
        const char *name =
            given ? format(app, "%s", given) : file_stem(app, input_path(app->operands.items[i]));
        if (texts_contain(names, name)) {
            usage_error(app,
                        "two files would be stored as \"%s\"; load their folder, or quote a "
                        "pattern such as '*.txt', to make one source of them",
                        name);
        }
        push(app, &names, name);
    }
    return names;
}

static void build_links(App *app) {
    if (!get_text(app, "no_build") && !failed(&app->error)) {
        progress_show("linking words", 0, 0);
        set_integer(app, "links", sql_integer(app, "SELECT ghigliottina_build()"));
    }
}

static void run_load(App *app) {
    const char *script = script_for_kind(app, app->operands.items[0]);
    Texts names = source_names(app);
    if (failed(&app->error)) {
        return;
    }
    open_knowledge_to_write(app);
    set_text(app, "kind", app->operands.items[0]);
    set_text(app, "options", sql_text(app, "@reading_options"));
    sql_run(app, "@begin_loading");
    for (size_t i = 0; i < names.count; i++) {
        set_text(app, "path", input_path(app->operands.items[i + 1]));
        set_text(app, "name", names.items[i]);
        sql_run(app, script);
    }
    if (text_equal(script, "@load_source")) {
        build_links(app);
    }
    sql_run(app, "COMMIT");
    print_json(app, "@loaded_json");
    if (!wants_json(app)) {
        print_columns(app, stdout, sql_rows(app, "@loaded_lines"));
    }
}

const Command LOAD_COMMAND = {
    .name = "load",
    .operands = "KIND FILE...",
    .least_operands = 2,
    .most_operands = ANY_NUMBER,
    .summary = "Add text or lists to what the solver knows",
    .details = "KIND is corpus, phrases, titles, proverbs, definitions, lexicon or games. Each "
               "FILE, folder or archive becomes a source, in place of any of that name, and the "
               "words are linked anew. A new database starts as a copy of the knowledge file.",
    .example = "load proverbs proverbi.txt",
    .options =
        OPTIONS(OPTION("name", "NAME", .help = "The source's name (the file's)"), READING_OPTIONS,
                OPTION("weight-column", "NAME", .help = "The column of each entry's fame"),
                OPTION("headword-column", "NAME", .help = "The column of the word that is defined"),
                OPTION("no-build", .help = "Leave the linking to a later load"),
                OPTION("empty", .help = "Start a new database with nothing in it")),
    .run = run_load,
};

static void run_sources(App *app) {
    if (get_text(app, "drop")) {
        open_knowledge_to_write(app);
        sql_run(app, "BEGIN; SELECT source_drop(:drop)");
        build_links(app);
        sql_run(app, "COMMIT");
        print_rows(app, sql_rows(app, "SELECT name, kind, items, built FROM word_sources"));
    } else if (open_knowledge(app)) {
        note(app, "In %s:", get_text(app, "knowledge"));
        print_rows(app,
                   sql_rows(app, "SELECT name, kind, items, built FROM knowledge.word_sources"));
    } else {
        error_set(&app->error, "there is no knowledge file yet; `ludolex load` starts one");
    }
}

const Command SOURCES_COMMAND = {
    .name = "sources",
    .operands = "",
    .summary = "List the sources of the knowledge file",
    .details = "It also says which file that is.",
    .example = "sources --drop proverbi",
    .options = OPTIONS(OPTION("drop", "NAME", .help = "Remove this source, and link anew")),
    .run = run_sources,
};
