/* The command line: which commands and options there are, their help, and reading them. */
#ifndef LUDOLEX_CLI_OPTIONS_H
#define LUDOLEX_CLI_OPTIONS_H

#include "cli/app.h"

typedef struct {
    const char *name;
    const char *argument; /* its name in the help; NULL for a flag */
    const char *help;
    char letter;         /* of its short form, if any */
    int64_t least, most; /* `most` is not 0 for an option that takes an integer */
    const char *choices; /* if only some words will do, those, with spaces between */
} Option;

typedef struct {
    const char *name;
    const char *operands;
    size_t least_operands, most_operands;
    const char *summary;
    const char *details;
    const char *example;
    const Option *const *options; /* ends with NULL */
    void (*run)(App *app);
} Command;

#define OPTIONS(...) ((const Option *const[]){__VA_ARGS__, NULL})
#define OPTION(...) (&(const Option){__VA_ARGS__})

/* Sets the App's operands, and a parameter for each option given, with `_` in place of `-`.
 * `arguments` starts with the command's name. */
void read_arguments(App *app, const Command *command, int count, char **arguments);

void print_command_help(App *app, const Command *command);
void print_common_options(App *app);

#endif
