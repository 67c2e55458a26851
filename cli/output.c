#include "cli/output.h"

#include <errno.h>
#include <unicode/utf8.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/utf8.h"
#include "cli/paths.h"
#include "cli/terminal.h"

enum { WIDEST_PROSE = 100, COLUMN_GAP = 2 };

/* A file's text must not steer the terminal. Styles pass, since ours are in it by now. */
static const char *without_controls(App *app, const char *text) {
    Buffer shown = {0};
    for (const char *c = text; *c; c++) {
        bool is_style = text_starts_with(c, "\033[") && c[2 + strspn(c + 2, "0123456789;")] == 'm';
        if ((unsigned char)*c < ' ' && *c != '\n' && *c != '\t' && !is_style) {
            buffer_add_text(&shown, "\uFFFD", &app->error);
        } else {
            buffer_add_char(&shown, *c, &app->error);
        }
    }
    return buffer_finish(&shown, &app->arena, &app->error);
}

void print_line(App *app, FILE *stream, const char *text) {
    if (failed(&app->error) || !text) {
        return;
    }
    progress_clear();
    text = isatty(fileno(stream)) ? without_controls(app, text) : text;
    size_t length = strlen(text);
    int written = fprintf(stream, length > 0 && text[length - 1] == '\n' ? "%s" : "%s\n", text);
    if ((written < 0 || fflush(stream) != 0) && stream == stdout) {
        error_set(&app->error, "cannot write the output: %s", strerror(errno));
    }
}

/* JSON must be UTF-8, which a file's name need not be. */
static void print_as_utf8(App *app, const char *text) {
    const uint8_t *bytes = (const uint8_t *)text;
    Buffer valid = {0};
    for (int32_t at = 0, length = text ? (int32_t)strlen(text) : 0; at < length;) {
        int32_t start = at;
        UChar32 character = 0;
        U8_NEXT(bytes, at, length, character);
        if (character < 0) {
            buffer_add_text(&valid, "\uFFFD", &app->error);
        } else {
            buffer_add(&valid, text + start, (size_t)(at - start), &app->error);
        }
    }
    print_line(app, stdout, text ? buffer_text(&valid) : NULL);
    buffer_free(&valid);
}

/* In characters, without those of a style. */
static size_t shown_width(const char *text, size_t length) {
    size_t width = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] == '\033') {
            i += strcspn(text + i, "m");
        } else {
            width += !utf8_is_continuation(text[i]);
        }
    }
    return width;
}

/* 0 where lines are not folded. */
static size_t prose_width(FILE *stream) {
    size_t width = terminal_width(stream);
    return width > WIDEST_PROSE ? WIDEST_PROSE : width;
}

static void print_prose(App *app, FILE *stream, const char *pattern, va_list arguments) {
    Buffer text = {0};
    buffer_format_list(&text, &app->error, pattern, arguments);
    size_t width = prose_width(stream);
    size_t line_start = 0;
    for (size_t i = 0; width > 0 && i < text.count; i++) {
        if (text.items[i] == ' ') {
            size_t word_end = i + 1 + strcspn(text.items + i + 1, " \n");
            if (shown_width(text.items + line_start, word_end - line_start) >= width) {
                text.items[i] = '\n';
            }
        }
        line_start = text.items[i] == '\n' ? i + 1 : line_start;
    }
    print_line(app, stream, buffer_text(&text));
    buffer_free(&text);
}

void say(App *app, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    print_prose(app, app->talk, pattern, arguments);
    va_end(arguments);
}

void note(App *app, const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    print_prose(app, stderr, pattern, arguments);
    va_end(arguments);
}

static void print_trimmed(App *app, FILE *stream, Buffer *line) {
    while (line->count > 0 && line->items[line->count - 1] == ' ') {
        buffer_truncate(line, line->count - 1);
    }
    print_line(app, stream, buffer_text(line));
    buffer_free(line);
}

void say_list(App *app, const char *lead, Texts items, const char *separator) {
    size_t width = prose_width(app->talk);
    Buffer line = {0};
    buffer_add_text(&line, lead, &app->error);
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i];
        size_t used = shown_width(buffer_text(&line), line.count);
        if (width > 0 && used > 0 && used + shown_width(item, strlen(item)) + 1 >= width) {
            print_trimmed(app, app->talk, &line);
        }
        buffer_format(&line, &app->error, "%s%s", item, i + 1 < items.count ? separator : "");
    }
    print_trimmed(app, app->talk, &line);
}

void print_findings(App *app, FILE *stream, Rows findings) {
    for (size_t row = 0; row < findings.count; row++) {
        const char *severity = cell_text(findings, row, 1);
        bool is_remark = text_equal(severity, "note") || text_equal(severity, "assumed");
        const char *style = is_remark ? "1;36" : text_equal(severity, "warning") ? "1;35" : "1;31";
        print_line(app, stream,
                   format(app, "%s: %s: %s", styled(app, stream, "1", cell_text(findings, row, 0)),
                          styled(app, stream, style, severity), cell_text(findings, row, 2)));
    }
}

