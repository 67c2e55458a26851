#include "tree/squares.h"

#include "base/strings.h"
#include "tree/seats.h"

/* The attributes of one Squares node; 0 where one is absent. */
typedef struct {
    GridSize grid;
    int seat;
    bool sits_at_top;
    int64_t column, row, columns_deep, rows_deep, width, height;
    Texts parts;
} Selection;

GridSize grid_size(const Tree *tree) {
    const Node *grid = tree_find(tree, "Grid");
    int64_t columns = node_int(grid, "Columns", 0);
    int64_t rows = node_int(grid, "Rows", 0);
    bool fits = columns >= 1 && columns <= GRID_MOST_SIDE && rows >= 1 && rows <= GRID_MOST_SIDE;
    return fits ? (GridSize){(int)columns, (int)rows} : (GridSize){0};
}

static bool is_central(int position, int size, int64_t extent) {
    int64_t margin = extent ? (size - extent) / 2 : (size - 1) / 2;
    return position > margin && position <= size - margin;
}

static const char *side_seen_from(const Selection *selection, const char *part) {
    bool is_near = text_equal(part, "near");
    if ((selection->seat != 1 && selection->seat != 2) || !(is_near || text_equal(part, "far"))) {
        return part;
    }
    return is_near == selection->sits_at_top ? "top" : "bottom";
}

static bool is_on_side(const Selection *selection, const char *part, int column, int row) {
    GridSize grid = selection->grid;
    const char *side = side_seen_from(selection, part);
    bool is_edge = text_equal(part, "edge");
    return (column <= selection->columns_deep && (is_edge || text_equal(side, "left"))) ||
           (column > grid.columns - selection->columns_deep &&
            (is_edge || text_equal(side, "right"))) ||
           (row <= selection->rows_deep && (is_edge || text_equal(side, "bottom"))) ||
           (row > grid.rows - selection->rows_deep && (is_edge || text_equal(side, "top")));
}

static bool is_in_part(const Selection *selection, const char *part, int column, int row) {
    GridSize grid = selection->grid;
    /* From the centre, in half squares. */
    int across = 2 * column - grid.columns - 1;
    int up = 2 * row - grid.rows - 1;
    const struct {
        const char *part;
        bool holds;
    } parts[] = {
        {"centre", is_central(column, grid.columns, selection->width) &&
                       is_central(row, grid.rows, selection->height)},
        {"corner", (column == 1 || column == grid.columns) && (row == 1 || row == grid.rows)},
        {"dark", (column + row) % 2 == 0},
        {"light", (column + row) % 2 == 1},
        {"rising", up == across},
        {"falling", up == -across},
        {"middle_row", is_central(row, grid.rows, 0)},
        {"middle_column", is_central(column, grid.columns, 0)},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (text_equal(part, parts[i].part)) {
            return parts[i].holds;
        }
    }
    return is_on_side(selection, part, column, row);
}

static bool is_selected(const Selection *selection, int column, int row) {
    bool fits = !selection->column || selection->column == column;
    for (size_t i = 0; fits && i < selection->parts.count; i++) {
        fits = is_in_part(selection, selection->parts.items[i], column, row);
    }
    return fits;
}

static uint64_t column_bit(int column) {
    return UINT64_C(1) << (unsigned)(column - 1);
}

static SquareSet whole_board(GridSize grid) {
    SquareSet set = {0};
    for (int row = 0; row < grid.rows; row++) {
        set.rows[row] = column_bit(grid.columns + 1) - 1;
    }
    return set;
}

static void remove_all(SquareSet *set, const SquareSet *unwanted) {
    for (size_t i = 0; i < GRID_MOST_SIDE; i++) {
        set->rows[i] &= ~unwanted->rows[i];
    }
}

const Node *squares_region(const Tree *tree, const Node *squares) {
    const char *name = node_text(squares, "Region");
    return name && !node_is(squares->parent, "Region") ? tree_named(tree, "Region", name) : NULL;
}

static SquareSet selected(const Tree *tree, GridSize grid, const Node *squares, int seat) {
    bool is_half = node_flag(squares, "Half");
    int64_t depth = node_int(squares, "Depth", 1);
    Selection selection = {.grid = grid,
                           .seat = seat,
                           .sits_at_top =
                               squares_are_relative(tree, squares) && seat == seat_at_top(tree),
                           .column = node_int(squares, "Column", 0),
                           .row = node_int(squares, "Row", 0),
                           .columns_deep = is_half ? grid.columns / 2 : depth,
                           .rows_deep = is_half ? grid.rows / 2 : depth,
                           .width = node_int(squares, "Width", 0),
                           .height = node_int(squares, "Height", 0),
                           .parts = node_texts(tree, squares, "Part")};
    SquareSet set = {0};
    for (int row = 1; row <= grid.rows; row++) {
        bool is_wanted = !selection.row || selection.row == row;
        for (int column = 1; is_wanted && column <= grid.columns; column++) {
            set.rows[row - 1] |= is_selected(&selection, column, row) ? column_bit(column) : 0;
        }
    }
    const Node *region = squares_region(tree, squares);
    SquareSet within = region ? squares_of(tree, grid, region, seat) : set;
    return squares_common(&set, &within);
}

