/* gzip goes through zlib because libarchive does not check its CRC. */
#include <zlib.h>

#include "base/memory.h"
#include "loaders/io/stream.h"

enum { GZIP_WINDOW_BITS = MAX_WBITS + 16 }; /* zlib's way to ask for a gzip header */

typedef struct {
    Stream stream;
    Stream *below;
    z_stream zlib;
    bool between_members;
    char packed[STREAM_BLOCK_SIZE];
} GzipStream;

static bool refill(GzipStream *gzip, Error *error) {
    if (gzip->zlib.avail_in == 0) {
        gzip->zlib.next_in = (Bytef *)gzip->packed;
        gzip->zlib.avail_in =
            (uInt)stream_read(gzip->below, gzip->packed, sizeof gzip->packed, error);
    }
    return gzip->zlib.avail_in > 0 && !failed(error);
}

/* Files may be joined end to end, and tape tools pad them with zeros. */
static void start_next_member(GzipStream *gzip) {
    while (gzip->zlib.avail_in > 0 && *gzip->zlib.next_in == 0) {
        gzip->zlib.next_in++;
        gzip->zlib.avail_in--;
    }
    if (gzip->zlib.avail_in > 0) {
        inflateReset(&gzip->zlib);
        gzip->between_members = false;
    }
}

static void inflate_some(GzipStream *gzip, Error *error) {
    int code = inflate(&gzip->zlib, Z_NO_FLUSH);
    if (code == Z_STREAM_END) {
        gzip->between_members = true;
    } else if (code == Z_MEM_ERROR) {
        error_out_of_memory(error);
    } else if (code != Z_OK) {
        error_set(error, "the gzip data is damaged (%s)",
                  gzip->zlib.msg ? gzip->zlib.msg : zError(code));
    }
}

static size_t read_gzip(Stream *stream, char *into, size_t room, Error *error) {
    GzipStream *gzip = (GzipStream *)stream;
    uInt wanted = room < STREAM_BLOCK_SIZE ? (uInt)room : STREAM_BLOCK_SIZE;
    gzip->zlib.next_out = (Bytef *)into;
    gzip->zlib.avail_out = wanted;
    while (gzip->zlib.avail_out == wanted && refill(gzip, error)) {
        if (gzip->between_members) {
            start_next_member(gzip);
        } else {
            inflate_some(gzip, error);
        }
    }
    if (gzip->zlib.avail_out == wanted && !gzip->between_members) {
        error_set(error, "the gzip data is truncated");
    }
    return wanted - gzip->zlib.avail_out;
}

static void release_gzip(Stream *stream) {
    inflateEnd(&((GzipStream *)stream)->zlib);
}

Stream *gzip_stream_new(Stream *below, Error *error) {
    GzipStream *gzip = memory_new(1, sizeof *gzip, error);
    if (!gzip) {
        return NULL;
    }
    if (inflateInit2(&gzip->zlib, GZIP_WINDOW_BITS) != Z_OK) {
        error_out_of_memory(error);
        free(gzip);
        return NULL;
    }
    gzip->stream = (Stream){.read = read_gzip, .release = release_gzip, .monitor = below->monitor};
    gzip->below = below;
    return &gzip->stream;
}
