/* The grid, stocks, and placing pieces. (cell ?x ?y ?p) is a piece; an empty square has no fact. */
#include "emit/mechanics.h"

/* A fact for each square: `before`, its column and row, then `after`. */
static void write_squares(Compiler *compiler, const SquareSet *set, const char *before,
                          const char *after) {
    for (int column = 1; column <= compiler->grid.columns; column++) {
        for (int row = 1; row <= compiler->grid.rows; row++) {
            if (squares_have(set, column, row)) {
                rule(compiler, "%s %d %d%s", before, column, row, after);
            }
        }
    }
}

static void write_board(Compiler *compiler) {
    GridSize grid = compiler->grid;
    SquareSet blocked =
        squares_of(compiler->tree, grid, tree_find(compiler->tree, "BlockedSquares"), NO_SEAT);
    need_numbers(compiler, grid.columns > grid.rows ? grid.columns : grid.rows);
    comment(compiler, "Columns ?x count from the left, and rows ?y from the bottom.");
    write_range(compiler, "column", 1, grid.columns);
    write_range(compiler, "row", 1, grid.rows);
    write_squares(compiler, &blocked, "(blocked", ")");
    rule(compiler, "(square ?x ?y) (column ?x) (row ?y) (not (blocked ?x ?y))");
    comment(compiler, "(cell ?x ?y ?p): a piece of ?p stands on the square.");
    rule(compiler, "(base (cell ?x ?y ?p)) (square ?x ?y) (player ?p)");
    rule(compiler, "(taken ?x ?y) (true (cell ?x ?y ?p))");
    rule(compiler, "(empty ?x ?y) (square ?x ?y) (not (taken ?x ?y))");
    comment(compiler, "A piece that is dropped lands on the lowest empty square of its column.");
    rule(compiler, "(below ?y ?higher) (row ?y) (succ ?y ?higher) (row ?higher)");
    rule(compiler, "(below ?y ?higher) (succ ?next ?higher) (row ?higher) (below ?y ?next)");
    rule(compiler, "(over_gap ?x ?higher) (empty ?x ?y) (below ?y ?higher)");
    rule(compiler, "(landing ?x ?y) (empty ?x ?y) (not (over_gap ?x ?y))");
}

static SquareSet starting_squares(const Compiler *compiler, int seat) {
    Nodes setups = tree_find_all(compiler->tree, "StartingPieces");
    SquareSet all = {0};
    for (size_t i = 0; i < setups.count; i++) {
        if (seat_is_meant(&compiler->seats, setups.items[i], "Player", seat)) {
            SquareSet some = squares_of(compiler->tree, compiler->grid, setups.items[i], seat);
            squares_add_all(&all, &some);
        }
    }
    return all;
}

static void write_setup(Compiler *compiler) {
    comment(compiler, "The pieces that start on the board, and those left in each stock.");
    int largest = -1;
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        const char *role = compiler->roles[seat];
        SquareSet squares = starting_squares(compiler, seat);
        write_squares(compiler, &squares, "(init (cell", phrase(compiler, " %s))", role));
        int pieces = (int)seat_stock(&compiler->seats, seat);
        if (pieces) {
            int left = pieces - squares_count(&squares);
            rule(compiler, "(init (stock %s %d))", role, left);
            largest = left > largest ? left : largest;
        }
    }
    need_numbers(compiler, largest);
    write_range(compiler, "stock_size", 0, largest);
    rule(compiler, "(base (stock ?p ?n)) (player ?p) (stock_size ?n)");
}

/* A move names just the column only if every move does: dropping a piece and placing it where it
 * would land must be one move. */
static bool only_drops(const Compiler *compiler) {
    Nodes moves = tree_find_all(compiler->tree, "PlacePiece");
    for (size_t i = 0; i < moves.count; i++) {
        if (!node_flag(moves.items[i], "Gravity")) {
            return false;
        }
    }
    return true;
}

