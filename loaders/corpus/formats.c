#include "loaders/corpus/formats.h"

#include <string.h>

#include "loaders/io/ascii.h"

typedef struct {
    const TextFormat *formats, *named;
    size_t format_count;
    CorpusWriter writer;
} Reading;

static const TextFormat *find_named(const Reading *reading, const char *name, Error *error) {
    Buffer known = {0};
    const TextFormat *found = NULL;
    for (size_t i = 0; i < reading->format_count; i++) {
        buffer_format(&known, error, "%s%s", i ? ", " : "", reading->formats[i].name);
        found = ascii_equal(name, reading->formats[i].name) ? &reading->formats[i] : found;
    }
    if (!found) {
        error_set(error, "unknown format \"%s\"; the formats are %s", name, buffer_text(&known));
    }
    buffer_free(&known);
    return found;
}

static const TextFormat *detect(const Reading *reading, const TextFile *file) {
    const TextFormat *format = reading->formats;
    const TextFormat *last = format + reading->format_count - 1;
    while (format < last && !(format->detect && format->detect(file))) {
        format++;
    }
    return format;
}

static void read_file(TextFile *file, void *context, Error *error) {
    Reading *reading = context;
    const TextFormat *format = reading->named ? reading->named : detect(reading, file);
    size_t documents_before = reading->writer.documents;
    writer_start_document(&reading->writer, file->name, strlen(file->name), error);
    format->read(file, &reading->writer, error);
    writer_end_document(&reading->writer, error);
    if (reading->writer.documents == documents_before && !failed(error)) {
        file->line = 0;
        error_set(error, "the file is empty: read as %s, it has no text", format->name);
    }
}

void read_in_formats(const Input *input, const TextFormat *formats, size_t format_count,
                     const CorpusSink *sink, Error *error) {
    Reading reading = {.formats = formats, .format_count = format_count, .writer.sink = sink};
    if (input->format) {
        reading.named = find_named(&reading, input->format, error);
    }
    read_each_file(input, read_file, &reading, error);
    writer_free(&reading.writer);
}

void read_plain_text(TextFile *file, CorpusWriter *writer, Error *error) {
    const char *block = NULL;
    for (size_t length; (length = text_file_block(file, &block, error));) {
        writer_add_prose(writer, block, length, error);
    }
}
