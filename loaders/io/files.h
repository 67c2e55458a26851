/* Walks through the files of an input, opening folders, archives and compression on the way. */
#ifndef LUDOLEX_LOADERS_IO_FILES_H
#define LUDOLEX_LOADERS_IO_FILES_H

#include "loaders/input.h"
#include "loaders/io/stream.h"

typedef struct Files Files;

/* Copies `input`, but not what it points to. NULL exactly when `error` is set. */
Files *files_new(const Input *input, Error *error);

/* The next file's bytes, valid until the next call; for a PDF, its text. NULL at the end or on an
 * error, which then names the file. Finding no file at all is an error. */
Stream *files_next(Files *files, Error *error);

/* The current file, as `books.zip/part/one.txt` inside an archive. Valid until files_next(). */
const char *files_name(const Files *files);

/* Whether the current file is a PDF, whose text is in UTF-8 whatever the input says. */
bool files_is_pdf(const Files *files);

/* Accepts NULL. */
void files_free(Files *files);

#endif
