/* Bytes from a file, or from another stream by way of a decompressor, archive or converter. */
#ifndef LUDOLEX_LOADERS_IO_STREAM_H
#define LUDOLEX_LOADERS_IO_STREAM_H

#include <stddef.h>

#include "base/monitor.h"

enum {
    STREAM_BLOCK_SIZE = 64 * 1024,
    STREAM_HEAD_SIZE = 512, /* a tar header: enough to recognise every container */
};

/* Each kind of stream is a heap struct that starts with one of these. */
typedef struct Stream Stream;
struct Stream {
    size_t (*read)(Stream *stream, char *into, size_t room, Error *error); /* 0 at the end */
    void (*release)(Stream *stream); /* frees what it owns, not the stream itself */
    const Monitor *monitor;
    char head[STREAM_HEAD_SIZE];
    size_t head_length, head_taken;
};

typedef struct {
    int64_t done, total; /* bytes on disk */
} Progress;

/* Looks at the first bytes, which stream_read() will still give. */
void stream_read_head(Stream *stream, Error *error);
bool stream_head_has(const Stream *stream, size_t offset, const char *bytes);

/* Gives fewer than `room` bytes only at the end or on an error. */
size_t stream_read(Stream *stream, char *into, size_t room, Error *error);

/* Accepts NULL. */
void stream_free(Stream *stream);

/* Sets `error` to `what`, a colon, and the system's words for `code`. */
void error_from_errno(Error *error, const char *what, int code);

/* These give NULL exactly when `error` is set. `progress` and `below` must outlive the result. */
Stream *file_stream_new(const char *path, Progress *progress, const Monitor *monitor, Error *error);
Stream *gzip_stream_new(Stream *below, Error *error);
Stream *pdf_stream_new(Stream *below, Error *error);

typedef enum { PACKING_BZIP2, PACKING_XZ, PACKING_ZSTD, PACKING_TAR, PACKING_ZIP } Packing;

/* A tar or zip stream gives nothing before archive_stream_next(). */
Stream *archive_stream_new(Stream *below, Packing packing, Error *error);

/* Moves to the next regular file and returns its name, which lasts until the next call. NULL at
 * the end, where the archive is checked for being whole, or on an error. */
const char *archive_stream_next(Stream *stream, Error *error);

#endif
