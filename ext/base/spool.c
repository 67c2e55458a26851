#include "base/spool.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { TAIL_BYTES = 8 << 20, WINDOW_BYTES = 128 << 10 };

typedef struct {
    uint32_t key, length;
} Header;

/* /tmp comes last, since it is often held in memory. */
static const char *temporary_folder(void) {
    const char *chosen = getenv("TMPDIR"); // NOLINT(concurrency-mt-unsafe): we never set one
    if (chosen && *chosen) {
        return chosen;
    }
    return access("/var/tmp", W_OK) == 0 ? "/var/tmp" : "/tmp";
}

static void report_failure(const char *action, Error *error) {
    char reason[128] = "";
    strerror_r(errno, reason, sizeof reason);
    error_set(error, "cannot %s a temporary file in %s: %s; TMPDIR can name another folder", action,
              temporary_folder(), reason);
}

static void create_file(Spool *spool, Error *error) {
    Buffer path = {0};
    buffer_format(&path, error, "%s/ludolex-XXXXXX", temporary_folder());
    spool->file = failed(error) ? -1 : mkstemp(path.items);
    spool->has_file = spool->file >= 0;
    if (!spool->has_file || unlink(path.items) != 0 ||
        fcntl(spool->file, F_SETFD, FD_CLOEXEC) != 0) {
        report_failure("create", error);
    }
    buffer_free(&path);
}

static void write_tail(Spool *spool, Error *error) {
    if (!spool->has_file) {
        create_file(spool, error);
    }
    for (size_t done = 0; done < spool->tail.count && !failed(error);) {
        ssize_t written = write(spool->file, spool->tail.items + done, spool->tail.count - done);
        if (written >= 0) {
            done += (size_t)written;
        } else if (errno != EINTR) {
            report_failure("write", error);
        }
    }
    spool->file_size += spool->tail.count;
    buffer_truncate(&spool->tail, 0);
}

void spool_add(Spool *spool, uint32_t key, const void *bytes, size_t length, Error *error) {
    if (length > UINT32_MAX) {
        error_out_of_memory(error);
    }
    buffer_add(&spool->tail, &(Header){key, (uint32_t)length}, sizeof(Header), error);
    buffer_add(&spool->tail, bytes, length, error);
    if (spool->tail.count >= TAIL_BYTES) {
        write_tail(spool, error);
    }
}

void spool_free(Spool *spool) {
    if (spool->has_file) {
        close(spool->file);
    }
    buffer_free(&spool->tail);
    *spool = (Spool){0};
}

static void fill_window(SpoolReader *reader, size_t least, Error *error) {
    Buffer *window = &reader->window;
    uint64_t left = reader->spool->file_size - reader->next;
    size_t wanted = left < WINDOW_BYTES ? (size_t)left : WINDOW_BYTES;
    wanted = wanted < least ? least : wanted;
    reader->window_start = reader->next;
    window->count = 0;
    VECTOR_RESERVE(window, wanted, error);
    while (window->count < wanted && !failed(error)) {
        errno = EIO; /* for a file that ends too soon */
        ssize_t got = pread(reader->spool->file, window->items + window->count,
                            wanted - window->count, (off_t)(reader->next + window->count));
        if (got > 0) {
            window->count += (size_t)got;
        } else if (errno != EINTR) {
            report_failure("read", error);
        }
    }
}

/* The next bytes, which are all in the file or all in the tail. NULL with `error` set. */
static const char *take(SpoolReader *reader, size_t length, Error *error) {
    const Spool *spool = reader->spool;
    uint64_t at = reader->next;
    bool in_file = at < spool->file_size;
    if (in_file &&
        (!reader->window.items || at + length > reader->window_start + reader->window.count)) {
        fill_window(reader, length, error);
    }
    reader->next += length;
    if (failed(error)) {
        return NULL;
    }
    return in_file ? reader->window.items + (at - reader->window_start)
                   : spool->tail.items + (at - spool->file_size);
}

bool spool_next(SpoolReader *reader, Error *error) {
    Header header;
    const char *start = reader->next < reader->end ? take(reader, sizeof header, error) : NULL;
    reader->bytes = NULL;
    if (start) {
        memcpy(&header, start, sizeof header);
        reader->key = header.key;
        reader->length = header.length;
        reader->bytes = take(reader, header.length, error);
    }
    return reader->bytes != NULL;
}
