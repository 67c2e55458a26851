#include "loaders/io/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <glob.h>
#include <sys/stat.h>

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/io/stream.h"

typedef struct {
    Arena *arena;
    const Monitor *monitor;
    Paths paths;
} Search;

static void report(const char *path, int code, Error *error) {
    if (!failed(error)) {
        error_from_errno(error, "cannot open", code);
        error_prefix(error, "%s: ", path);
    }
}

static Texts list_folder(Arena *arena, const char *path, Error *error) {
    Texts entries = {0};
    DIR *folder = opendir(path);
    if (!folder) {
        report(path, errno, error);
        return entries;
    }
    const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
    while (!failed(error)) {
        errno = 0;
        const struct dirent *entry = readdir(folder); // NOLINT(concurrency-mt-unsafe): not shared
        if (!entry) {
            if (errno != 0) {
                report(path, errno, error);
            }
            break;
        }
        if (!path_is_clutter(entry->d_name)) {
            const char *child = arena_format(arena, error, "%s%s%s", path, slash, entry->d_name);
            ARENA_PUSH(arena, &entries, error, child);
        }
    }
    closedir(folder);
    return entries;
}

static Texts list_matches(Arena *arena, const char *pattern, Error *error) {
    Texts matches = {0};
    glob_t found = {0};
    /* Unsorted, since glob() would sort by locale. It is thread-safe without GLOB_TILDE. */
    int code = glob(pattern, GLOB_NOSORT, NULL, &found); // NOLINT(concurrency-mt-unsafe)
    if (code == GLOB_NOSPACE) {
        error_out_of_memory(error);
    } else if (code != 0) {
        error_set(error, "%s: no file matches", pattern);
    }
    for (size_t i = 0; i < found.gl_pathc && !failed(error); i++) {
        const char *match = arena_text(arena, found.gl_pathv[i], error);
        ARENA_PUSH(arena, &matches, error, match);
    }
    globfree(&found);
    return matches;
}

static void add_file(Search *search, const char *path, const struct stat *status, Error *error) {
    ARENA_PUSH(search->arena, &search->paths.files, error, path);
    search->paths.total_bytes += status->st_size;
}

/* A loop of links ends at the system's limit on links in a path, as an error. */
static void add_all(Search *search, Texts entries, Error *error) {
    if (entries.count > 1) {
        qsort((void *)entries.items, entries.count, sizeof *entries.items, compare_texts);
    }
    for (size_t i = 0; i < entries.count && monitor_continue(search->monitor, error); i++) {
        const char *path = entries.items[i];
        struct stat status;
        if (stat(path, &status) != 0) {
            report(path, errno, error);
        } else if (S_ISDIR(status.st_mode)) {
            add_all(search, list_folder(search->arena, path, error), error);
        } else if (S_ISREG(status.st_mode)) {
            add_file(search, path, &status, error);
        }
    }
}

Paths paths_expand(Arena *arena, const char *path, const Monitor *monitor, Error *error) {
    Search search = {.arena = arena, .monitor = monitor};
    struct stat status;
    if (!*path) {
        error_set(error, "the path is empty");
    } else if (stat(path, &status) != 0) {
        int code = errno;
        if (strpbrk(path, "*?[")) {
            add_all(&search, list_matches(arena, path, error), error);
        } else {
            report(path, code, error);
        }
    } else if (S_ISDIR(status.st_mode)) {
        add_all(&search, list_folder(arena, path, error), error);
    } else {
        add_file(&search, path, &status, error); /* a pipe too, when it is asked for by name */
    }
    return search.paths;
}

static const char *after_slash(const char *path) {
    const char *slash = strchr(path, '/');
    return slash ? slash + 1 : NULL;
}

bool path_is_clutter(const char *path) {
    for (const char *part = path; part; part = after_slash(part)) {
        bool is_hidden =
            *part == '.' && !text_starts_with(part, "./") && !text_starts_with(part, "../");
        if (is_hidden || text_starts_with(part, "__MACOSX") || text_starts_with(part, "~$") ||
            ascii_equal(part, "thumbs.db") || ascii_equal(part, "desktop.ini")) {
            return true;
        }
    }
    return false;
}

bool path_matches(const char *path, const char *glob) {
    for (const char *tail = path; tail; tail = after_slash(tail)) {
        if (text_equal(glob, tail) || fnmatch(glob, tail, 0) == 0) {
            return true;
        }
    }
    return false;
}

static bool ends_with(const char *path, size_t length, const char *suffix) {
    return length >= strlen(suffix) && ascii_starts_with(path + length - strlen(suffix), suffix);
}

bool path_has_extension(const char *path, const char *extension) {
    static const char *const COMPRESSED[] = {".gz", ".bz2", ".xz", ".zst"};
    size_t length = strlen(path);
    for (size_t i = 0; i < COUNT_OF(COMPRESSED); i++) {
        if (ends_with(path, length, COMPRESSED[i])) {
            return ends_with(path, length - strlen(COMPRESSED[i]), extension);
        }
    }
    return ends_with(path, length, extension);
}
