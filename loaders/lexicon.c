#include "loaders/lexicon.h"

#include <math.h>

#include "base/strings.h"
#include "loaders/records/format_option.h"
#include "loaders/records/number.h"
#include "loaders/records/table.h"

#define MOST_FREQUENCY 1e15

static const char FORM_NAMES[] = "form word token forma parola";
static const char LEMMA_NAMES[] = "lemma";
static const char TAG_NAMES[] = "tag pos upos categoria";
static const char FREQUENCY_NAMES[] = "frequency freq count frequenza occorrenze";
static const char EXPECTED[] = "a lexicon's rows are form, lemma and tag, or form and frequency";

/* All but `form` and `width` may be NOT_IN_ROW. */
typedef struct {
    size_t form, lemma, tag, frequency, width;
} Columns;

/* Frequency lists separate their cells with spaces, and so do a few rows of Morph-it!. */
static Row split_lone_cell(Row row, Arena *arena, Error *error) {
    if (row.cells.count == 1) {
        row.cells = text_split(arena, row.cells.items[0], " \t", error);
    }
    return row;
}

static bool read_header(const Row *row, Columns *columns) {
    *columns = (Columns){row_find(row, FORM_NAMES), row_find(row, LEMMA_NAMES),
                         row_find(row, TAG_NAMES), row_find(row, FREQUENCY_NAMES), row_width(row)};
    if (columns->lemma == NOT_IN_ROW || columns->tag == NOT_IN_ROW) {
        columns->lemma = columns->tag = NOT_IN_ROW;
    }
    return columns->form != NOT_IN_ROW &&
           (columns->tag != NOT_IN_ROW || columns->frequency != NOT_IN_ROW);
}

static bool is_numeric_column(const Table *table, size_t column) {
    size_t numbers = 0;
    for (size_t i = table->next_row; i < table->first_rows.count; i++) {
        numbers += looks_like_number(row_cell(&table->first_rows.items[i], column));
    }
    return numbers * 2 > table->first_rows.count - table->next_row;
}

static Columns guess_columns(Table *table, Error *error) {
    const Row *first = &table->first_rows.items[table->next_row];
    size_t width = row_width(first);
    bool has_tags = !is_numeric_column(table, 1) && !is_numeric_column(table, 2);
    if (width == 2 && (is_numeric_column(table, 0) || is_numeric_column(table, 1))) {
        size_t frequency = is_numeric_column(table, 1); /* `uniq -c` puts it first */
        return (Columns){1 - frequency, NOT_IN_ROW, NOT_IN_ROW, frequency, width};
    }
    if (has_tags && (width == 3 || (width == 4 && is_numeric_column(table, 3)))) {
        return (Columns){0, 1, 2, width == 4 ? 3 : NOT_IN_ROW, width};
    }
    table->file->line = first->line;
    error_set(error, "%s; in any other order they need a header with those names", EXPECTED);
    return (Columns){0};
}

static Columns find_columns(Table *table, Error *error) {
    table->next_row = table_first_wide_row(table);
    for (size_t i = 0; i < table->first_rows.count; i++) {
        Row *row = &table->first_rows.items[i];
        *row = split_lone_cell(*row, &table->file->arena, error);
    }
    Columns columns = {0};
    for (size_t i = 0; i < table->first_rows.count; i++) {
        if (read_header(&table->first_rows.items[i], &columns)) {
            table->next_row = i + 1;
            return columns;
        }
    }
    return guess_columns(table, error);
}

static int64_t read_frequency(const char *text, Error *error) {
    double frequency = read_amount(text, "frequency", true, error);
    if (frequency != floor(frequency) || frequency > MOST_FREQUENCY) {
        error_set(error, "the frequency must be a whole number up to 10^15, not \"%s\"", text);
        return 0;
    }
    return (int64_t)frequency;
}

static void take_row(const Row *row, Columns columns, const LexiconSink *sink, Error *error) {
    LexiconRow entry = {.form = row_cell(row, columns.form)};
    const char *frequency = row_cell(row, columns.frequency);
    if (columns.tag != NOT_IN_ROW) {
        entry.lemma = row_cell(row, columns.lemma);
        entry.tag = row_cell(row, columns.tag);
    }
    row_require(row, columns.width, error);
    if (row_width(row) > columns.width) {
        error_set(error, "the row has %zu cells, not %zu", row_width(row), columns.width);
    } else if (!*entry.form || (entry.tag ? !*entry.lemma || !*entry.tag : !*frequency)) {
        error_set(error, "%sa cell is empty: %s", row->is_cut ? "the file is truncated, or " : "",
                  EXPECTED);
    } else if (*frequency) {
        entry.frequency = read_frequency(frequency, error);
    }
    if (!failed(error)) {
        sink->row(sink->context, &entry, error);
    }
}

static size_t read_rows(Table *table, const LexiconSink *sink, Error *error) {
    Columns columns = find_columns(table, error);
    Arena arena = {0};
    size_t count = 0;
    for (Row row = {0}; table_next(table, &row, error); count++) {
        row = split_lone_cell(row, &arena, error);
        take_row(&row, columns, sink, error);
        arena_reset(&arena);
    }
    arena_free(&arena);
    return count;
}

static void read_file(TextFile *file, void *context, Error *error) {
    Table table = table_open(file, dialect_of_table(file), error);
    if (failed(error) || table.first_rows.count == 0 || read_rows(&table, context, error) == 0) {
        error_set(error, "the file is empty: it has no rows");
    }
    table_close(&table);
}

void lexicon_read(const Input *input, const LexiconSink *sink, Error *error) {
    LexiconSink copy = *sink;
    format_check(input, "lines csv tsv", error);
    read_each_file(input, read_file, &copy, error);
}
