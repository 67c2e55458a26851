/* Everything that the command prints. Nothing is printed once the App has failed. */
#ifndef LUDOLEX_CLI_OUTPUT_H
#define LUDOLEX_CLI_OUTPUT_H

#include "cli/sql.h"

static inline bool wants_json(const App *app) {
    return get_text(app, "json") != NULL;
}

/* `text` as it is, and a line end. */
void print_line(App *app, FILE *stream, const char *text);

/* Prose, folded to a terminal's width: for the conversation; for stderr. */
void say(App *app, const char *pattern, ...) PRINTF_LIKE(2);
void note(App *app, const char *pattern, ...) PRINTF_LIKE(2);

/* `lead` and then the items, folded between them only. */
void say_list(App *app, const char *lead, Texts items, const char *separator);

/* Rows of place, severity and message, as a compiler reports them. */
void print_findings(App *app, FILE *stream, Rows findings);

void add_cell(App *app, Rows *table, const char *text, bool to_the_right);

/* Aligned columns, without their names. */
void print_columns(App *app, FILE *stream, Rows rows);
size_t columns_width(App *app, Rows rows);

/* The command's result: a table under its column names, or with --json an array of objects. */
void print_rows(App *app, Rows rows);

/* With --json, prints the one value that `script` gives. */
void print_json(App *app, const char *script);

/* Writes `text` to the file of --output, which must not be :path; without one, and without --json,
 * to stdout. */
void print_document(App *app, const char *text);

#endif
