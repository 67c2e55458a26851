/* Whether squares, starting pieces and lines fit the grid. */
#include "tree/consistency.h"

#include "base/strings.h"
#include "tree/board_rules.h"
#include "tree/directions.h"

/* Each reference works its region out again. */
enum { MOST_REGION_REFERENCES = 200 };

typedef struct {
    Findings *findings;
    const Tree *tree;
    const Seats *seats;
    Kinds kinds;
    GridSize size;
    SquareSet in_play;
} Board;

static bool has_centre(int size, int extent) {
    return !extent || (extent <= size && (size - extent) % 2 == 0);
}

static bool has_side(Texts parts) {
    static const char *const SIDES[] = {"edge", "near", "far", "top", "bottom", "left", "right"};
    for (size_t i = 0; i < COUNT_OF(SIDES); i++) {
        if (texts_contain(parts, SIDES[i])) {
            return true;
        }
    }
    return false;
}

/* Returns whether the attributes make sense one by one. */
static bool check_square_attributes(const Board *board, const Node *node) {
    GridSize size = board->size;
    Texts parts = node_texts(board->tree, node, "Part");
    int column = (int)node_int(node, "Column", 0);
    int row = (int)node_int(node, "Row", 0);
    int width = (int)node_int(node, "Width", 0);
    int height = (int)node_int(node, "Height", 0);
    if (column > size.columns || row > size.rows) {
        INVALID(board->findings, node, "a board of %d columns and %d rows has no %s %d",
                size.columns, size.rows, row > size.rows ? "row" : "column",
                row > size.rows ? row : column);
    } else if ((width || height) && !texts_contain(parts, "centre")) {
        INVALID(board->findings, node, "only the centre of the board takes a width or a height");
    } else if (node_text(node, "Region") && node_is(node->parent, "Region")) {
        INVALID(board->findings, node, "a named area cannot be made from another");
    } else if ((node_int(node, "Depth", 1) > 1 || node_flag(node, "Half")) && !has_side(parts)) {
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
    const Node *region = squares_region(board->tree, node);
    if (!check_square_attributes(board, node) || (region && !region->children.count)) {
        return false;
    }
    SquareSet squares = squares_of(board->tree, board->size, node, 1);
    int count = squares_count(&squares);
    int stated = (int)node_int(node, "Count", count);
    if (squares_are_relative(board->tree, node) && !is_seen_from_a_side(board, node->parent)) {
        INVALID(board->findings, node,
                "only the first two players have a near and a far side of the board");
    } else if (squares_are_relative(board->tree, node) && node_is(node->parent, "Filled")) {
        INVALID(board->findings, node, "squares that anyone may fill have no near or far side");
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

/* The first StartingPieces that puts the kind on one of the squares. */
static const Node *setup_on(const Board *board, const SquareSet *squares, int kind, int seat) {
    Nodes setups = tree_find_all(board->tree, "StartingPieces");
    for (size_t i = 0; i < setups.count; i++) {
        const Node *node = setups.items[i];
        SquareSet some = squares_of(board->tree, board->size, node, seat);
        if (seat_is_meant(board->seats, node, "Player", seat) && overlap(&some, squares) &&
            kind_at_start(&board->kinds, node, seat) == kind) {
            return node;
        }
    }
    return NULL;
}

/* Adds the starting squares to `taken`, and returns how many they are. */
static int check_starting_kind(const Board *board, int kind, int seat, SquareSet *taken) {
    SquareSet squares = starting_squares(board->tree, &board->kinds, kind, seat);
    SquareSet blocked =
        squares_of(board->tree, board->size, tree_find(board->tree, "BlockedSquares"), NO_SEAT);
    int count = squares_count(&squares);
    int stock = kind_count(&board->kinds, kind, seat);
    if (overlap(&squares, taken)) {
        INVALID(board->findings, setup_on(board, taken, kind, seat),
                "two %s would start on the same square",
                board->kinds.count > 1 ? "pieces" : "players' pieces");
    } else if (overlap(&squares, &blocked)) {
        INVALID(board->findings, setup_on(board, &blocked, kind, seat),
                "a piece would start on a blocked square");
    } else if (stock && count > stock &&
               (board->kinds.items[kind].is_shared || board->kinds.count > 1)) {
        INVALID(board->findings, setup_on(board, &squares, kind, seat),
                "%d pieces of a kind start on the board, but there are only %d", count, stock);
    }
    squares_add_all(taken, &squares);
    return count;
}

static void check_starting_pieces(const Board *board) {
    SquareSet taken = {0};
    for (int seat = 1; seat <= board->seats->count; seat++) {
        int stock = kinds_total(&board->kinds, seat);
        int count = 0;
        for (int kind = 0; kind < board->kinds.count; kind++) {
            bool is_shared = board->kinds.items[kind].is_shared;
            int more = is_shared && seat > 1 ? 0 : check_starting_kind(board, kind, seat, &taken);
            count += is_shared ? 0 : more;
            if (stock && more && count > stock) {
                INVALID(board->findings, setup_on(board, &taken, kind, seat),
                        "%d pieces start on the board, but the player has only %d", count, stock);
            }
        }
        SquareSet first = {0};
        if (first_squares(board->tree, board->seats, seat, &first) &&
            !count_in_play(board, &first)) {
            INVALID(board->findings, tree_find(board->tree, "FirstPlacement"),
                    "no square is left for the first piece of player %d", seat);
        }
    }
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

static bool line_fits(const Board *board, const Node *line, int seat) {
    SquareSet squares = board->in_play;
    if (node_child(line, "Squares")) {
        SquareSet region = squares_of(board->tree, board->size, line, seat);
        squares = squares_common(&squares, &region);
    }
    Direction directions[LINE_MOST_DIRECTIONS];
    size_t count = line_directions(board->tree, line, directions);
    for (size_t i = 0; i < count; i++) {
        int length = line_length(line, board->size, directions[i]);
        if (length && length <= longest_run(&squares, board->size, directions[i])) {
            return true;
        }
    }
    return false;
}

/* Unless pieces change sides or belong to nobody, a line is made of one player's stock. */
static bool outruns_stocks(const Board *board, const Node *line) {
    int length = (int)node_int(line, "Length", 0);
    int first = kinds_total(&board->kinds, 1);
    int second = kinds_total(&board->kinds, 2);
    return first && second && length > first && length > second &&
           !tree_find(board->tree, "FlipEnclosed") && !tree_find(board->tree, "PlaceShape") &&
           !node_flag(tree_find(board->tree, "GamePiece"), "Shared");
}

static void check_line(const Board *board, const Node *line) {
    bool is_whole = node_flag(line, "Whole");
    if ((is_whole || node_text(line, "Length")) && !line_fits(board, line, 1) &&
        !line_fits(board, line, 2)) {
        INVALID(board->findings, line, "a line %s%s does not fit %s",
                is_whole ? "from edge to edge" : "of ", is_whole ? "" : node_text(line, "Length"),
                node_child(line, "Squares") ? "in the squares where it counts" : "on the board");
    } else if (outruns_stocks(board, line)) {
        INVALID(board->findings, line, "a line of %s takes more pieces than a player has",
                node_text(line, "Length"));
    }
}

static void check_occupies(const Board *board, const Node *node) {
    SquareSet squares = squares_of(board->tree, board->size, node, 1);
    int needed = node_flag(node, "All") ? squares_count(&squares) : 1;
    if (count_in_play(board, &squares) < needed && !squares_are_relative(board->tree, node)) {
        INVALID(board->findings, node, "a piece would have to stand on a blocked square");
    }
}

static void check_exceptions(const Board *board, const Node *node) {
    SquareSet squares = squares_of(board->tree, board->size, node, 1);
    SquareSet opposite = squares_of(board->tree, board->size, node, 2);
    if (!squares_count(&squares) && !squares_count(&opposite)) {
        INVALID(board->findings, node, "no square is left once the exceptions are taken away");
    }
}

static bool starts_on_a_flank(const Board *board, const Node *setup) {
    Texts parts = node_texts(board->tree, node_child(setup, "Squares"), "Part");
    return node_text(setup, "Player") && parts.count == 1 &&
           (texts_contain(parts, "left") || texts_contain(parts, "right"));
}

static void check_setup(const Board *board, const Node *setup, Nodes nodes) {
    SquareSet squares = squares_of(board->tree, board->size, setup, 1);
    int count = squares_count(&squares);
    int stated = (int)node_int(setup, "Total", count);
    if (count && stated != count) {
        INVALID(board->findings, setup, "the rules start %d piece%s on %d square%s", stated,
                stated == 1 ? "" : "s", count, count == 1 ? "" : "s");
    }
    if (setup->origin != ORIGIN_MANUAL && !node_flag(tree_root(board->tree), "Literal") &&
        text_equal(node_text(node_child(setup, "Squares"), "Part"), "far")) {
        INVALID(board->findings, setup,
                "pieces are said to start on the far side; name their rows");
    }
    for (size_t i = 0; i < nodes.count && starts_on_a_flank(board, setup); i++) {
        const Node *node = nodes.items[i];
        if (node_is(node, "Move") ? directions_are_relative(board->tree, node)
                                  : squares_are_relative(board->tree, node)) {
            INVALID(board->findings, setup,
                    "pieces start at the left or right, but forward, near and far are up and down "
                    "the board; name the sides and directions outright");
            return;
        }
    }
}

/* A rule about having few pieces would end a game that starts with none after its first move. */
static void check_piece_count(const Board *board, const Node *count) {
    const Node *parent = count->parent;
    bool wants_few = (node_is(parent, "EndRule") || node_is(parent, "ForOpponent")) &&
                     node_text(count, "AtMost") && !node_text(count, "AtLeast");
    bool wants_none = node_is(parent, "ForOpponent") && node_is(parent->parent, "Not") &&
                      node_is(parent->parent->parent, "EndRule") && !node_text(count, "AtMost");
    if ((wants_few || wants_none) && text_equal(node_text(count, "Measure"), "pieces") &&
        node_ancestor(count, "EndRule") && count->origin != ORIGIN_MANUAL &&
        !node_flag(tree_root(board->tree), "Literal") &&
        !tree_find(board->tree, "StartingPieces")) {
        findings_add_gap(board->findings, tree_find(board->tree, "InitialSetup"),
                         "starting_squares");
    }
}

static void check_uses_of_squares(const Board *board) {
    check_starting_pieces(board);
    Nodes nodes = tree_find_all(board->tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        if (node_child(node, "Squares")) {
            check_exceptions(board, node);
        }
        if (node_is(node, "Line")) {
            check_line(board, node);
        } else if (node_is(node, "Occupies")) {
            check_occupies(board, node);
        } else if (node_is(node, "StartingPieces")) {
            check_setup(board, node, nodes);
        } else if (node_is(node, "HasCount")) {
            check_piece_count(board, node);
        }
    }
}

/* Returns whether the regions can be worked out. */
static bool check_regions(Findings *findings, Nodes all_squares) {
    const Tree *tree = findings->tree;
    Nodes regions = tree_find_all(tree, "Region");
    for (size_t i = 0; i < regions.count; i++) {
        const Node *region = regions.items[i];
        if (region->name && tree_named(tree, "Region", region->name) != region) {
            INVALID(findings, region, "two areas are called \"%s\"", region->name);
        }
    }
    int references = 0;
    for (size_t i = 0; i < all_squares.count; i++) {
        if (node_text(all_squares.items[i], "Region") && ++references > MOST_REGION_REFERENCES) {
            INVALID(findings, all_squares.items[i],
                    "the rules can refer to named areas at most %d times", MOST_REGION_REFERENCES);
            return false;
        }
    }
    return true;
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
    Board board = {.findings = findings,
                   .tree = tree,
                   .seats = seats,
                   .kinds = kinds_of(tree, seats),
                   .size = grid_size(tree)};
    check_placements(findings);
    if (!board.size.columns) {
        if (node_text(grid, "Columns") && node_text(grid, "Rows")) {
            INVALID(findings, grid, "a grid has from 1 to %d columns and rows", GRID_MOST_SIDE);
        }
        return;
    }
    Nodes all_squares = tree_find_all(tree, "Squares");
    if (!check_regions(findings, all_squares)) {
        return;
    }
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
