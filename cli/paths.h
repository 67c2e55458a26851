/* The files that the command line names. */
#ifndef LUDOLEX_CLI_PATHS_H
#define LUDOLEX_CLI_PATHS_H

#include "cli/app.h"

/* All three are false for NULL. */
bool file_exists(const char *path);
bool is_database(const char *path);
bool is_same_file(const char *one, const char *other);

/* The path that an operand stands for: `-` is the standard input. */
const char *input_path(const char *operand);

/* A path from which the same can be read many times. A pipe is copied to a temporary file. */
const char *rereadable_path(App *app, const char *path);

/* `path` without its folder and its extensions. */
const char *file_stem(App *app, const char *path);

#endif
