#include "loaders/io/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

static size_t read_fully(Stream *stream, char *into, size_t room, Error *error) {
    size_t length = 0;
    while (length < room && monitor_continue(stream->monitor, error)) {
        size_t added = stream->read(stream, into + length, room - length, error);
        if (added == 0) {
            break;
        }
        length += added;
    }
    return length;
}

void stream_read_head(Stream *stream, Error *error) {
    stream->head_taken = 0;
    stream->head_length = read_fully(stream, stream->head, sizeof stream->head, error);
}

bool stream_head_has(const Stream *stream, size_t offset, const char *bytes) {
    size_t length = strlen(bytes);
    return offset + length <= stream->head_length &&
           memcmp(stream->head + offset, bytes, length) == 0;
}

size_t stream_read(Stream *stream, char *into, size_t room, Error *error) {
    size_t waiting = stream->head_length - stream->head_taken;
    size_t length = waiting < room ? waiting : room;
    memcpy(into, stream->head + stream->head_taken, length);
    stream->head_taken += length;
    return length + read_fully(stream, into + length, room - length, error);
}

void stream_free(Stream *stream) {
    if (stream) {
        stream->release(stream);
        free(stream);
    }
}

void error_from_errno(Error *error, const char *what, int code) {
    char cause[128] = "unknown error";
    if (code == ENOMEM) {
        error_out_of_memory(error);
    }
    strerror_r(code, cause, sizeof cause);
    error_set(error, "%s: %s", what, cause);
}

typedef struct {
    Stream stream;
    int descriptor;
    Progress *progress;
} FileStream;

static size_t read_file(Stream *stream, char *into, size_t room, Error *error) {
    FileStream *file = (FileStream *)stream;
    ssize_t length = -1;
    while (length < 0 && monitor_progress(stream->monitor, "reading", file->progress->done,
                                          file->progress->total, error)) {
        length = read(file->descriptor, into, room);
        if (length < 0 && errno != EINTR) {
            error_from_errno(error, "cannot read", errno);
        }
    }
    if (length < 0) {
        return 0;
    }
    file->progress->done += length;
    return (size_t)length;
}

static void release_file(Stream *stream) {
    close(((FileStream *)stream)->descriptor);
}

Stream *file_stream_new(const char *path, Progress *progress, const Monitor *monitor,
                        Error *error) {
    FileStream *file = memory_new(1, sizeof *file, error);
    if (!file) {
        return NULL;
    }
    file->descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (file->descriptor < 0) {
        error_from_errno(error, "cannot open", errno);
        free(file);
        return NULL;
    }
    file->stream = (Stream){.read = read_file, .release = release_file, .monitor = monitor};
    file->progress = progress;
    return &file->stream;
}
