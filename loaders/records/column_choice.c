#include "loaders/records/column_choice.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/records/names.h"
#include "loaders/records/number.h"

static const char WEIGHT_NAMES[] = "weight peso";
static const char OTHER_NAMES[] = "word headword definition answer clue solution content "
                                  "definizione soluzione contenuto id";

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

/* Names such as `voce` and `corpo` could be entries too, so it takes two of them. */
static bool has_rarer_names(const Row *row, EntryKind kind) {
    size_t names = 0;
    for (size_t i = 0; i < row->cells.count; i++) {
        const char *cell = row->cells.items[i];
        if (is_qualified_text_name(cell, kind) && !strchr(cell, ' ')) {
            return true;
        }
        names += text_name_rank(cell, kind) != NAME_UNFIT || is_headword_name(cell);
    }
    return names > 1;
}

static bool has_header_name(const Row *row, EntryKind kind) {
    return row_find(row, TEXT_COLUMN_NAMES) != NOT_IN_ROW ||
           row_find(row, WEIGHT_NAMES) != NOT_IN_ROW ||
           (row->cells.count > 1 &&
            (row_find(row, OTHER_NAMES) != NOT_IN_ROW || has_rarer_names(row, kind)));
}

static bool is_header(const Table *table, size_t index, EntryKind kind) {
    if (index >= table->first_rows.count || has_number(&table->first_rows.items[index])) {
        return false;
    }
    const Row *row = &table->first_rows.items[index];
    for (size_t column = 0; row->cells.count > 1 && column < row->cells.count; column++) {
        if (heads_numbers(table, index, column)) {
            return true;
        }
    }
    return index == table_first_wide_row(table) && has_header_name(row, kind);
}

/* With no name to look for, the header is the first row after any title, or the second where the
 * first groups the columns. A file of plain lines has none. */
static size_t guess_header(const Table *table, EntryKind kind) {
    size_t first = table_first_wide_row(table);
    if (!table->dialect.has_quotes || has_number(&table->first_rows.items[first])) {
        return NOT_IN_ROW;
    }
    if (is_header(table, first, kind)) {
        return first;
    }
    return is_header(table, first + 1, kind) ? first + 1 : NOT_IN_ROW;
}

static void report_missing(const Table *table, const Row *row, const char *name, Error *error) {
    error_set(error, "there is no column \"%s\"; the table starts with: %s", name,
              text_join(&table->file->arena, row->cells, ", ", error));
}

