#include "loaders/io/text_file.h"

#include <inttypes.h>
#include <string.h>

#include "loaders/io/ascii.h"

enum { SAMPLE_MOST_LINES = 300 };

TextFile *text_file_new(const Input *input, Error *error) {
    TextFile *file = memory_new(1, sizeof *file, error);
    if (!file) {
        return NULL;
    }
    file->input = *input;
    file->files = files_new(input, error);
    if (!file->files) {
        free(file);
        return NULL;
    }
    return file;
}

static const char *unread(const TextFile *file) {
    return buffer_text(&file->text) + file->taken;
}

static size_t unread_length(const TextFile *file) {
    return file->text.count - file->taken;
}

static int64_t count_line_ends(const char *text) {
    int64_t count = 0;
    for (; (text = strchr(text, '\n')); text++) {
        count++;
    }
    return count;
}

/* Drops what was read and decodes more. False if there was no more, or on an error. */
static bool fill(TextFile *file, Error *error) {
    if (!file->has_more || failed(error)) {
        return false;
    }
    if (file->taken > 0) {
        memmove(file->text.items, unread(file), unread_length(file));
        buffer_truncate(&file->text, unread_length(file));
        file->taken = 0;
    }
    file->has_more = decoder_read(file->decoder, &file->text, error);
    if (failed(error) && (file->lines_taken > 0 || file->text.count > 0)) {
        file->fault_line = file->lines_taken + count_line_ends(unread(file)) + 1;
    }
    return !failed(error);
}

static void take_sample(TextFile *file, Error *error) {
    file->head = arena_text(&file->arena, unread(file), error);
    for (const char *line = file->head; *line && file->sample.count < SAMPLE_MOST_LINES;) {
        size_t length = strcspn(line, "\n");
        if (!line[length] && file->has_more && file->sample.count > 0) {
            break; /* only the start of a line */
        }
        const char *copy = arena_slice(&file->arena, line, length, error);
        ARENA_PUSH(&file->arena, &file->sample, error, copy);
        line += length + (line[length] == '\n');
    }
}

static void forget_current(TextFile *file) {
    decoder_free(file->decoder);
    arena_reset(&file->arena);
    buffer_truncate(&file->text, 0);
    *file = (TextFile){
        .input = file->input, .arena = file->arena, .files = file->files, .text = file->text};
}

bool text_file_next(TextFile *file, Error *error) {
    forget_current(file);
    Stream *stream = files_next(file->files, error);
    if (!stream) {
        return false;
    }
    file->name = files_name(file->files);
    file->decoder =
        decoder_new(stream, files_is_pdf(file->files) ? "UTF-8" : file->input.encoding, error);
    file->has_more = true;
    while (file->text.count < STREAM_BLOCK_SIZE / 2 && fill(file, error)) {
    }
    if (!file->has_more && is_blank(unread(file))) {
        error_set(error, "the file is empty");
    }
    take_sample(file, error);
    text_file_locate(file, error);
    return !failed(error);
}

char *text_file_line(TextFile *file, Error *error) {
    size_t length = 0;
    do {
        length += strcspn(unread(file) + length, "\n");
        if (length > RECORD_MOST_BYTES) {
            file->line = file->lines_taken + 1;
            error_set(error, "the line is longer than %d MB", RECORD_MOST_MB);
        }
    } while (length == unread_length(file) && fill(file, error));
    if (failed(error) || unread_length(file) == 0) {
        return NULL;
    }
    char *line = file->text.items + file->taken;
    file->line_is_cut = length == unread_length(file);
    file->taken += length + !file->line_is_cut;
    file->line = ++file->lines_taken;
    line[length] = '\0';
    /* Files joined with `cat` keep their byte-order marks. */
    return strncmp(line, "\uFEFF", strlen("\uFEFF")) == 0 ? line + strlen("\uFEFF") : line;
}

size_t text_file_block(TextFile *file, const char **block, Error *error) {
    while (unread_length(file) == 0 && fill(file, error)) {
    }
    *block = unread(file);
    size_t length = unread_length(file);
    if (failed(error) || length == 0) {
        return 0;
    }
    file->line = file->lines_taken + 1;
    file->lines_taken += count_line_ends(*block);
    file->taken += length;
    return length;
}

void text_file_locate(const TextFile *file, Error *error) {
    int64_t line = file->fault_line ? file->fault_line : file->line;
    if (error->code == ERROR_INVALID && line > 0) {
        error_prefix(error, "%s:%" PRId64 ": ", file->name, line);
    } else if (error->code == ERROR_INVALID) {
        error_prefix(error, "%s: ", file->name);
    }
}

void text_file_free(TextFile *file) {
    if (file) {
        decoder_free(file->decoder);
        files_free(file->files);
        buffer_free(&file->text);
        arena_free(&file->arena);
        free(file);
    }
}

void read_each_file(const Input *input, FileReader *read, void *context, Error *error) {
    TextFile *file = text_file_new(input, error);
    while (file && text_file_next(file, error)) {
        read(file, context, error);
        text_file_locate(file, error);
    }
    text_file_free(file);
}
