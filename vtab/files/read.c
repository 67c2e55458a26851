#include "vtab/files/read.h"

#include "loaders/io/text_file.h"
#include "loaders/prose.h"
#include "loaders/records/format_option.h"
#include "vtab/files/input.h"

/* read_text(path [, options]) = text */
void run_read_text(Call *call) {
    Options options = options_read(call, 1, INPUT_OPTIONS);
    Input input = input_from_call(call, 0, &options);
    Buffer text = {0};
    prose_read(&input, (size_t)sqlite3_limit(call->db, SQLITE_LIMIT_LENGTH, -1), &text,
               &call->error);
    call_result(call, value_slice(buffer_text(&text), text.count));
    buffer_free(&text);
}

static void release_file(void *file) {
    text_file_free(file);
}

/* One row at a time, so that a query with a LIMIT never meets a fault further on. */
static bool produce_line(Call *call, void *state) {
    TextFile *file = state;
    const char *line = text_file_line(file, &call->error);
    if (line) {
        call_row(call, VALUES(value_text(file->name), value_int(file->line), value_text(line)));
        return true;
    }
    text_file_locate(file, &call->error);
    return !failed(&call->error) && text_file_next(file, &call->error);
}

/* read_lines(path [, options]) → file, number, line */
void run_read_lines(Call *call) {
    Options options = options_read(call, 1, INPUT_OPTIONS);
    Input input = input_from_call(call, 0, &options);
    format_check(&input, "text lines", &call->error);
    TextFile *file = text_file_new(&input, &call->error);
    if (file && call_defer(call, release_file, file) && text_file_next(file, &call->error)) {
        call_stream(call, produce_line, file);
    }
}
