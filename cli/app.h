/* What one run of the command shares. It uses ext/base for memory and errors, and reaches
 * everything else through SQL. */
#ifndef LUDOLEX_CLI_APP_H
#define LUDOLEX_CLI_APP_H

#include <sqlite3.h>
#include <stdio.h>

#include "base/strings.h"

typedef enum {
    STATUS_OK = 0,
    STATUS_WANTING = 1, /* the job ran, and the answer is no: faults in a game, no word found */
    STATUS_USAGE = 2,
    STATUS_FAILED = 3,
    STATUS_INTERRUPTED = 130,
} Status;

/* An option of the command line, or a value that a command has set. SQL sees it as `:name`. */
typedef struct {
    const char *name;
    char *text; /* owned; NULL is SQL's NULL */
    bool is_integer;
} Parameter;

typedef struct {
    sqlite3 *db;
    Arena arena; /* holds every text and row that a function here returns */
    Error error;
    Status status;
    Texts operands;
    VECTOR(Parameter) parameters;
    FILE *talk; /* where a conversation goes: stdout, unless that is kept for the result */
} App;

/* `name` must outlive `app`; the value is copied. */
void set_text(App *app, const char *name, const char *text);
void set_integer(App *app, const char *name, int64_t value);

/* NULL if it was never set. */
const Parameter *find_parameter(const App *app, const char *name);

/* NULL if absent; valid until that parameter is set again. */
const char *get_text(const App *app, const char *name);
int64_t get_integer(const App *app, const char *name, int64_t absent);

const char *format(App *app, const char *pattern, ...) PRINTF_LIKE(2);
const char *join(App *app, Texts texts, const char *separator);
void push(App *app, Texts *texts, const char *text);
const char *json_array_of(App *app, Texts texts);

/* Whether `word`, in any case, is among `words`, which have spaces between them. */
bool is_one_of(const char *word, const char *words);

/* Fails with STATUS_USAGE. */
void usage_error(App *app, const char *pattern, ...) PRINTF_LIKE(2);

void app_free(App *app);

#endif
