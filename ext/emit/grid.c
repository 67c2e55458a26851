/* The grid, the pieces on it, and conditions on squares. An empty square has no fact. */
#include "emit/grid.h"

void write_squares(Compiler *compiler, const SquareSet *set, const char *before,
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
    rule(compiler, "(base (cell ?x ?y ?k)) (square ?x ?y) (shared ?k)");
    rule(compiler, "(taken ?x ?y) (true (cell ?x ?y ?p))");
    rule(compiler, "(empty ?x ?y) (square ?x ?y) (not (taken ?x ?y))");
    comment(compiler, "The piece on the square is an opponent's of ?p.");
    rule(compiler, "(rivals ?p ?o) (player ?p) (player ?o) (distinct ?p ?o)");
    rule(compiler, "(enemy ?x ?y ?p) (true (cell ?x ?y ?o)) (rivals ?p ?o)");
    comment(compiler, "A piece that is dropped lands on the lowest empty square of its column.");
    rule(compiler, "(below ?y ?higher) (row ?y) (succ ?y ?higher) (row ?higher)");
    rule(compiler, "(below ?y ?higher) (succ ?next ?higher) (row ?higher) (below ?y ?next)");
    rule(compiler, "(over_gap ?x ?higher) (empty ?x ?y) (below ?y ?higher)");
    rule(compiler, "(landing ?x ?y) (empty ?x ?y) (not (over_gap ?x ?y))");
}

static void write_starting_pieces(Compiler *compiler, int kind, int seat) {
    SquareSet squares = starting_squares(compiler->tree, &compiler->kinds, kind, seat);
    const char *name = kind_constant(compiler, kind);
    const char *owner = compiler->kinds.items[kind].is_shared ? name : compiler->roles[seat];
    write_squares(compiler, &squares, "(init (cell", phrase(compiler, " %s))", owner));
    if (kinds_are_mixed(&compiler->kinds)) {
        write_squares(compiler, &squares, "(init (kind", phrase(compiler, " %s))", name));
    }
}

static void write_setup(Compiler *compiler) {
    comment(compiler, "The pieces that start on the board.");
    for (int kind = 0; kind < compiler->kinds.count; kind++) {
        int seats = compiler->kinds.items[kind].is_shared ? 1 : compiler->seats.count;
        for (int seat = 1; seat <= seats; seat++) {
            write_starting_pieces(compiler, kind, seat);
        }
    }
}

static void write_board_after_move(Compiler *compiler, View after) {
    const char *cell = fluent_name(compiler, after, FLUENT_CELL);
    comment(compiler, "The board once this step's move is made.");
    rule(compiler, "(captures ?p ?x ?y) (removes ?x ?y ?p)");
    rule(compiler, "(vacated ?x ?y) (removes ?x ?y ?p)");
    rule(compiler, "(vacated ?u ?v) (lifts ?u ?v)");
    rule(compiler, "shared_in_hand (in_hand ?k) (shared ?k)");
    rule(compiler, "(%s ?x ?y ?p) (arrives ?x ?y ?p) (not shared_in_hand)", cell);
    rule(compiler, "(%s ?x ?y ?k) (arrives ?x ?y ?p) (in_hand ?k) (shared ?k)", cell);
    rule(compiler, "(%s ?x ?y ?o) (true (cell ?x ?y ?o)) (not (vacated ?x ?y))", cell);
    if (kinds_are_mixed(&compiler->kinds)) {
        const char *kind = fluent(compiler, after, FLUENT_KIND, "?x ?y ?k");
        comment(compiler, "(kind ?x ?y ?k): the kind of the piece on the square.");
        rule(compiler, "(base (kind ?x ?y ?k)) (square ?x ?y) (has_kind ?o ?k)");
        rule(compiler, "%s (arrives ?x ?y ?p) (in_hand ?k)", kind);
        rule(compiler, "%s (true (kind ?x ?y ?k)) (not (vacated ?x ?y))", kind);
    }
}

