#include "cli/paths.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/terminal.h"

bool file_exists(const char *path) {
    return path && access(path, F_OK) == 0;
}

bool is_database(const char *path) {
    static const char HEADER[] = "SQLite format 3";
    char start[sizeof HEADER] = {0};
    struct stat status;
    FILE *file =
        path && stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    bool is = file && fread(start, sizeof start, 1, file) && !memcmp(start, HEADER, sizeof start);
    if (file) {
        fclose(file);
    }
    return is;
}

const char *input_path(const char *operand) {
    return text_equal(operand, "-") ? "/dev/stdin" : operand;
}

static bool copy_stream(FILE *from, FILE *to) {
    char block[BUFSIZ];
    size_t length = 0;
    while (!terminal_interrupted() && (length = fread(block, 1, sizeof block, from)) > 0 &&
           fwrite(block, 1, length, to) == length) {
    }
    return feof(from) && fflush(to) == 0;
}

const char *rereadable_path(App *app, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISFIFO(status.st_mode)) {
        return path;
    }
    FILE *source = fopen(path, "rb");
    FILE *copy = source ? tmpfile() : NULL;
    /* This descriptor keeps the nameless file until the command ends. */
    int kept = copy && copy_stream(source, copy) ? dup(fileno(copy)) : -1;
    if (terminal_interrupted()) {
        error_interrupted(&app->error);
    } else if (kept < 0) {
        error_set(&app->error, "cannot read %s: %s", path, strerror(errno));
    }
    if (source) {
        fclose(source);
    }
    if (copy) {
        fclose(copy);
    }
    return format(app, "/dev/fd/%d", kept);
}

const char *file_stem(App *app, const char *path) {
    Texts parts = text_split(&app->arena, path, "/", &app->error);
    const char *name = parts.count ? parts.items[parts.count - 1] : path;
    size_t length = strcspn(name, ".*?[");
    return length ? arena_slice(&app->arena, name, length, &app->error) : path;
}

bool is_same_file(const char *one, const char *other) {
    struct stat a;
    struct stat b;
    return one && other && stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}
