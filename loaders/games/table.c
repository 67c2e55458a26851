/* Games in CSV or TSV: under a header that names the columns, or as five clues and a solution. */
#include "loaders/records/table.h"
#include "base/strings.h"
#include "loaders/games/builder.h"

enum { USUAL_CLUES = 5 };

/* A lone `indizio` may be a clue in a game, so it takes a second known name to make a header. */
static bool is_header(const Row *row) {
    size_t clues = 0;
    size_t known = 0;
    for (size_t i = 0; i < row->cells.count; i++) {
        Field field = field_named(row->cells.items[i]);
        clues += field == FIELD_CLUE || field == FIELD_CLUES;
        known += field != FIELD_OTHER;
    }
    return clues > 0 && known > 1;
}

static Texts usual_names(Table *table, Error *error) {
    table->next_row = table_first_wide_row(table);
    const Row *first = &table->first_rows.items[table->next_row];
    if (row_width(first) != USUAL_CLUES + 1) {
        table->file->line = first->line;
        error_set(error,
                  "these are not games: expected XML, JSON, rows of five clues and a solution, "
                  "or a header such as clue1, clue2, clue3, clue4, clue5, solution");
    }
    if (field_named(row_cell(first, USUAL_CLUES)) == FIELD_SOLUTION &&
        strchr(row_cell(first, 0), '1')) {
        table->next_row++; /* a header that has its own word for a clue */
    }
    return text_split(&table->file->arena, "clue clue clue clue clue solution", " ", error);
}

static Texts column_names(Table *table, Error *error) {
    for (size_t i = 0; i < table->first_rows.count; i++) {
        const Row *row = &table->first_rows.items[i];
        if (is_header(row)) {
            table->next_row = i + 1;
            return (Texts){.items = row->cells.items, .count = row_width(row)};
        }
    }
    return usual_names(table, error);
}

/* An export of the table ghigliottina_games has its clues as a JSON array. */
static void take_cell(const TextFile *file, const char *name, const char *cell,
                      GameBuilder *builder, Error *error) {
    if (field_named(name) != FIELD_CLUES || *cell != '[') {
        builder_set(builder, name, cell, error);
        return;
    }
    const JsonParser *parser = &file->input.json;
    const JsonValue *clues = parser->parse(parser->context, cell, &builder->arena, error);
    if (clues) {
        builder_set_json(builder, name, clues, error);
    } else {
        error_set(error, "the clues are malformed JSON");
    }
}

/* The cells that a row may leave out at its end are those that a game can do without. */
static size_t least_cells(Texts names) {
    size_t least = 0;
    for (size_t i = 0; i < names.count; i++) {
        Field field = field_named(names.items[i]);
        least = field == FIELD_KIND || field == FIELD_OTHER ? least : i + 1;
    }
    return least;
}

static void read_rows(Table *table, GameBuilder *builder, Error *error) {
    Texts names = column_names(table, error);
    Row row = {0};
    while (table_next(table, &row, error) &&
           row_require(&row, row.is_cut ? names.count : least_cells(names), error)) {
        if (row_width(&row) > names.count) {
            error_set(error, "the row has %zu cells, not %zu", row_width(&row), names.count);
        }
        for (size_t i = 0; i < names.count && !failed(error); i++) {
            take_cell(table->file, names.items[i], row_cell(&row, i), builder, error);
        }
        builder_finish_game(builder, error);
    }
}

void read_table_games(TextFile *file, GameBuilder *builder, Error *error) {
    Table table = table_open(file, dialect_of_table(file), error);
    if (table.first_rows.count > 0 && !failed(error)) {
        read_rows(&table, builder, error);
    }
    table_close(&table);
}
