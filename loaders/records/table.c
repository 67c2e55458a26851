#include "loaders/records/table.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"

enum { FIRST_ROW_COUNT = 20, MOST_CELLS = 10000 };

static const char OPENING_CURL[] = "“";
static const char CLOSING_CURL[] = "”";

static const char *skip_padding(const Table *table, const char *text) {
    return text + strspn(text, table->dialect.delimiter == '\t' ? " " : " \t");
}

static bool ends_cell(const Table *table, const char *text) {
    return !*text || *text == table->dialect.delimiter;
}

/* The quote that closes a quoted cell, passing doubled ones; NULL if this line has none. */
static const char *closing_quote(const char *text) {
    while ((text = strchr(text, '"')) && text[1] == '"') {
        text += 2;
    }
    return text;
}

/* A title may start with a quotation mark, and TSV is often written with no quoting at all. */
static bool is_quoted(const Table *table, const char *text) {
    if (!table->dialect.has_quotes || *text != '"') {
        return false;
    }
    const char *quote = closing_quote(text + 1);
    if (table->dialect.delimiter == '\t' && (!quote || quote > text + strcspn(text, "\t"))) {
        return false;
    }
    return !quote || ends_cell(table, skip_padding(table, quote + 1));
}

static void add_unescaped(Buffer *cell, const char *text, const char *end, Error *error) {
    while (text < end) {
        const char *quote = memchr(text, '"', (size_t)(end - text));
        buffer_add(cell, text, (size_t)((quote ? quote + 1 : end) - text), error);
        text = quote ? quote + 2 : end;
    }
}

/* Reads on over line ends from just after an opening quote. Returns the rest of the last line. */
static const char *read_quoted(Table *table, const char *text, Error *error) {
    int64_t first_line = table->file->line;
    const char *quote = NULL;
    while (text && !(quote = closing_quote(text)) && table->cell.count <= RECORD_MOST_BYTES) {
        add_unescaped(&table->cell, text, text + strlen(text), error);
        buffer_add_char(&table->cell, '\n', error);
        text = text_file_line(table->file, error);
    }
    if (!quote || !ends_cell(table, skip_padding(table, quote + 1))) {
        table->file->line = first_line;
        error_set(error, "a quoted cell is never closed: the file is truncated or has a stray \"");
        return "";
    }
    add_unescaped(&table->cell, text, quote, error);
    return skip_padding(table, quote + 1);
}

/* A word processor curls the quotes round a cell. Returns the closing one of such a cell, or NULL.
 */
static const char *closing_curly_quote(const Table *table, const char *text) {
    const char *quote = table->dialect.has_quotes && text_starts_with(text, OPENING_CURL)
                            ? strstr(text, CLOSING_CURL)
                            : NULL;
    return quote && ends_cell(table, skip_padding(table, quote + strlen(CLOSING_CURL))) ? quote
                                                                                        : NULL;
}

/* Returns the delimiter or line end after the cell. */
static const char *read_cell(Table *table, const char *text, Error *error) {
    buffer_truncate(&table->cell, 0);
    text = skip_padding(table, text);
    if (is_quoted(table, text)) {
        return read_quoted(table, text + 1, error);
    }
    const char *curl = closing_curly_quote(table, text);
    if (curl) {
        text += strlen(OPENING_CURL);
        buffer_add(&table->cell, text, (size_t)(curl - text), error);
        return skip_padding(table, curl + strlen(CLOSING_CURL));
    }
    size_t length = strcspn(text, (const char[]){table->dialect.delimiter, '\0'});
    buffer_add(&table->cell, text, length, error);
    return text + length;
}

static Row split_row(Table *table, const char *text, Error *error) {
    Arena *arena = &table->row_arena;
    Row row = {.line = table->file->line};
    arena_reset(arena);
    do {
        text = read_cell(table, text, error);
        const char *cell = table->cell.count ? trim_spaces(table->cell.items) : "";
        cell = arena_text(arena, cell, error);
        ARENA_PUSH(arena, &row.cells, error, cell);
        if (row.cells.count > MOST_CELLS) {
            error_set(error, "the row has more than %d cells", MOST_CELLS);
        }
    } while (*text++ && !failed(error));
    row.is_cut = table->file->line_is_cut;
    return row;
}

/* A table that was copied out of Markdown often comes with its code fence. */
static bool is_fence(const char *line) {
    return text_starts_with(line, "```") && !strchr(line, ' ');
}

static bool read_row(Table *table, Row *row, Error *error) {
    for (const char *line; (line = text_file_line(table->file, error));) {
        if (!is_fence(line) && (table->first_rows.count > 0 || !is_table_preamble(line))) {
            *row = split_row(table, line, error);
            if (row_width(row) > 0) {
                return !failed(error);
            }
        }
    }
    return false;
}

static Row copy_row(const Row *row, Arena *arena, Error *error) {
    Row copy = {.line = row->line, .is_cut = row->is_cut};
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = arena_text(arena, row->cells.items[i], error);
        ARENA_PUSH(arena, &copy.cells, error, cell);
    }
    return copy;
}

Table table_open(TextFile *file, Dialect dialect, Error *error) {
    Table table = {.file = file, .dialect = dialect};
    Row row = {0};
    while (table.first_rows.count < FIRST_ROW_COUNT && read_row(&table, &row, error)) {
        row = copy_row(&row, &file->arena, error);
        ARENA_PUSH(&file->arena, &table.first_rows, error, row);
    }
    if (!failed(error)) {
        file->line = 0;
    }
    return table;
}

bool table_next(Table *table, Row *row, Error *error) {
    if (failed(error)) {
        return false;
    }
    if (table->next_row < table->first_rows.count) {
        *row = table->first_rows.items[table->next_row++];
    } else if (!read_row(table, row, error)) {
        return false;
    }
    table->file->line = row->line;
    return true;
}

size_t table_first_wide_row(const Table *table) {
    for (size_t i = 0; i < table->first_rows.count; i++) {
        if (row_width(&table->first_rows.items[i]) > 1) {
            return i;
        }
    }
    return 0;
}

void table_close(Table *table) {
    arena_free(&table->row_arena);
    buffer_free(&table->cell);
}

const char *row_cell(const Row *row, size_t column) {
    return column < row->cells.count ? row->cells.items[column] : "";
}

size_t row_width(const Row *row) {
    size_t width = row->cells.count;
    while (width > 0 && !*row->cells.items[width - 1]) {
        width--;
    }
    return width;
}

size_t row_find(const Row *row, const char *names) {
    for (size_t i = 0; i < row->cells.count; i++) {
        if (ascii_is_among(row->cells.items[i], strlen(row->cells.items[i]), names)) {
            return i;
        }
    }
    return NOT_IN_ROW;
}

bool row_require(const Row *row, size_t least, Error *error) {
    if (row->cells.count < least) {
        error_set(error, "%sthe row has %zu of %zu cells",
                  row->is_cut ? "the file is truncated: " : "", row->cells.count, least);
    }
    return !failed(error);
}
