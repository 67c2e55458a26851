#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for nftw
#include "tests/support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "tests/support/test.h"

static char folder[] = "/tmp/ludolex-test-XXXXXX";
static Arena paths;

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void) {
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS); // NOLINT(concurrency-mt-unsafe)
    arena_free(&paths);
}

const char *scratch_path(const char *name) {
    if (!paths.newest) {
        require(mkdtemp(folder));
        atexit(remove_folder);
    }
    Error error = {0};
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));) {
        mkdir(arena_format(&paths, &error, "%s/%.*s", folder, (int)(slash - name), name), 0700);
    }
    return arena_format(&paths, &error, "%s/%s", folder, name);
}

const char *scratch_file(const char *name, const void *bytes, size_t length) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    require(file);
    require(length == 0 || fwrite(bytes, 1, length, file) == length);
    require(fclose(file) == 0);
    return path;
}

char *read_whole_file(const char *path, size_t *length) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        fail_test("cannot open %s", path);
    }
    Error error = {0};
    Buffer text = {0};
    char chunk[4096];
    for (size_t count; (count = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        buffer_add(&text, chunk, count, &error);
    }
    fclose(file);
    if (length) {
        *length = text.count;
    }
    return text.items ? text.items : calloc(1, 1);
}
