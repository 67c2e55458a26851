/* Games in CSV or TSV: under a header that names the columns, or as five clues and a solution. */
#include <string.h>

#include "loaders/games/builder.h"
#include "loaders/records/table.h"

enum { USUAL_CLUES = 5 };

typedef VECTOR(Field) Fields;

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

static Fields usual_fields(Table *table, Error *error) {
    const Row *first = &table->first_rows.items[0];
    Fields fields = {0};
    if (row_width(first) != USUAL_CLUES + 1) {
        table->file->line = first->line;
        error_set(error,
                  "these are not games: expected XML, JSON, rows of five clues and a "
                  "solution, or a header such as clue1, clue2, clue3, clue4, clue5, solution");
    }
    if (field_named(row_cell(first, USUAL_CLUES)) == FIELD_SOLUTION &&
        strchr(row_cell(first, 0), '1')) {
        table->next_row = 1; /* a header that has its own word for a clue */
    }
    for (size_t i = 0; i <= USUAL_CLUES; i++) {
        ARENA_PUSH(&table->file->arena, &fields, error,
                   i < USUAL_CLUES ? FIELD_CLUE : FIELD_SOLUTION);
    }
    return fields;
}

static Fields find_fields(Table *table, Error *error) {
    for (size_t i = 0; i < table->first_rows.count; i++) {
        const Row *row = &table->first_rows.items[i];
        if (is_header(row)) {
            Fields fields = {0};
            for (size_t column = 0; column < row_width(row); column++) {
                ARENA_PUSH(&table->file->arena, &fields, error, field_named(row_cell(row, column)));
            }
            table->next_row = i + 1;
            return fields;
        }
    }
    return usual_fields(table, error);
}

/* An export of the table ghigliottina_games has its clues as a JSON array. */
static void take_cell(const TextFile *file, Field field, const char *cell, GameBuilder *builder,
                      Error *error) {
    if (field != FIELD_CLUES || *cell != '[') {
        builder_set(builder, field, cell, error);
        return;
    }
    const JsonParser *parser = &file->input.json;
    const JsonValue *clues = parser->parse(parser->context, cell, &builder->arena, error);
    if (clues) {
        builder_set_json(builder, field, clues, error);
    } else {
        error_set(error, "the clues are malformed JSON");
    }
}

/* The cells that a row may leave out at its end are those that a game can do without. */
static size_t least_cells(Fields fields) {
    size_t least = fields.count;
    while (least > 0 &&
           (fields.items[least - 1] == FIELD_KIND || fields.items[least - 1] == FIELD_OTHER)) {
        least--;
    }
    return least;
}

static void read_rows(Table *table, GameBuilder *builder, Error *error) {
    Fields fields = find_fields(table, error);
    Row row = {0};
    while (table_next(table, &row, error) &&
           row_require(&row, row.is_cut ? fields.count : least_cells(fields), error)) {
        if (row_width(&row) > fields.count) {
            error_set(error, "the row has %zu cells, not %zu", row_width(&row), fields.count);
        }
        for (size_t i = 0; i < fields.count && !failed(error); i++) {
            take_cell(table->file, fields.items[i], row_cell(&row, i), builder, error);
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