typedef struct {
    size_t width;
    bool is_numeric;
} Column;

static void print_cells(App *app, FILE *stream, const Cell *cells, const Column *columns,
                        size_t count) {
    Buffer line = {0};
    for (size_t i = 0; i < count; i++) {
        const char *text = cells[i].text ? cells[i].text : "";
        int padding = (int)(columns[i].width - shown_width(text, strlen(text)));
        int before = columns[i].is_numeric ? padding : 0;
        buffer_format(&line, &app->error, "%*s%s%*s", before, "", text,
                      padding - before + COLUMN_GAP, "");
    }
    print_trimmed(app, stream, &line);
}

/* NULL if there are none. */
static Column *measure_columns(App *app, Rows rows) {
    size_t count = rows.columns.count;
    Column *columns = count ? arena_new(&app->arena, count, sizeof *columns, &app->error) : NULL;
    for (size_t i = 0; columns && i < rows.cells.count; i++) {
        const char *text = cell_text(rows, i / count, i % count);
        size_t width = shown_width(text, strlen(text));
        Column *column = &columns[i % count];
        column->width = width > column->width ? width : column->width;
        column->is_numeric |= rows.cells.items[i].is_number;
    }
    return columns;
}

void print_columns(App *app, FILE *stream, Rows rows) {
    const Column *columns = measure_columns(app, rows);
    for (size_t i = 0; columns && i < rows.cells.count; i += rows.columns.count) {
        print_cells(app, stream, rows.cells.items + i, columns, rows.columns.count);
    }
}

size_t columns_width(App *app, Rows rows) {
    const Column *columns = measure_columns(app, rows);
    size_t width = 0;
    for (size_t i = 0; columns && i < rows.columns.count; i++) {
        width += columns[i].width + (i ? COLUMN_GAP : 0);
    }
    return width;
}

void add_cell(App *app, Rows *table, const char *text, bool to_the_right) {
    ARENA_PUSH(&app->arena, &table->cells, &app->error, (Cell){text, to_the_right});
}

static const char *rows_as_json(App *app, Rows rows) {
    Buffer json = {0};
    buffer_add_char(&json, '[', &app->error);
    for (size_t i = 0; i < rows.cells.count; i++) {
        size_t column = i % rows.columns.count;
        Cell cell = rows.cells.items[i];
        buffer_add_text(&json, column ? "," : i ? "},\n{" : "{", &app->error);
        buffer_format(&json, &app->error, "\"%s\":", rows.columns.items[column]);
        if (cell.text && !cell.is_number) {
            buffer_add_json(&json, cell.text, &app->error);
        } else {
            buffer_add_text(&json, cell.text ? cell.text : "null", &app->error);
        }
    }
    buffer_add_text(&json, rows.count ? "}]" : "]", &app->error);
    return buffer_finish(&json, &app->arena, &app->error);
}

/* Gives every fraction of a column as many decimals as its longest, so that the points line up. */
static void align_points(App *app, Rows rows, size_t column) {
    size_t step = rows.columns.count;
    size_t longest = 0;
    for (size_t i = column; i < rows.cells.count; i += step) {
        const char *point =
            rows.cells.items[i].is_number ? strchr(rows.cells.items[i].text, '.') : NULL;
        longest = point && strlen(point) > longest ? strlen(point) : longest;
    }
    for (size_t i = column; longest > 0 && i < rows.cells.count; i += step) {
        Cell *cell = &rows.cells.items[i];
        if (cell->is_number) {
            cell->text = format(app, "%.*f", (int)longest - 1, strtod(cell->text, NULL));
        }
    }
}

void print_rows(App *app, Rows rows) {
    if (wants_json(app)) {
        print_as_utf8(app, rows_as_json(app, rows));
        return;
    }
    Rows table = {.columns = rows.columns, .count = rows.count + 1};
    for (size_t i = 0; rows.count > 0 && i < rows.columns.count; i++) {
        add_cell(app, &table, styled(app, stdout, "1", rows.columns.items[i]), false);
        align_points(app, rows, i);
    }
    for (size_t i = 0; i < rows.cells.count; i++) {
        ARENA_PUSH(&app->arena, &table.cells, &app->error, rows.cells.items[i]);
    }
    print_columns(app, stdout, table);
}

void print_json(App *app, const char *script) {
    if (wants_json(app)) {
        print_as_utf8(app, sql_text(app, script));
    }
}

void print_document(App *app, const char *text) {
    const char *path = text_equal(get_text(app, "output"), "-") ? NULL : get_text(app, "output");
    if (is_same_file(path, get_text(app, "path"))) {
        usage_error(app, "writing to %s would destroy what was read; name another file", path);
    }
    if (failed(&app->error) || (!path && wants_json(app))) {
        return;
    }
    FILE *file = path ? fopen(path, "w") : stdout;
    if (file) {
        print_line(app, file, text);
    }
    if (path && (!file || (ferror(file) | fclose(file)))) {
        error_set(&app->error, "cannot write %s: %s", path, strerror(errno));
    }
}