void write_grid(Compiler *compiler, View *view) {
    static const Fluent CHANGED[] = {FLUENT_CELL, FLUENT_KIND, FLUENT_STOCK, FLUENT_SPARE,
                                     FLUENT_UNPLACED};
    if (!compiler->grid.columns) {
        return;
    }
    View before = *view;
    for (size_t i = 0; i < COUNT_OF(CHANGED); i++) {
        view->versions[CHANGED[i]]++;
    }
    heading(compiler, "The grid");
    write_board(compiler);
    write_geometry(compiler);
    write_kinds(compiler);
    write_setup(compiler);
    write_stocks(compiler, before, *view);
    write_placing(compiler);
    write_shapes(compiler, before, *view);
    write_stepping(compiler);
    write_board_after_move(compiler, *view);
}

void write_next_grid(Compiler *compiler, View view) {
    static const struct {
        Fluent which;
        const char *arguments;
    } STATE[] = {{FLUENT_CELL, "?x ?y ?o"},
                 {FLUENT_KIND, "?x ?y ?k"},
                 {FLUENT_STOCK, "?p ?n"},
                 {FLUENT_SPARE, "?o ?k ?n"},
                 {FLUENT_UNPLACED, "?o ?piece"}};
    for (size_t i = 0; i < COUNT_OF(STATE); i++) {
        rule(compiler, "(next (%s %s)) %s", fluent_name(compiler, (View){0}, STATE[i].which),
             STATE[i].arguments, fluent(compiler, view, STATE[i].which, STATE[i].arguments));
    }
}

const char *region(Compiler *compiler, const Node *node) {
    Definition relation = relation_for(compiler, "region", node, (View){0});
    bool is_relative = squares_are_relative(compiler->tree, node);
    if (relation.is_new) {
        comment(compiler, "The squares that the next rule is about.");
        for (int seat = 1; seat <= (is_relative ? compiler->seats.count : 1); seat++) {
            SquareSet squares = squares_of(compiler->tree, compiler->grid, node, seat);
            write_squares(compiler, &squares, phrase(compiler, "(%s", relation.name),
                          is_relative ? phrase(compiler, " %s)", compiler->roles[seat]) : ")");
        }
    }
    return phrase(compiler, "(%s ?x ?y%s)", relation.name, is_relative ? " ?p" : "");
}

const char *region_if_any(Compiler *compiler, const Node *node) {
    return node_child(node, "Squares") ? region(compiler, node) : "";
}

/* The literal for a piece on ?x ?y that the Occupies counts for ?p. */
static const char *occupant(Compiler *compiler, const Node *node, View view) {
    const char *counted = pieces_that_count(compiler, node, view);
    if (!counted) {
        return fluent(compiler, view, FLUENT_CELL, "?x ?y ?p");
    }
    const char *held = relation_for(compiler, "held", node, view).name;
    rule(compiler, "(%s ?x ?y ?p) (%s ?x ?y ?o ?p)", held, counted);
    return phrase(compiler, "(%s ?x ?y ?p)", held);
}

void write_occupies(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *squares = region(compiler, node);
    const char *cell = occupant(compiler, node, view);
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

/* The literal for a piece of anyone's on ?x ?y. */
static const char *is_taken(Compiler *compiler, View view) {
    if (!view.versions[FLUENT_CELL]) {
        return "(taken ?x ?y)";
    }
    View board = {.versions[FLUENT_CELL] = view.versions[FLUENT_CELL]};
    Definition taken = relation_for(compiler, "taken", NULL, board);
    if (taken.is_new) {
        rule(compiler, "(%s ?x ?y) %s", taken.name,
             fluent(compiler, view, FLUENT_CELL, "?x ?y ?o"));
    }
    return phrase(compiler, "(%s ?x ?y)", taken.name);
}

void write_filled(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *squares = region_if_any(compiler, node);
    if (node_flag(node, "Any")) {
        comment(compiler, "One of the squares holds a piece.");
        rule(compiler, "%s %s %s (player ?p)", head, squares, is_taken(compiler, view));
        return;
    }
    const char *has_room = relation_for(compiler, "has_room", node, view).name;
    comment(compiler, "%s is empty.", *squares ? "None of the squares" : "No square");
    rule(compiler, "%s %s (square ?x ?y) (not %s)", has_room, squares, is_taken(compiler, view));
    rule(compiler, "%s (not %s) (player ?p)", head, has_room);
}
