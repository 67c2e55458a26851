/* Files for tests, in a temporary folder that goes when the program ends. */
#ifndef LUDOLEX_TESTS_SCRATCH_H
#define LUDOLEX_TESTS_SCRATCH_H

#include <stddef.h>

/* The path of `name` in the folder; sub-folders are made. Paths last until the program ends. */
const char *scratch_path(const char *name);

/* Writes the file and returns its path. */
const char *scratch_file(const char *name, const void *bytes, size_t length);

/* A whole file, terminated; `length` may be NULL. The caller frees it. */
char *read_whole_file(const char *path, size_t *length);

#endif
