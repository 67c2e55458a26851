/* Whether squares, starting pieces and lines fit the grid. */
#include "tree/consistency.h"

#include "base/strings.h"
#include "tree/squares.h"

typedef struct {
    Findings *findings;
    const Tree *tree;
    const Seats *seats;
    GridSize size;
    SquareSet in_play;
} Board;

static bool has_centre(int size, int extent) {
    return !extent || (extent <= size && (size - extent) % 2 == 0);
}

/* Returns whether the attributes make sense one by one. */
static bool check_square_attributes(const Board *board, const Node *node) {
    GridSize size = board->size;
    Texts parts = node_texts(board->tree, node, "Part");
    int column = (int)node_int(node, "Column", 0);
    int row = (int)node_int(node, "Row", 0);
    int width = (int)node_int(node, "Width", 0);
    int height = (int)node_int(node, "Height", 0);
    size_t without_depth = (size_t)texts_contain(parts, "centre") + texts_contain(parts, "corner");
    if (column > size.columns || row > size.rows) {
        INVALID(board->findings, node, "a board of %d columns and %d rows has no %s %d",
                size.columns, size.rows, row > size.rows ? "row" : "column",
                row > size.rows ? row : column);
    } else if ((width || height) && !texts_contain(parts, "centre")) {
        INVALID(board->findings, node, "only the centre of the board takes a width or a height");
    } else if (node_int(node, "Depth", 1) > 1 && parts.count == without_depth) {
        INVALID(board->findings, node, "only a side or the edge of the board takes a depth");
    } else if (!has_centre(size.columns, width) || !has_centre(size.rows, height)) {
        bool is_width = !has_centre(size.columns, width);
        INVALID(board->findings, node, "a board of %d by %d has no centre that is %d %s",
                size.columns, size.rows, is_width ? width : height, is_width ? "wide" : "high");
    } else {
        return true;
    }
    return false;
}

static bool is_seen_from_a_side(const Board *board, const Node *owner) {
    int only = seat_named(board->seats, node_text(owner, "Player"));
    return !node_is(owner, "BlockedSquares") && (only ? only : board->seats->count) <= 2;
}

static bool check_squares(const Board *board, const Node *node) {
    if (!check_square_attributes(board, node)) {
        return false;
    }
    SquareSet squares = squares_of(board->tree, board->size, node, 1);
    int count = squares_count(&squares);
    int stated = (int)node_int(node, "Count", count);
    if (squares_are_relative(board->tree, node) && !is_seen_from_a_side(board, node->parent)) {
        INVALID(board->findings, node,
                "only the first two players have a near and a far side of the board");
    } else if (!count) {
        INVALID(board->findings, node, "no square of the board fits this description");
    } else if (stated != count) {
        INVALID(board->findings, node, "the rules speak of %d square%s, but this describes %d",
                stated, stated == 1 ? "" : "s", count);
    } else {
        return true;
    }
    return false;
}

static bool overlap(const SquareSet *a, const SquareSet *b) {
    SquareSet common = squares_common(a, b);
    return squares_count(&common) > 0;
}

static int count_in_play(const Board *board, const SquareSet *squares) {
    SquareSet common = squares_common(squares, &board->in_play);
    return squares_count(&common);
}

/* Adds the seat's starting squares to `taken`. */
static void check_starting_pieces(const Board *board, int seat, SquareSet *taken) {
    Nodes setups = tree_find_all(board->tree, "StartingPieces");
    int stock = (int)seat_stock(board->seats, seat);
    SquareSet own = {0};
    for (size_t i = 0; i < setups.count; i++) {
        const Node *node = setups.items[i];
        if (!seat_is_meant(board->seats, node, "Player", seat)) {
            continue;
        }
        SquareSet squares = squares_of(board->tree, board->size, node, seat);
        squares_add_all(&own, &squares);
        if (overlap(&squares, taken)) {
            INVALID(board->findings, node, "two players' pieces would start on the same square");
        } else if (count_in_play(board, &squares) < squares_count(&squares)) {
            INVALID(board->findings, node, "a piece would start on a blocked square");
        } else if (stock && squares_count(&own) > stock) {
            INVALID(board->findings, node,
                    "%d pieces start on the board, but the player has only %d", squares_count(&own),
                    stock);
        }
    }
    squares_add_all(taken, &own);
}

