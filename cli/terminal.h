/* What differs on a terminal: interrupts, progress, colour, width and line editing. There is one
 * terminal, so its state is global. */
#ifndef LUDOLEX_CLI_TERMINAL_H
#define LUDOLEX_CLI_TERMINAL_H

#include "cli/app.h"

/* From now on Ctrl-C interrupts `db`, and its long calls show their progress. */
void terminal_watch(sqlite3 *db, Error *error);
bool terminal_interrupted(void);

/* One line on stderr, if that is a terminal. `total` is 0 when unknown. */
void progress_show(const char *stage, int64_t done, int64_t total);
void progress_clear(void);

/* Whether somebody is typing the input. */
bool terminal_is_interactive(void);

/* 0 when `stream` is no terminal. */
size_t terminal_width(FILE *stream);

/* `text` in an ANSI style such as "1;31", if `stream` shows colour. */
const char *styled(App *app, FILE *stream, const char *style, const char *text);

/* The next line of input, trimmed; NULL at its end or after a failure. */
const char *ask(App *app, const char *prompt);

/* Call before the watched connection closes. */
void terminal_close(void);

#endif
