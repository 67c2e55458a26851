/* The files on disk that a path stands for, and what their names tell. */
#ifndef LUDOLEX_LOADERS_IO_PATHS_H
#define LUDOLEX_LOADERS_IO_PATHS_H

#include "base/monitor.h"
#include "base/vector.h"

typedef struct {
    Texts files;
    int64_t total_bytes;
} Paths;

/* The file, or the files under a folder or matching a glob, in byte order within each folder. In
 * `arena`. A path that names nothing is an error. */
Paths paths_expand(Arena *arena, const char *path, const Monitor *monitor, Error *error);

/* Whether any part of a relative path is hidden, or is what a desktop leaves in folders. */
bool path_is_clutter(const char *path);

/* Whether `glob` matches the path or a tail of it that starts after a slash. */
bool path_matches(const char *path, const char *glob);

/* Whether the name ends in `extension` (".csv"), in any case, before any ".gz" or the like. */
bool path_has_extension(const char *path, const char *extension);

#endif