static int longest_run(const SquareSet *squares, GridSize size, Direction direction) {
    int longest = 0;
    for (int column = 1; column <= size.columns; column++) {
        for (int row = 1; row <= size.rows; row++) {
            int length = 0;
            while (squares_have(squares, column + length * direction.columns,
                                row + length * direction.rows)) {
                length++;
            }
            longest = length > longest ? length : longest;
        }
    }
    return longest;
}

static int longest_line(const Board *board, const Node *line, int seat) {
    SquareSet squares = board->in_play;
    if (node_child(line, "Squares")) {
        SquareSet region = squares_of(board->tree, board->size, line, seat);
        squares = squares_common(&squares, &region);
    }
    Direction directions[LINE_MOST_DIRECTIONS];
    size_t count = line_directions(board->tree, line, directions);
    int longest = 0;
    for (size_t i = 0; i < count; i++) {
        int length = longest_run(&squares, board->size, directions[i]);
        longest = length > longest ? length : longest;
    }
    return longest;
}

static void check_line(const Board *board, const Node *line) {
    int length = (int)node_int(line, "Length", 0);
    if (length > longest_line(board, line, 1) && length > longest_line(board, line, 2)) {
        INVALID(board->findings, line, "a line of %d does not fit %s", length,
                node_child(line, "Squares") ? "in the squares where it counts" : "on the board");
    }
}

static void check_occupies(const Board *board, const Node *node) {
    SquareSet squares = squares_of(board->tree, board->size, node, 1);
    int needed = node_flag(node, "All") ? squares_count(&squares) : 1;
    if (count_in_play(board, &squares) < needed && !squares_are_relative(board->tree, node)) {
        INVALID(board->findings, node, "a piece would have to stand on a blocked square");
    }
}

static void check_uses_of_squares(const Board *board) {
    SquareSet taken = {0};
    for (int seat = 1; seat <= board->seats->count; seat++) {
        check_starting_pieces(board, seat, &taken);
    }
    Nodes conditions = tree_find_all(board->tree, "Condition");
    for (size_t i = 0; i < conditions.count; i++) {
        if (node_is(conditions.items[i], "Line")) {
            check_line(board, conditions.items[i]);
        } else if (node_is(conditions.items[i], "Occupies")) {
            check_occupies(board, conditions.items[i]);
        }
    }
}

static void check_placements(Findings *findings) {
    Nodes moves = tree_find_all(findings->tree, "PlacePiece");
    for (size_t i = 0; i < moves.count; i++) {
        if (!node_flag(moves.items[i], "Empty")) {
            INVALID(findings, moves.items[i],
                    "placing a piece on a square that is taken cannot be compiled");
        }
    }
}

void check_grid(Findings *findings, const Seats *seats) {
    const Tree *tree = findings->tree;
    const Node *grid = tree_find(tree, "Grid");
    Board board = {.findings = findings, .tree = tree, .seats = seats, .size = grid_size(tree)};
    check_placements(findings);
    if (!board.size.columns) {
        if (node_text(grid, "Columns") && node_text(grid, "Rows")) {
            INVALID(findings, grid, "a grid has from 1 to %d columns and rows", GRID_MOST_SIDE);
        }
        return;
    }
    Nodes all_squares = tree_find_all(tree, "Squares");
    bool are_sound = true;
    for (size_t i = 0; i < all_squares.count; i++) {
        are_sound &= check_squares(&board, all_squares.items[i]);
    }
    board.in_play = squares_in_play(tree, board.size);
    if (are_sound && !squares_count(&board.in_play)) {
        INVALID(findings, node_child(grid, "BlockedSquares"),
                "every square of the board is blocked");
    } else if (are_sound) {
        check_uses_of_squares(&board);
    }
}
