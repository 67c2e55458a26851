#include "loaders/io/files.h"

#include <unicode/utf8.h>

#include "base/buffer.h"
#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/io/paths.h"

enum { MOST_LAYERS = 12, TAR_MAGIC_OFFSET = 257 };

/* One of the streams between the disk and the current file, each reading from the one before. */
typedef struct {
    Stream *stream;
    bool has_members;
    bool is_chosen;     /* the `member` glob matched it or something around it */
    size_t name_length; /* how much of `name` is this layer's */
} Layer;

struct Files {
    Input input;
    Arena arena;
    Paths paths;
    size_t next_path, files_given;
    Progress progress;
    Layer layers[MOST_LAYERS];
    size_t depth;
    Buffer name;
    bool is_chosen, is_pdf;
};

Files *files_new(const Input *input, Error *error) {
    Files *files = memory_new(1, sizeof *files, error);
    if (!files) {
        return NULL;
    }
    files->input = *input;
    files->paths = paths_expand(&files->arena, input->path, input->monitor, error);
    files->progress.total = files->paths.total_bytes;
    if (failed(error)) {
        files_free(files);
        return NULL;
    }
    return files;
}

static void push(Files *files, Stream *stream, bool has_members, Error *error) {
    if (files->depth == MOST_LAYERS) {
        error_set(error, "archives and compression are nested more than %d deep", MOST_LAYERS - 1);
        stream_free(stream);
    } else if (stream) {
        files->layers[files->depth++] =
            (Layer){stream, has_members, files->is_chosen, files->name.count};
    }
}

static void pop(Files *files) {
    stream_free(files->layers[--files->depth].stream);
}

/* Names end up in SQL text, so bytes that are not UTF-8 become question marks. */
static void add_to_name(Files *files, const char *part, Error *error) {
    int32_t length = (int32_t)strnlen(part, INT16_MAX);
    for (int32_t start = 0, end = 0; start < length; start = end) {
        UChar32 character = 0;
        U8_NEXT((const uint8_t *)part, end, length, character);
        if (character < 0) {
            buffer_add_char(&files->name, '?', error);
        } else {
            buffer_add(&files->name, part + start, (size_t)(end - start), error);
        }
    }
}

/* The path that the user gave is no member of anything, so only what follows it can match. */
static bool matches_member(const Files *files) {
    const char *name = files_name(files);
    if (text_starts_with(name, files->input.path)) {
        name += strlen(files->input.path);
    }
    return !files->input.member || (*name && path_matches(name, files->input.member));
}

static void open_next_path(Files *files, Error *error) {
    const char *path = files->paths.files.items[files->next_path++];
    buffer_truncate(&files->name, 0);
    add_to_name(files, path, error);
    files->is_chosen = matches_member(files);
    push(files, file_stream_new(path, &files->progress, files->input.monitor, error), false, error);
}

static bool open_next_member(Files *files, const Layer *archive, Error *error) {
    buffer_truncate(&files->name, archive->name_length);
    const char *member = NULL;
    do {
        member = archive_stream_next(archive->stream, error);
    } while (member && path_is_clutter(member));
    if (member) {
        buffer_add_char(&files->name, '/', error);
        add_to_name(files, member + (text_starts_with(member, "./") ? 2 : 0), error);
        files->is_chosen = archive->is_chosen || matches_member(files);
    }
    return member != NULL;
}

/* Leaves the next member of the innermost archive, or else the next path, on top of the layers. */
static bool advance(Files *files, Error *error) {
    for (; files->depth > 0 && !failed(error); pop(files)) {
        const Layer *top = &files->layers[files->depth - 1];
        if (top->has_members && open_next_member(files, top, error)) {
            return !failed(error);
        }
    }
    if (failed(error) || files->next_path == files->paths.files.count) {
        return false;
    }
    open_next_path(files, error);
    return !failed(error);
}

static bool find_packing(const Stream *stream, Packing *packing) {
    if (stream_head_has(stream, 0, "PK\x03\x04")) {
        *packing = PACKING_ZIP;
    } else if (stream_head_has(stream, 0, "\xFD\x37zXZ")) {
        *packing = PACKING_XZ;
    } else if (stream_head_has(stream, 0, "\x28\xB5\x2F\xFD") ||
               stream_head_has(stream, 1, "\x2A\x4D\x18")) { /* a frame to skip, as from pzstd */
        *packing = PACKING_ZSTD;
    } else if (stream_head_has(stream, 0, "BZh") && stream_head_has(stream, 4, "1A")) {
        *packing = PACKING_BZIP2;
    } else if (stream_head_has(stream, TAR_MAGIC_OFFSET, "ustar") &&
               memchr(stream->head, 0, stream->head_length)) { /* so not "mustard" in a text */
        *packing = PACKING_TAR;
    } else {
        return false;
    }
    return true;
}

/* These are zip files too, but their members would read as nonsense. */
static void refuse_office_file(const Files *files, Error *error) {
    const char *dot = strrchr(files_name(files), '.');
    if (dot && !files->input.member && ascii_is_among(dot, strlen(dot), ".xlsx .ods .docx .odt")) {
        error_set(error, "office files cannot be read; save it as CSV, text or HTML");
    }
}

/* Takes off any compression. Returns the stream of a file, or NULL after entering an archive. */
static Stream *unwrap(Files *files, Error *error) {
    while (!failed(error)) {
        Stream *top = files->layers[files->depth - 1].stream;
        Packing packing = PACKING_TAR;
        stream_read_head(top, error);
        if (stream_head_has(top, 0, "\x1F\x8B")) {
            push(files, gzip_stream_new(top, error), false, error);
        } else if (!find_packing(top, &packing)) {
            return failed(error) ? NULL : top;
        } else if (packing == PACKING_TAR || packing == PACKING_ZIP) {
            refuse_office_file(files, error);
            push(files, archive_stream_new(top, packing, error), true, error);
            break;
        } else {
            push(files, archive_stream_new(top, packing, error), false, error);
        }
    }
    return NULL;
}

static Stream *next_chosen(Files *files, Error *error) {
    while (advance(files, error)) {
        Stream *stream = unwrap(files, error);
        if (stream && files->is_chosen) {
            files->is_pdf = stream_head_has(stream, 0, "%PDF-");
            if (files->is_pdf) {
                push(files, pdf_stream_new(stream, error), false, error);
            } else if (stream_head_has(stream, 0, "{\\rtf")) {
                error_set(error, "RTF files cannot be read; save it as text or HTML");
            }
            return failed(error) ? NULL : files->layers[files->depth - 1].stream;
        }
    }
    return NULL;
}

Stream *files_next(Files *files, Error *error) {
    if (failed(error)) {
        return NULL;
    }
    Stream *stream = next_chosen(files, error);
    if (stream) {
        files->files_given++;
    } else if (error->code == ERROR_INVALID) {
        error_prefix(error, "%s: ", files_name(files));
    } else if (files->files_given == 0 && files->input.member) {
        error_set(error, "%s: no file in it matches the member \"%s\"", files->input.path,
                  files->input.member);
    } else if (files->files_given == 0) {
        error_set(error, "%s: it is empty: there are no files in it", files->input.path);
    }
    return stream;
}

const char *files_name(const Files *files) {
    return buffer_text(&files->name);
}

bool files_is_pdf(const Files *files) {
    return files->is_pdf;
}

void files_free(Files *files) {
    if (!files) {
        return;
    }
    while (files->depth > 0) {
        pop(files);
    }
    buffer_free(&files->name);
    arena_free(&files->arena);
    free(files);
}
