#include "tree/squares.h"

#include "base/strings.h"
#include "tree/seats.h"

/* The attributes of one Squares node; 0 where one is absent. */
typedef struct {
    GridSize grid;
    int seat;
    int64_t column, row, depth, width, height;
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

static const char *side_seen_from(int seat, const char *part) {
    bool is_near = text_equal(part, "near");
    if ((seat != 1 && seat != 2) || !(is_near || text_equal(part, "far"))) {
        return part;
    }
    return is_near == (seat == 1) ? "bottom" : "top";
}

static bool is_in_part(const Selection *selection, const char *part, int column, int row) {
    GridSize grid = selection->grid;
    if (text_equal(part, "centre")) {
        return is_central(column, grid.columns, selection->width) &&
               is_central(row, grid.rows, selection->height);
    }
    if (text_equal(part, "corner")) {
        return (column == 1 || column == grid.columns) && (row == 1 || row == grid.rows);
    }
    const char *side = side_seen_from(selection->seat, part);
    bool is_edge = text_equal(part, "edge");
    int64_t depth = selection->depth;
    return (column <= depth && (is_edge || text_equal(side, "left"))) ||
           (column > grid.columns - depth && (is_edge || text_equal(side, "right"))) ||
           (row <= depth && (is_edge || text_equal(side, "bottom"))) ||
           (row > grid.rows - depth && (is_edge || text_equal(side, "top")));
}

static bool is_selected(const Selection *selection, int column, int row) {
    bool selected = (!selection->column || selection->column == column) &&
                    (!selection->row || selection->row == row);
    for (size_t i = 0; selected && i < selection->parts.count; i++) {
        selected = is_in_part(selection, selection->parts.items[i], column, row);
    }
    return selected;
}

static uint64_t column_bit(int column) {
    return UINT64_C(1) << (unsigned)(column - 1);
}

static void add_selected(const Tree *tree, GridSize grid, const Node *squares, int seat,
                         SquareSet *set) {
    Selection selection = {.grid = grid,
                           .seat = seat,
                           .column = node_int(squares, "Column", 0),
                           .row = node_int(squares, "Row", 0),
                           .depth = node_int(squares, "Depth", 1),
                           .width = node_int(squares, "Width", 0),
                           .height = node_int(squares, "Height", 0),
                           .parts = node_texts(tree, squares, "Part")};
    for (int row = 1; row <= grid.rows; row++) {
        for (int column = 1; column <= grid.columns; column++) {
            set->rows[row - 1] |= is_selected(&selection, column, row) ? column_bit(column) : 0;
        }
    }
}

SquareSet squares_of(const Tree *tree, GridSize grid, const Node *node, int seat) {
    SquareSet set = {0};
    Nodes all = node_find_all(tree, node, "Squares");
    for (size_t i = 0; i < all.count; i++) {
        add_selected(tree, grid, all.items[i], seat, &set);
    }
    return set;
}

bool squares_are_relative(const Tree *tree, const Node *node) {
    Nodes all = node_find_all(tree, node, "Squares");
    for (size_t i = 0; i < all.count; i++) {
        Texts parts = node_texts(tree, all.items[i], "Part");
        if (texts_contain(parts, "near") || texts_contain(parts, "far")) {
            return true;
        }
    }
    return false;
}

SquareSet squares_in_play(const Tree *tree, GridSize grid) {
    SquareSet set = squares_of(tree, grid, tree_find(tree, "BlockedSquares"), NO_SEAT);
    for (int row = 0; row < grid.rows; row++) {
        set.rows[row] ^= column_bit(grid.columns + 1) - 1;
    }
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