static void write_placement(Compiler *compiler, View *view) {
    View before = *view;
    view->versions[FLUENT_CELL]++;
    view->versions[FLUENT_STOCK]++;
    comment(compiler, "The board once this step's piece is placed.");
    if (only_drops(compiler)) {
        rule(compiler, "(input ?p (drop ?x)) (player ?p) (column ?x)");
        rule(compiler, "(placed ?x ?y ?p) (does ?p (drop ?x)) (landing ?x ?y)");
    } else {
        rule(compiler, "(input ?p (place ?x ?y)) (player ?p) (square ?x ?y)");
        rule(compiler, "(placed ?x ?y ?p) (does ?p (place ?x ?y))");
    }
    const char *cell = fluent(compiler, *view, FLUENT_CELL, "?x ?y ?p");
    rule(compiler, "%s (placed ?x ?y ?p)", cell);
    rule(compiler, "%s %s", cell, fluent(compiler, before, FLUENT_CELL, "?x ?y ?p"));
    comment(compiler, "The piece comes out of its owner's stock.");
    const char *stock = fluent(compiler, *view, FLUENT_STOCK, "?p ?n");
    rule(compiler, "(places ?p) (placed ?x ?y ?p)");
    rule(compiler, "%s (places ?p) %s (succ ?n ?m)", stock,
         fluent(compiler, before, FLUENT_STOCK, "?p ?m"));
    rule(compiler, "%s %s (not (places ?p))", stock,
         fluent(compiler, before, FLUENT_STOCK, "?p ?n"));
}

void write_grid(Compiler *compiler, View *view) {
    if (!compiler->grid.columns) {
        return;
    }
    heading(compiler, "The grid");
    write_board(compiler);
    write_setup(compiler);
    if (tree_find(compiler->tree, "PlacePiece")) {
        write_placement(compiler, view);
    }
}

void write_next_grid(Compiler *compiler, View view) {
    rule(compiler, "(next (cell ?x ?y ?p)) %s", fluent(compiler, view, FLUENT_CELL, "?x ?y ?p"));
    rule(compiler, "(next (stock ?p ?n)) %s", fluent(compiler, view, FLUENT_STOCK, "?p ?n"));
}

Offer place_piece_offer(Compiler *compiler, const Node *node, View view) {
    (void)view;
    const char *target = node_flag(node, "Gravity") ? "(landing ?x ?y)" : "(empty ?x ?y)";
    return (Offer){only_drops(compiler) ? "(drop ?x)" : "(place ?x ?y)",
                   phrase(compiler, "(not (true (stock ?p 0))) %s", target)};
}

const char *region(Compiler *compiler, const Node *node) {
    Definition relation = relation_for(compiler, "region", node, (View){0});
    bool is_relative = squares_are_relative(compiler->tree, node);
    if (relation.is_new) {
        comment(compiler, "The squares that the next condition is about.");
        for (int seat = 1; seat <= (is_relative ? compiler->seats.count : 1); seat++) {
            SquareSet squares = squares_of(compiler->tree, compiler->grid, node, seat);
            write_squares(compiler, &squares, phrase(compiler, "(%s", relation.name),
                          is_relative ? phrase(compiler, " %s)", compiler->roles[seat]) : ")");
        }
    }
    return phrase(compiler, "(%s ?x ?y%s)", relation.name, is_relative ? " ?p" : "");
}

void write_occupies(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *squares = region(compiler, node);
    const char *cell = fluent(compiler, view, FLUENT_CELL, "?x ?y ?p");
    if (!node_flag(node, "All")) {
        comment(compiler, "The player has a piece on one of the squares.");
        rule(compiler, "%s %s %s", head, squares, cell);
        return;
    }
    const char *lacks = relation_for(compiler, "lacks_square", node, view).name;
    comment(compiler, "The player has a piece on every one of the squares.");
    rule(compiler, "(%s ?p) (player ?p) %s (not %s)", lacks, squares, cell);
    rule(compiler, "%s (player ?p) %s (not (%s ?p))", head, squares, lacks);
}

void write_all_placed(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)node;
    comment(compiler, "The player has no piece left to place.");
    rule(compiler, "%s %s", head, fluent(compiler, view, FLUENT_STOCK, "?p 0"));
}

void write_board_full(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *has_room = relation_for(compiler, "has_room", node, view).name;
    comment(compiler, "No square is empty.");
    if (view.versions[FLUENT_CELL]) {
        const char *taken = relation_for(compiler, "taken", node, view).name;
        rule(compiler, "(%s ?x ?y) %s", taken, fluent(compiler, view, FLUENT_CELL, "?x ?y ?p"));
        rule(compiler, "%s (square ?x ?y) (not (%s ?x ?y))", has_room, taken);
    } else {
        rule(compiler, "%s (empty ?x ?y)", has_room);
    }
    rule(compiler, "%s (not %s) (player ?p)", head, has_room);
}
