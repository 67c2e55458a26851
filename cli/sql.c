#include "cli/sql.h"

#include "cli/terminal.h"

/* cli/sql/ and the evaluation scripts, compiled in by make/command.mk. */
extern const unsigned char COMMAND_SQL[];

static const char *script_text(App *app, const char *script) {
    if (script[0] != '@') {
        return script;
    }
    const char *start = strstr((const char *)COMMAND_SQL, format(app, "-- %s\n", script));
    if (!start) {
        error_set(&app->error, "there is no script %s", script);
        return "";
    }
    const char *end = strstr(start, "\n-- @");
    return end ? arena_slice(&app->arena, start, (size_t)(end - start), &app->error) : start;
}

/* What the library's messages advise, as a user of the command would do it. */
static const struct {
    const char *in_sql, *here;
} ADVICE[] = {
    {"the option format", "--format"},
    {"the option encoding", "--encoding"},
    {"the option column", "--column"},
    {"option headword_column", "option --headword-column"},
    {"options headword_column and column", "options --headword-column and --column"},
    {"raise the option max_steps, or ", ""},
    {"raise the option max_work, or ", ""},
    {"gdl_wellformed", "`ludolex check`"},
    {"tree_check()", "`ludolex check`"},
    {"see word_sources", "see `ludolex sources`"},
};

/* The library's messages begin with the SQL function's name, which our user never typed. */
static const char *in_our_terms(App *app, const char *message) {
    size_t name = strspn(message, "abcdefghijklmnopqrstuvwxyz_");
    bool named = memchr(message, '_', name) && text_starts_with(message + name, ": ");
    message += named ? name + 2 : 0;
    for (size_t i = 0; i < COUNT_OF(ADVICE); i++) {
        const char *found = strstr(message, ADVICE[i].in_sql);
        if (found) {
            message = format(app, "%.*s%s%s", (int)(found - message), message, ADVICE[i].here,
                             found + strlen(ADVICE[i].in_sql));
        }
    }
    return message;
}

static bool check(App *app, int code) {
    if (terminal_interrupted()) {
        error_interrupted(&app->error);
    } else if (code != SQLITE_OK && code != SQLITE_ROW && code != SQLITE_DONE) {
        error_from_host(&app->error, code, in_our_terms(app, sqlite3_errmsg(app->db)));
    }
    return !failed(&app->error);
}

static void bind_parameters(App *app, sqlite3_stmt *statement) {
    for (int i = 1; i <= sqlite3_bind_parameter_count(statement); i++) {
        const char *name = sqlite3_bind_parameter_name(statement, i) + 1;
        const Parameter *parameter = find_parameter(app, name);
        if (parameter && parameter->is_integer) {
            check(app, sqlite3_bind_int64(statement, i, get_integer(app, name, 0)));
        } else if (parameter) {
            check(app, sqlite3_bind_text(statement, i, parameter->text, -1, SQLITE_STATIC));
        }
    }
}

static Rows read_rows(App *app, sqlite3_stmt *statement) {
    Rows rows = {0};
    int columns = sqlite3_column_count(statement);
    for (int i = 0; i < columns; i++) {
        push(app, &rows.columns, format(app, "%s", sqlite3_column_name(statement, i)));
    }
    int code = SQLITE_OK;
    while (!failed(&app->error) && (code = sqlite3_step(statement)) == SQLITE_ROW) {
        for (int i = 0; i < columns; i++) {
            int type = sqlite3_column_type(statement, i);
            const char *text = (const char *)sqlite3_column_text(statement, i);
            ARENA_PUSH(&app->arena, &rows.cells, &app->error,
                       (Cell){text ? arena_text(&app->arena, text, &app->error) : NULL,
                              type == SQLITE_INTEGER || type == SQLITE_FLOAT});
        }
        rows.count++;
    }
    check(app, code);
    return rows;
}

Rows sql_rows(App *app, const char *script) {
    Rows rows = {0};
    const char *rest = script_text(app, script);
    while (*rest && !failed(&app->error)) {
        sqlite3_stmt *statement = NULL;
        if (check(app, sqlite3_prepare_v2(app->db, rest, -1, &statement, &rest)) && statement) {
            bind_parameters(app, statement);
            rows = read_rows(app, statement);
        }
        sqlite3_finalize(statement);
    }
    return failed(&app->error) ? (Rows){0} : rows;
}

Texts sql_texts(App *app, const char *script) {
    Rows rows = sql_rows(app, script);
    Texts texts = {0};
    for (size_t row = 0; row < rows.count; row++) {
        push(app, &texts, cell_text(rows, row, 0));
    }
    return texts;
}

const char *sql_text(App *app, const char *script) {
    Rows rows = sql_rows(app, script);
    return rows.cells.count ? rows.cells.items[0].text : NULL;
}

int64_t sql_integer(App *app, const char *script) {
    int64_t value = 0;
    return text_to_integer(sql_text(app, script), &value) ? value : 0;
}

void sql_run(App *app, const char *script) {
    sql_rows(app, script);
}

const char *take_refusal(App *app) {
    Error error = app->error;
    if (error.code != ERROR_INVALID &&
        (error.code != ERROR_HOST || error.host_code != SQLITE_ERROR)) {
        return NULL;
    }
    app->error = (Error){0};
    return format(app, "%s", error.message);
}

Attempt sql_attempt(App *app, const char *script) {
    if (failed(&app->error)) {
        return (Attempt){0};
    }
    const char *text = sql_text(app, script);
    return (Attempt){text, take_refusal(app)};
}

const char *cell_text(Rows rows, size_t row, size_t column) {
    size_t index = row * rows.columns.count + column;
    const char *text = index < rows.cells.count ? rows.cells.items[index].text : NULL;
    return text ? text : "";
}
