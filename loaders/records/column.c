#include "loaders/records/column.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/records/number.h"
#include "loaders/records/table.h"

static const char WEIGHT_NAMES[] = "weight peso";
static const char OTHER_NAMES[] = "word definition answer clue solution definizione soluzione id";

typedef struct {
    size_t text, weight; /* the second may be NOT_IN_ROW */
    size_t width;        /* of the header or first row */
} Columns;

static bool is_name(const char *choice) {
    int64_t number = 0;
    return choice && !text_to_integer(choice, &number);
}

static size_t find_named(const Row *row, const char *name) {
    for (size_t i = 0; i < row->cells.count; i++) {
        if (ascii_equal(row->cells.items[i], name)) {
            return i;
        }
    }
    return NOT_IN_ROW;
}

/* A word above a column of numbers. */
static bool heads_numbers(const Table *table, size_t index, size_t column) {
    const char *cell = row_cell(&table->first_rows.items[index], column);
    size_t numbers = 0;
    for (size_t i = index + 1; i < table->first_rows.count; i++) {
        const char *below = row_cell(&table->first_rows.items[i], column);
        if (*below && !looks_like_number(below)) {
            return false;
        }
        numbers += *below != '\0';
    }
    return numbers > 0 && *cell && !strpbrk(cell, ASCII_DIGITS);
}

static bool has_number(const Row *row) {
    for (size_t column = 0; column < row->cells.count; column++) {
        if (looks_like_number(row->cells.items[column])) {
            return true;
        }
    }
    return false;
}

static bool has_header_name(const Row *row) {
    return row_find(row, TEXT_COLUMN_NAMES) != NOT_IN_ROW ||
           row_find(row, WEIGHT_NAMES) != NOT_IN_ROW ||
           (row->cells.count > 1 && row_find(row, OTHER_NAMES) != NOT_IN_ROW);
}

static bool is_header(const Table *table, size_t index) {
    if (index >= table->first_rows.count || has_number(&table->first_rows.items[index])) {
        return false;
    }
    const Row *row = &table->first_rows.items[index];
    for (size_t column = 0; row->cells.count > 1 && column < row->cells.count; column++) {
        if (heads_numbers(table, index, column)) {
            return true;
        }
    }
    return index == table_first_wide_row(table) && has_header_name(row);
}

/* With no name to look for, the header is the first row after any title, or the second where the
 * first groups the columns. A file of plain lines has none. */
static size_t guess_header(const Table *table) {
    size_t first = table_first_wide_row(table);
    if (!table->dialect.has_quotes || has_number(&table->first_rows.items[first])) {
        return NOT_IN_ROW;
    }
    if (is_header(table, first)) {
        return first;
    }
    return is_header(table, first + 1) ? first + 1 : NOT_IN_ROW;
}

static void report_missing(const Table *table, const Row *row, const char *name, Error *error) {
    error_set(error, "there is no column \"%s\"; the table starts with: %s", name,
              text_join(&table->file->arena, row->cells, ", ", error));
}

static size_t find_header(const Table *table, Error *error) {
    const Input *input = &table->file->input;
    const char *name = is_name(input->column) ? input->column : input->weight_column;
    if (!is_name(name)) {
        return guess_header(table);
    }
    for (size_t i = 0; i < table->first_rows.count; i++) {
        if (find_named(&table->first_rows.items[i], name) != NOT_IN_ROW) {
            return i;
        }
    }
    report_missing(table, &table->first_rows.items[0], name, error);
    return NOT_IN_ROW;
}

static size_t chosen_column(const Table *table, const Row *first, const char *choice,
                            Error *error) {
    int64_t number = 0;
    size_t column =
        text_to_integer(choice, &number) ? (size_t)number - 1 : find_named(first, choice);
    if (column >= first->cells.count) {
        report_missing(table, first, choice, error);
    }
    return column;
}

/* The first that is not an index or a count. */
static size_t first_text_column(const Table *table) {
    const Row *last = &table->first_rows.items[table->first_rows.count - 1];
    const Row *first = table->next_row < table->first_rows.count
                           ? &table->first_rows.items[table->next_row]
                           : last;
    for (size_t i = 0; i < first->cells.count; i++) {
        const char *cell = row_cell(first, i);
        bool is_numeric = looks_like_number(cell) && looks_like_number(row_cell(last, i));
        if (!is_numeric && (*cell || *row_cell(last, i))) {
            return i;
        }
    }
    return 0;
}

static Columns choose_columns(Table *table, Error *error) {
    const Input *input = &table->file->input;
    size_t header = find_header(table, error);
    bool has_header = header != NOT_IN_ROW;
    const Row *first = &table->first_rows.items[has_header ? header : 0];
    Columns columns = {NOT_IN_ROW, NOT_IN_ROW, first->cells.count};
    if (has_header) {
        table->next_row = header + 1;
        columns.text = row_find(first, TEXT_COLUMN_NAMES);
        columns.weight = row_find(first, WEIGHT_NAMES);
    }
    if (input->column) {
        columns.text = chosen_column(table, first, input->column, error);
    } else if (columns.text == NOT_IN_ROW) {
        columns.text = first_text_column(table);
    }
    if (input->weight_column) {
        columns.weight = chosen_column(table, first, input->weight_column, error);
    }
    if (columns.weight == columns.text && !input->weight_column) {
        columns.weight = NOT_IN_ROW;
    }
    return columns;
}

/* A cell too many shifts the others, unless tabs, which text never holds, are the delimiter. */
static bool check_width(const Table *table, const Row *row, Columns columns, Error *error) {
    if (table->dialect.delimiter != '\t' && row_width(row) > columns.width) {
        error_set(error,
                  "the row has %zu cells, not %zu: put quotes around a cell that holds "
                  "\"%c\", or give the option format \"lines\"",
                  row_width(row), columns.width, table->dialect.delimiter);
    }
    return row_require(row, row->is_cut ? columns.width : columns.text + 1, error);
}

static void read_rows(Table *table, const ListSink *sink, Error *error) {
    Columns columns = choose_columns(table, error);
    Row row = {0};
    while (table_next(table, &row, error) && check_width(table, &row, columns, error)) {
        const char *weight = row_cell(&row, columns.weight);
        ListEntry entry = {.text = row_cell(&row, columns.text), .has_weight = *weight != '\0'};
        if (entry.has_weight) {
            entry.weight = read_amount(weight, "weight", table->dialect.delimiter == ';', error);
        }
        if (*entry.text && !failed(error)) {
            sink->entry(sink->context, &entry, error);
        }
    }
}

void read_column(TextFile *file, Dialect dialect, const ListSink *sink, Error *error) {
    Table table = table_open(file, dialect, error);
    if (table.first_rows.count > 0 && !failed(error)) {
        read_rows(&table, sink, error);
    }
    table_close(&table);
}
