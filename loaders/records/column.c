#include "loaders/records/column.h"

#include "loaders/records/column_choice.h"
#include "loaders/records/number.h"

/* A cell too many shifts the others. Without a header, tabs may set off a note at a row's end. */
static bool is_too_wide(const Table *table, const Row *row, const Columns *columns) {
    return row_width(row) > columns->first->cells.count &&
           (table->dialect.delimiter != '\t' || columns->has_header);
}

/* Any cell may be the one that is missing, so only the first is sure to be in its place. */
static bool may_be_shifted(const Row *row, const Columns *columns) {
    bool needs_only_first =
        columns->text == 0 && columns->headword == NOT_IN_ROW && !*row_cell(row, columns->weight);
    return row->cells.count < row_width(columns->first) && !needs_only_first;
}

static bool check_width(const Table *table, const Row *row, const Columns *columns, Error *error) {
    size_t width = columns->first->cells.count;
    if (is_too_wide(table, row, columns) && table->dialect.delimiter == '\t') {
        error_set(error, "the row has %zu cells, not %zu: remove a tab, or name every column",
                  row_width(row), width);
    } else if (is_too_wide(table, row, columns)) {
        error_set(error,
                  "the row has %zu cells, not %zu: put quotes around a cell that holds "
                  "\"%c\", or give the option format \"lines\"",
                  row_width(row), width, table->dialect.delimiter);
    } else if (!row->is_cut && may_be_shifted(row, columns)) {
        error_set(error, "the row has %zu of %zu cells: add an empty cell where one is missing",
                  row->cells.count, row_width(columns->first));
    }
    return row_require(row, row->is_cut ? width : columns->text + 1, error);
}

/* One weight such as `7.25` shows that `7.125` has no thousands separator. */
static bool has_decimal_points(const Table *table, size_t column) {
    for (size_t i = table->next_row; i < table->first_rows.count; i++) {
        if (has_decimal_point(row_cell(&table->first_rows.items[i], column))) {
            return true;
        }
    }
    return false;
}

static void read_rows(Table *table, EntryKind kind, const ListSink *sink, Error *error) {
    Columns columns = choose_columns(table, kind, error);
    bool dots_may_group = !has_decimal_points(table, columns.weight);
    Row row = {0};
    while (table_next(table, &row, error) && check_width(table, &row, &columns, error)) {
        const char *weight = row_cell(&row, columns.weight);
        ListEntry entry = {.text = row_cell(&row, columns.text), .has_weight = *weight != '\0'};
        if (columns.headword != NOT_IN_ROW) {
            entry.headword = row_cell(&row, columns.headword);
        }
        if (entry.has_weight) {
            entry.weight = read_amount(weight, "weight", dots_may_group, error);
            dots_may_group = dots_may_group && !has_decimal_point(weight);
        }
        if (*entry.text && !failed(error)) {
            sink->entry(sink->context, &entry, error);
        }
    }
}

void read_column(TextFile *file, Dialect dialect, EntryKind kind, const ListSink *sink,
                 Error *error) {
    Table table = table_open(file, dialect, error);
    if (table.first_rows.count > 0 && !failed(error)) {
        read_rows(&table, kind, sink, error);
    }
    table_close(&table);
}
