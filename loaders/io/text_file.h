/* The files of an input as decoded text, one after another: what every format reads from. */
#ifndef LUDOLEX_LOADERS_IO_TEXT_FILE_H
#define LUDOLEX_LOADERS_IO_TEXT_FILE_H

#include "loaders/io/decoder.h"
#include "loaders/io/files.h"

/* The most that is held at once: a line, a table's row or a JSON record. */
enum { RECORD_MOST_MB = 64, RECORD_MOST_BYTES = RECORD_MOST_MB << 20 };

typedef struct {
    Input input;
    const char *name;
    /* To tell formats apart: the first 64 KB or so, and the first few hundred lines of that. */
    const char *head;
    Texts sample;
    /* The line that an error will name, or 0. Reading sets it, and a format may set it again. */
    int64_t line;
    bool line_is_cut; /* the last line read had no line end */
    Arena arena;      /* for anything that may last until the next file */

    /* The rest belongs to text_file.c. */
    Files *files;
    Decoder *decoder;
    Buffer text;
    size_t taken;
    int64_t lines_taken, fault_line;
    bool has_more;
} TextFile;

/* Copies `input`, but not what it points to. NULL exactly when `error` is set. */
TextFile *text_file_new(const Input *input, Error *error);

/* Moves to the first or next file. False at the end or on an error, which then names the file. A
 * file with nothing but white space is an error. */
bool text_file_next(TextFile *file, Error *error);

/* The next line without its end, which the caller may change; valid until the next read. NULL at
 * the end of the file or on an error. */
char *text_file_line(TextFile *file, Error *error);

/* The next piece of any length, valid until the next read. It starts on `file->line` and ends
 * between two characters. 0 at the end of the file or on an error. */
size_t text_file_block(TextFile *file, const char **block, Error *error);

/* Puts the file and line before an error about its content. */
void text_file_locate(const TextFile *file, Error *error);

/* Accepts NULL. */
void text_file_free(TextFile *file);

/* All of the above for a reader that takes one whole file at a time. */
typedef void FileReader(TextFile *file, void *context, Error *error);
void read_each_file(const Input *input, FileReader *read, void *context, Error *error);

#endif