SquareSet squares_of(const Tree *tree, GridSize grid, const Node *node, int seat) {
    if (node_is(node, "Squares")) {
        return selected(tree, grid, node, seat);
    }
    SquareSet wanted = {0};
    SquareSet unwanted = {0};
    bool only_excepts = node_child(node, "Squares");
    for (size_t i = 0; node && i < node->children.count; i++) {
        const Node *child = node->children.items[i];
        if (node_is(child, "Squares")) {
            SquareSet some = selected(tree, grid, child, seat);
            squares_add_all(node_flag(child, "Except") ? &unwanted : &wanted, &some);
            only_excepts &= node_flag(child, "Except");
        }
    }
    wanted = only_excepts ? whole_board(grid) : wanted;
    remove_all(&wanted, &unwanted);
    return wanted;
}

bool squares_are_relative(const Tree *tree, const Node *node) {
    if (node_is(node, "Squares")) {
        Texts parts = node_texts(tree, node, "Part");
        return texts_contain(parts, "near") || texts_contain(parts, "far") ||
               squares_are_relative(tree, squares_region(tree, node));
    }
    for (size_t i = 0; node && i < node->children.count; i++) {
        const Node *child = node->children.items[i];
        if (node_is(child, "Squares") && squares_are_relative(tree, child)) {
            return true;
        }
    }
    return false;
}

/* The squares on which the rules start this seat's pieces by name, and not as its near side. */
static SquareSet named_start(const Tree *tree, GridSize grid, int seat) {
    Seats seats = seats_of(tree, 0);
    Nodes setups = tree_find_all(tree, "StartingPieces");
    SquareSet set = {0};
    for (size_t i = 0; i < setups.count; i++) {
        const Node *setup = setups.items[i];
        if (seat_named(&seats, node_text(setup, "Player")) == seat &&
            !squares_are_relative(tree, setup)) {
            SquareSet some = squares_of(tree, grid, setup, seat);
            squares_add_all(&set, &some);
        }
    }
    return set;
}

/* Whether there are squares, and all of them are in these rows. */
static bool lies_in_rows(const SquareSet *set, int first, int last) {
    int count = 0;
    for (int row = first; row <= last; row++) {
        count += __builtin_popcountll(set->rows[row - 1]);
    }
    return count > 0 && count == squares_count(set);
}

int seat_at_top(const Tree *tree) {
    GridSize grid = grid_size(tree);
    SquareSet first = named_start(tree, grid, 1);
    SquareSet second = named_start(tree, grid, 2);
    return lies_in_rows(&first, (grid.rows + 1) / 2 + 1, grid.rows) &&
                   (!squares_count(&second) || lies_in_rows(&second, 1, grid.rows / 2))
               ? 1
               : 2;
}

SquareSet squares_in_play(const Tree *tree, GridSize grid) {
    SquareSet set = whole_board(grid);
    SquareSet blocked = squares_of(tree, grid, tree_find(tree, "BlockedSquares"), NO_SEAT);
    remove_all(&set, &blocked);
    return set;
}

bool squares_have(const SquareSet *set, int column, int row) {
    return column >= 1 && column <= GRID_MOST_SIDE && row >= 1 && row <= GRID_MOST_SIDE &&
           (set->rows[row - 1] & column_bit(column));
}

int squares_count(const SquareSet *set) {
    int count = 0;
    for (size_t i = 0; i < GRID_MOST_SIDE; i++) {
        count += __builtin_popcountll(set->rows[i]);
    }
    return count;
}

SquareSet squares_common(const SquareSet *a, const SquareSet *b) {
    SquareSet common = {0};
    for (size_t i = 0; i < GRID_MOST_SIDE; i++) {
        common.rows[i] = a->rows[i] & b->rows[i];
    }
    return common;
}

void squares_add_all(SquareSet *set, const SquareSet *more) {
    for (size_t i = 0; i < GRID_MOST_SIDE; i++) {
        set->rows[i] |= more->rows[i];
    }
}

size_t line_directions(const Tree *tree, const Node *line,
                       Direction directions[LINE_MOST_DIRECTIONS]) {
    static const Direction ALL[LINE_MOST_DIRECTIONS] = {
        {"horizontal", 1, 0}, {"vertical", 0, 1}, {"diagonal", 1, 1}, {"diagonal", 1, -1}};
    Texts wanted = node_texts(tree, line, "Directions");
    size_t count = 0;
    for (size_t i = 0; i < LINE_MOST_DIRECTIONS; i++) {
        if (texts_contain(wanted, ALL[i].name)) {
            directions[count++] = ALL[i];
        }
    }
    return count;
}

int line_length(const Node *line, GridSize grid, Direction direction) {
    if (!node_flag(line, "Whole")) {
        return (int)node_int(line, "Length", 0);
    }
    if (direction.columns && direction.rows) {
        return grid.columns == grid.rows ? grid.rows : 0;
    }
    return direction.columns ? grid.columns : grid.rows;
}
