/* Records that are written once and read back in order, and may be too many for memory. Past some
 * megabytes they go to a nameless file in $TMPDIR, /var/tmp or /tmp. */
#ifndef LUDOLEX_BASE_SPOOL_H
#define LUDOLEX_BASE_SPOOL_H

#include <stdint.h>

#include "base/buffer.h"

/* Starts as `{0}`, and owns its memory and file until spool_free(). */
typedef struct {
    Buffer tail; /* what follows the file's contents */
    uint64_t file_size;
    int file;
    bool has_file;
} Spool;

void spool_add(Spool *spool, uint32_t key, const void *bytes, size_t length, Error *error);

/* Where the next record will start. */
static inline uint64_t spool_end(const Spool *spool) {
    return spool->file_size + spool->tail.count;
}

void spool_free(Spool *spool);

/* Starts as zero but for the first three members. Release `window` with buffer_free(). */
typedef struct {
    const Spool *spool;
    uint64_t next, end; /* values of spool_end() */

    /* The record last read, until the next. Aligned for any type of up to eight bytes whose size
     * divides the lengths of all records. */
    uint32_t key;
    const void *bytes;
    size_t length;

    Buffer window;
    uint64_t window_start;
} SpoolReader;

/* False after the last record, or with `error` set; `bytes` is then NULL. */
bool spool_next(SpoolReader *reader, Error *error);

#endif