static size_t find_header(const Table *table, EntryKind kind, Error *error) {
    const Input *input = &table->file->input;
    const char *name = is_name(input->column) ? input->column : input->weight_column;
    name = is_name(name) ? name : input->headword_column;
    if (!is_name(name)) {
        return guess_header(table, kind);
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

static const char *name_of(const Columns *columns, size_t column) {
    return columns->has_header ? row_cell(columns->first, column) : "";
}

/* Whether at least half of its first cells are words, and not ids, counts or dates. */
static bool holds_text(const Table *table, const Columns *columns, size_t column) {
    size_t filled = 0;
    size_t texts = 0;
    for (size_t i = table->next_row; i < table->first_rows.count; i++) {
        const char *cell = row_cell(&table->first_rows.items[i], column);
        filled += *cell != '\0';
        texts += may_be_text(cell);
    }
    return texts > 0 && texts * 2 >= filled && may_name_text(name_of(columns, column));
}

/* The first from `start` on that holds text and has no part yet, or NOT_IN_ROW. */
static size_t free_text_column(const Table *table, const Columns *columns, size_t start) {
    for (size_t i = start; i < columns->first->cells.count; i++) {
        if (i != columns->text && i != columns->headword && holds_text(table, columns, i)) {
            return i;
        }
    }
    return NOT_IN_ROW;
}

/* Only the best names are believed whatever stands below them: a `sentence` may be a number. */
static size_t column_named_as_text(const Table *table, const Columns *columns, EntryKind kind) {
    size_t best = NOT_IN_ROW;
    size_t best_rank = NAME_UNFIT;
    for (size_t i = 0; i < columns->first->cells.count; i++) {
        const char *name = name_of(columns, i);
        size_t rank = text_name_rank(name, kind);
        rank = rank == NAME_UNFIT && is_qualified_text_name(name, kind) ? NAME_UNFIT - 1 : rank;
        if (rank < best_rank && (rank == 0 || holds_text(table, columns, i))) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

static size_t column_named_as_headword(const Columns *columns) {
    for (size_t i = 0; i < columns->first->cells.count; i++) {
        if (i != columns->text && is_headword_name(name_of(columns, i))) {
            return i;
        }
    }
    return NOT_IN_ROW;
}

static void report_doubt(const Table *table, const Columns *columns, const char *part,
                         const char *option, Error *error) {
    table->file->line = columns->first->line;
    error_set(error,
              "several columns could hold the %s; give its name or number with the option %s; "
              "the table starts with: %s",
              part, option, text_join(&table->file->arena, columns->first->cells, ", ", error));
}

/* A list's entries usually come first, while running text follows its author and title. */
static size_t guess_text(const Table *table, const Columns *columns, EntryKind kind, Error *error) {
    size_t first = free_text_column(table, columns, 0);
    if (first == NOT_IN_ROW) {
        return 0;
    }
    bool needs_certainty = kind == ENTRY_PARAGRAPH || columns->headword != NOT_IN_ROW;
    if (needs_certainty && free_text_column(table, columns, first + 1) != NOT_IN_ROW) {
        report_doubt(table, columns, "text", "column", error);
    }
    return first;
}

static size_t bytes_in_column(const Table *table, size_t column) {
    size_t bytes = 0;
    for (size_t i = table->next_row; i < table->first_rows.count; i++) {
        bytes += strlen(row_cell(&table->first_rows.items[i], column));
    }
    return bytes;
}

/* Of two columns without names, the headwords are the shorter: crosswords put them second. */
static void guess_headword(const Table *table, Columns *columns, Error *error) {
    const Row *first = &table->first_rows.items[table->next_row];
    size_t other = free_text_column(table, columns, 0);
    if (other == NOT_IN_ROW || is_whole_definition(row_cell(first, columns->text))) {
        return;
    }
    if (free_text_column(table, columns, other + 1) != NOT_IN_ROW) {
        report_doubt(table, columns, "headword", "headword_column", error);
    }
    columns->headword = other;
    if (!table->file->input.column &&
        bytes_in_column(table, columns->text) <= bytes_in_column(table, other)) {
        columns->headword = columns->text;
        columns->text = other;
    }
}

Columns choose_columns(Table *table, EntryKind kind, Error *error) {
    const Input *input = &table->file->input;
    size_t header = find_header(table, kind, error);
    bool has_header = header != NOT_IN_ROW;
    const Row *first = &table->first_rows.items[has_header ? header : 0];
    Columns columns = {NOT_IN_ROW, NOT_IN_ROW, NOT_IN_ROW, first, has_header};
    table->next_row = has_header ? header + 1 : 0;
    columns.text = input->column ? chosen_column(table, first, input->column, error)
                                 : column_named_as_text(table, &columns, kind);
    if (input->headword_column) {
        columns.headword = chosen_column(table, first, input->headword_column, error);
    } else if (kind == ENTRY_DEFINITION) {
        columns.headword = column_named_as_headword(&columns);
    }
    if (columns.text == NOT_IN_ROW) {
        columns.text = guess_text(table, &columns, kind, error);
    }
    if (columns.headword == columns.text) {
        columns.headword = NOT_IN_ROW;
    } else if (kind == ENTRY_DEFINITION && columns.headword == NOT_IN_ROW && !has_header) {
        guess_headword(table, &columns, error);
    }
    if (input->weight_column) {
        columns.weight = chosen_column(table, first, input->weight_column, error);
    } else if (has_header && row_find(first, WEIGHT_NAMES) != columns.text) {
        columns.weight = row_find(first, WEIGHT_NAMES);
    }
    return columns;
}
