/* Games in CSV or TSV: under a header that names the columns, or as five clues and a solution. */
#include "loaders/records/table.h"
#include "base/strings.h"
#include "loaders/games/builder.h"
#include "loaders/games/numbering.h"

enum { USUAL_CLUES = 5 };

/* Too common as clues to show that a row is a header. */
static const char LOOSE_SOLUTION_NAMES[] = "target word parola";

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

static bool names_field(Texts names, Field field) {
    for (size_t i = 0; i < names.count; i++) {
        if (field_named(names.items[i]) == field) {
            return true;
        }
    }
    return false;
}

/* Takes the row for the header. */
static Texts header_names(Table *table, size_t index) {
    Row *row = &table->first_rows.items[index];
    Texts names = {.items = row->cells.items, .count = row_width(row)};
    size_t solution = row_find(row, LOOSE_SOLUTION_NAMES);
    if (solution != NOT_IN_ROW && !names_field(names, FIELD_SOLUTION)) {
        names.items[solution] = "solution";
    }
    table->next_row = index + 1;
    return names;
}

/* A header with its own word for the clues, which start at `first_clue`. */
static Texts numbered_names(Table *table, size_t first_clue, Error *error) {
    table->file->line = table->first_rows.items[table->next_row].line;
    Texts names = header_names(table, table->next_row);
    size_t after_clues = first_clue + USUAL_CLUES;
    for (size_t i = first_clue; i < after_clues; i++) {
        names.items[i] = "clue";
    }
    if (names_field(names, FIELD_SOLUTION) || !names_field(names, FIELD_OTHER)) {
        return names;
    }
    if (after_clues + 1 == names.count && field_named(names.items[after_clues]) == FIELD_OTHER) {
        names.items[after_clues] = "solution";
    } else {
        error_set(error, "the header does not say which column is the solution; name it solution, "
                         "and the clues clue1 to clue5");
    }
    return names;
}

static Texts usual_names(Table *table, Error *error) {
    const Row *first = &table->first_rows.items[table->next_row];
    table->file->line = first->line;
    if (row_width(first) != USUAL_CLUES + 1) {
        error_set(error,
                  "these are not games: expected XML, JSON, rows of five clues and a solution, "
                  "or a header such as clue1, clue2, clue3, clue4, clue5, solution");
    } else if (field_named(row_cell(first, USUAL_CLUES)) == FIELD_SOLUTION &&
               strchr(row_cell(first, 0), '1')) {
        table->next_row++; /* a header whose clues are unevenly named */
    } else if (first_column_counts_up(table)) {
        error_set(error, "the first column counts up like an id; add a header that names the "
                         "columns, such as id, clue1, clue2, clue3, clue4, clue5");
    }
    return text_split(&table->file->arena, "clue clue clue clue clue solution", " ", error);
}

static Texts column_names(Table *table, Error *error) {
    for (size_t i = 0; i < table->first_rows.count; i++) {
        if (is_header(&table->first_rows.items[i])) {
            return header_names(table, i);
        }
    }
    table->next_row = table_first_wide_row(table);
    size_t first_clue = find_numbered_names(&table->first_rows.items[table->next_row], USUAL_CLUES);
    return first_clue == NOT_IN_ROW ? usual_names(table, error)
                                    : numbered_names(table, first_clue, error);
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
