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

/* Rows of place, severity and message, as a compiler reports them. */
void print_findings(App *app, FILE *stream, Rows findings);

/* Aligned columns, without their names. */
void print_columns(App *app, FILE *stream, Rows rows);

/* The command's result: a table under its column names, or with --json an array of objects. */
void print_rows(App *app, Rows rows);

/* With --json, prints the one value that `script` gives. */
void print_json(App *app, const char *script);

/* Writes `text` to the file of --output; without one, and without --json, to stdout. */
void print_document(App *app, const char *text);

#endif
