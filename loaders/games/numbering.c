#include "loaders/games/numbering.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "loaders/records/names.h"

static const char SEPARATORS[] = " _-.#";

/* The ways to write each place, besides its digit. */
static const char *const PLACES[] = {
    "first 1st one primo prima uno 1° 1º 1ª a i",
    "second 2nd two secondo seconda due 2° 2º 2ª b ii",
    "third 3rd three terzo terza tre 3° 3º 3ª c iii",
    "fourth 4th four quarto quarta quattro 4° 4º 4ª d iv",
    "fifth 5th five quinto quinta cinque 5° 5º 5ª e v",
};

/* A cell, and where its number stands in it. */
typedef struct {
    const char *cell;
    size_t start, end;
    int64_t number; /* -1 if it has none */
} Numbered;

static Numbered by_digits(const char *cell) {
    enum { MOST_DIGITS = 18 };
    size_t start = strcspn(cell, ASCII_DIGITS);
    Numbered found = {cell, start, start, cell[start] ? 0 : -1};
    for (; ascii_is_digit(cell[found.end]) && found.end - start < MOST_DIGITS; found.end++) {
        found.number = found.number * 10 + (cell[found.end] - '0');
    }
    return found;
}

/* A letter alone is no place: it could be a clue. */
static Numbered by_place(const char *cell, size_t place) {
    for (size_t start = strspn(cell, SEPARATORS); cell[start] && cell[1];) {
        size_t end = start + name_word_length(cell + start, SEPARATORS);
        if (place < COUNT_OF(PLACES) && ascii_is_among(cell + start, end - start, PLACES[place])) {
            return (Numbered){cell, start, end, (int64_t)place + 1};
        }
        start = end + strspn(cell + end, SEPARATORS);
    }
    return by_digits(cell);
}

static bool have_one_stem(Numbered a, Numbered b) {
    return a.number >= 0 && b.number >= 0 && a.start == b.start &&
           strncmp(a.cell, b.cell, a.start) == 0 && ascii_equal(a.cell + a.end, b.cell + b.end);
}

static bool are_numbered_names(const Row *row, size_t start, size_t count) {
    Numbered first = by_place(row_cell(row, start), 0);
    for (size_t i = 1; i < count; i++) {
        Numbered next = by_place(row_cell(row, start + i), i);
        if (!have_one_stem(first, next) || next.number != first.number + (int64_t)i) {
            return false;
        }
    }
    return first.number <= 1;
}

size_t find_numbered_names(const Row *row, size_t count) {
    for (size_t start = 0; start + count <= row->cells.count; start++) {
        if (are_numbered_names(row, start, count)) {
            return start;
        }
    }
    return NOT_IN_ROW;
}

static Numbered first_cell(const Table *table, size_t index) {
    return by_digits(row_cell(&table->first_rows.items[index], 0));
}

/* The first row may be a header. A number may be a clue, so alone it is an id only as 0 or 1. */
bool first_column_counts_up(const Table *table) {
    size_t start = table->next_row;
    size_t count = table->first_rows.count;
    if (start + 1 == count) {
        Numbered only = first_cell(table, start);
        return only.number >= 0 && only.number <= 1 && only.start == 0 && !only.cell[only.end];
    }
    start += first_cell(table, start).number < 0 && start + 2 < count;
    for (size_t i = start + 1; i < count; i++) {
        Numbered before = first_cell(table, i - 1);
        Numbered after = first_cell(table, i);
        if (!have_one_stem(before, after) || after.number <= before.number) {
            return false;
        }
    }
    return true;
}
