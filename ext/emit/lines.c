/* Lines: a rule for each direction, which walks from piece to piece. */
#include "emit/grid.h"

#include "base/strings.h"

/* The variables for square number `index` of a line; a coordinate that stays has just one. */
static const char *square_at(Compiler *compiler, Direction direction, int index) {
    return phrase(compiler, "?x%d ?y%d", direction.columns ? index : 1, direction.rows ? index : 1);
}

static const char *coordinate_step(Compiler *compiler, char axis, int change, int from) {
    int lower = change > 0 ? from : from + 1;
    int higher = change > 0 ? from + 1 : from;
    return change ? phrase(compiler, "(succ ?%c%d ?%c%d)", axis, lower, axis, higher) : "";
}

/* The literals that lead from square number `from` to the next. */
static const char *step_from(Compiler *compiler, Direction direction, int from) {
    return phrase(compiler, "%s %s", coordinate_step(compiler, 'x', direction.columns, from),
                  coordinate_step(compiler, 'y', direction.rows, from));
}

/* The pieces of which a line is made. */
typedef struct {
    Compiler *compiler;
    View view;
    const char *relation; /* NULL for the cells themselves */
    const char *owner;    /* the variables after the square */
} Pieces;

static const char *piece_at_index(Pieces pieces, Direction direction, int index) {
    Compiler *compiler = pieces.compiler;
    const char *arguments =
        phrase(compiler, "%s %s", square_at(compiler, direction, index), pieces.owner);
    return pieces.relation ? phrase(compiler, "(%s %s)", pieces.relation, arguments)
                           : fluent(compiler, pieces.view, FLUENT_CELL, arguments);
}

/* The literals that keep the run from going on at either end. */
static const char *exact_ends(Pieces pieces, const char *name, Direction direction, int length) {
    Compiler *compiler = pieces.compiler;
    const char *first = square_at(compiler, direction, 1);
    const char *step = step_from(compiler, direction, 1);
    rule(compiler, "(%s_before %s %s) %s %s", name, square_at(compiler, direction, 2), pieces.owner,
         piece_at_index(pieces, direction, 1), step);
    rule(compiler, "(%s_after %s %s) %s %s", name, first, pieces.owner,
         piece_at_index(pieces, direction, 2), step);
    return phrase(compiler, "(not (%s_before %s %s)) (not (%s_after %s %s))", name, first,
                  pieces.owner, name, square_at(compiler, direction, length), pieces.owner);
}

static const char *run_of(Pieces pieces, Direction direction, int length) {
    const Tree *tree = pieces.compiler->tree;
    Texts literals = {0};
    for (int index = 1; index <= length && !failed(tree->error); index++) {
        const char *step = index > 1 ? step_from(pieces.compiler, direction, index - 1) : "";
        const char *piece = piece_at_index(pieces, direction, index);
        ARENA_PUSH(tree->arena, &literals, tree->error, step);
        ARENA_PUSH(tree->arena, &literals, tree->error, piece);
    }
    return text_join(tree->arena, literals, " ", tree->error);
}

/* Those of the pieces that are on the Line's squares. */
static Pieces inside(Pieces pieces, const Node *line) {
    Compiler *compiler = pieces.compiler;
    const char *squares = region(compiler, line);
    const char *arguments = phrase(compiler, "?x ?y %s", pieces.owner);
    const char *name = relation_for(compiler, "inside", line, pieces.view).name;
    rule(compiler, "(%s %s) %s %s", name, arguments,
         pieces.relation ? phrase(compiler, "(%s %s)", pieces.relation, arguments)
                         : fluent(compiler, pieces.view, FLUENT_CELL, arguments),
         squares);
    pieces.relation = name;
    return pieces;
}

static const char *length_in_words(Compiler *compiler, const Node *line) {
    if (node_flag(line, "Whole")) {
        return "from edge to edge";
    }
    return phrase(compiler, "of %s %s", node_flag(line, "Exact") ? "exactly" : "at least",
                  node_text(line, "Length"));
}

void write_line(Compiler *compiler, const Node *node, View view, const char *head) {
    const Tree *tree = compiler->tree;
    const char *counted = pieces_that_count(compiler, node, view);
    Pieces all = {compiler, view, counted, counted ? "?o ?p" : "?p"};
    Pieces pieces = node_child(node, "Squares") ? inside(all, node) : all;
    comment(compiler, "The player has a line %s: %s.", length_in_words(compiler, node),
            text_join(tree->arena, node_texts(tree, node, "Directions"), ", ", tree->error));
    Direction directions[LINE_MOST_DIRECTIONS];
    size_t count = line_directions(tree, node, directions);
    for (size_t i = 0; i < count; i++) {
        int length = line_length(node, compiler->grid, directions[i]);
        const char *ends = "";
        if (length && node_flag(node, "Exact")) {
            const char *stem = phrase(compiler, "run%zu", i + 1);
            ends = exact_ends(all, relation_for(compiler, stem, node, view).name, directions[i],
                              length);
        }
        if (length) {
            rule(compiler, "%s %s %s", head, run_of(pieces, directions[i], length), ends);
        }
    }
}
