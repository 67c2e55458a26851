/* bzip2, xz, zstd, tar and zip, one layer at a time, through libarchive. */
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <inttypes.h>

#include "base/memory.h"
#include "loaders/io/stream.h"

/* A zip file closes with a record of 22 bytes and a comment. */
enum { ZIP_END_SIGNATURE = 0x504B0506, ZIP_END_LEAST = 22, ZIP_END_MOST = 22 + 0xFFFF };

static const struct {
    const char *name;
    int (*enable)(struct archive *);
} PACKINGS[] = {
    [PACKING_BZIP2] = {"bzip2", archive_read_support_filter_bzip2},
    [PACKING_XZ] = {"xz", archive_read_support_filter_xz},
    [PACKING_ZSTD] = {"zstd", archive_read_support_filter_zstd},
    [PACKING_TAR] = {"tar", archive_read_support_format_tar},
    [PACKING_ZIP] = {"zip", archive_read_support_format_zip_streamable},
};

typedef struct {
    Stream stream;
    Stream *below;
    Packing packing;
    struct archive *archive;
    Error *error; /* of the call in progress, for supply() */
    int64_t supplied,
        data_end; /* the bytes given to libarchive, and up to the last that is not 0 */
    uint32_t last_four_bytes;
    uint64_t zip_end_length; /* bytes from the last end signature on; 0 before the first */
    char packed[STREAM_BLOCK_SIZE];
} ArchiveStream;

static void watch_for_zip_end(ArchiveStream *self, size_t length) {
    for (size_t i = 0; i < length; i++) {
        self->last_four_bytes = self->last_four_bytes << 8U | (unsigned char)self->packed[i];
        if (self->last_four_bytes == ZIP_END_SIGNATURE) {
            self->zip_end_length = sizeof self->last_four_bytes;
        } else if (self->zip_end_length) {
            self->zip_end_length++;
        }
    }
}

static void watch_for_data_end(ArchiveStream *self, size_t length) {
    size_t end = length;
    while (end > 0 && self->packed[end - 1] == 0) {
        end--;
    }
    self->data_end = end > 0 ? self->supplied + (int64_t)end : self->data_end;
    self->supplied += (int64_t)length;
}

static la_ssize_t supply(struct archive *archive, void *context, const void **bytes) {
    (void)archive;
    ArchiveStream *self = context;
    size_t length = stream_read(self->below, self->packed, sizeof self->packed, self->error);
    if (self->packing == PACKING_ZIP) {
        watch_for_zip_end(self, length);
    }
    watch_for_data_end(self, length);
    *bytes = self->packed;
    return failed(self->error) ? -1 : (la_ssize_t)length;
}

static void report_damage(const ArchiveStream *self, Error *error) {
    const char *cause = archive_error_string(self->archive);
    if (archive_errno(self->archive) == ENOMEM) {
        error_out_of_memory(error);
    }
    error_set(error, "the %s data is truncated or damaged (%s)", PACKINGS[self->packing].name,
              cause && *cause ? cause : "it ends too soon");
}

static bool has_members(const ArchiveStream *self) {
    return self->packing == PACKING_TAR || self->packing == PACKING_ZIP;
}

static void drain(ArchiveStream *self) {
    const void *unused = NULL;
    while (supply(self->archive, self, &unused) > 0) {
    }
}

/* Of bzip2 streams joined end to end, libarchive stops quietly at one whose start is damaged. Only
 * the zeros that tape tools pad with may be left over. */
static void check_all_was_unpacked(ArchiveStream *self, Error *error) {
    int64_t unpacked = archive_filter_bytes(self->archive, -1);
    drain(self);
    if (self->data_end > unpacked) {
        error_set(error, "the %s data is truncated or damaged after byte %" PRId64,
                  PACKINGS[self->packing].name, unpacked);
    }
}

static size_t read_archive(Stream *stream, char *into, size_t room, Error *error) {
    ArchiveStream *self = (ArchiveStream *)stream;
    self->error = error;
    la_ssize_t length = archive_read_data(self->archive, into, room);
    if (length < 0) {
        report_damage(self, error);
        return 0;
    }
    if (length == 0 && !has_members(self)) {
        check_all_was_unpacked(self, error);
    }
    return (size_t)length;
}

/* libarchive takes a tar file cut between members, or a zip file cut in its index, for whole.
 * Reading on to the end also lets the layers below reach their checksums. */
static void check_ending(ArchiveStream *self, Error *error) {
    bool has_end_block =
        archive_filter_bytes(self->archive, 0) > archive_read_header_position(self->archive);
    drain(self);
    bool has_end_record =
        self->zip_end_length >= ZIP_END_LEAST && self->zip_end_length <= ZIP_END_MOST;
    if (!(self->packing == PACKING_ZIP ? has_end_record : has_end_block)) {
        error_set(error, "the %s data is truncated", PACKINGS[self->packing].name);
    }
}

/* Either form is missing when the host's locale cannot spell it. */
static const char *name_of(struct archive_entry *entry) {
    const char *name = archive_entry_pathname(entry);
    name = name ? name : archive_entry_pathname_utf8(entry);
    return name ? name : "(unreadable name)";
}

const char *archive_stream_next(Stream *stream, Error *error) {
    ArchiveStream *self = (ArchiveStream *)stream;
    self->error = error;
    while (!failed(error)) {
        struct archive_entry *entry = NULL;
        int code = archive_read_next_header(self->archive, &entry);
        if (code == ARCHIVE_EOF) {
            check_ending(self, error);
            break;
        }
        if (code != ARCHIVE_OK && code != ARCHIVE_WARN) {
            report_damage(self, error);
        } else if (archive_entry_is_encrypted(entry)) {
            error_set(error, "the archive is protected by a password; unpack it first");
        } else if (archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry)) {
            return name_of(entry);
        }
    }
    return NULL;
}

static void release_archive(Stream *stream) {
    archive_read_free(((ArchiveStream *)stream)->archive);
}

/* To libarchive, compressed data is an archive with one "raw" member. */
static bool open_compressed(ArchiveStream *self) {
    struct archive_entry *entry = NULL;
    return archive_read_support_format_raw(self->archive) == ARCHIVE_OK &&
           archive_read_support_format_empty(self->archive) == ARCHIVE_OK &&
           archive_read_open(self->archive, self, NULL, supply, NULL) == ARCHIVE_OK &&
           archive_filter_code(self->archive, 0) != ARCHIVE_FILTER_NONE &&
           archive_read_next_header(self->archive, &entry) == ARCHIVE_OK;
}

static void open_archive(ArchiveStream *self, Error *error) {
    /* Anything but OK means that libarchive would run an outside program. */
    if (PACKINGS[self->packing].enable(self->archive) != ARCHIVE_OK) {
        error_set(error, "this system's libarchive cannot read %s", PACKINGS[self->packing].name);
    } else if (has_members(self)
                   ? archive_read_open(self->archive, self, NULL, supply, NULL) != ARCHIVE_OK
                   : !open_compressed(self)) {
        report_damage(self, error);
    }
}

Stream *archive_stream_new(Stream *below, Packing packing, Error *error) {
    ArchiveStream *self = memory_new(1, sizeof *self, error);
    if (!self) {
        return NULL;
    }
    self->stream =
        (Stream){.read = read_archive, .release = release_archive, .monitor = below->monitor};
    self->below = below;
    self->packing = packing;
    self->error = error;
    self->archive = archive_read_new();
    if (self->archive) {
        open_archive(self, error);
    } else {
        error_out_of_memory(error);
    }
    if (failed(error)) {
        stream_free(&self->stream);
        return NULL;
    }
    return &self->stream;
}
