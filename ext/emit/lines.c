/* Lines: a rule for each direction, which walks from piece to piece. */
#include "emit/mechanics.h"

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

static const char *cell_at(Compiler *compiler, View view, Direction direction, int index) {
    return fluent(compiler, view, FLUENT_CELL,
                  phrase(compiler, "%s ?p", square_at(compiler, direction, index)));
}

/* The literals that keep the run from going on at either end. */
static const char *exact_ends(Compiler *compiler, const Node *line, View view, Direction direction,
                              size_t number) {
    const char *name = relation_for(compiler, phrase(compiler, "run%zu", number), line, view).name;
    const char *first = square_at(compiler, direction, 1);
    const char *step = step_from(compiler, direction, 1);
    rule(compiler, "(%s_before %s ?p) %s %s", name, square_at(compiler, direction, 2),
         cell_at(compiler, view, direction, 1), step);
    rule(compiler, "(%s_after %s ?p) %s %s", name, first, cell_at(compiler, view, direction, 2),
         step);
    return phrase(compiler, "(not (%s_before %s ?p)) (not (%s_after %s ?p))", name, first, name,
                  square_at(compiler, direction, small_int(line, "Length", 0)));
}

/* `inside` names the pieces that count, or is NULL for all. */
static const char *run_of_pieces(Compiler *compiler, View view, Direction direction, int length,
                                 const char *inside) {
    const Tree *tree = compiler->tree;
    Texts literals = {0};
    for (int index = 1; index <= length && !failed(tree->error); index++) {
        const char *step = index > 1 ? step_from(compiler, direction, index - 1) : "";
        const char *piece =
            inside ? phrase(compiler, "(%s %s ?p)", inside, square_at(compiler, direction, index))
                   : cell_at(compiler, view, direction, index);
        ARENA_PUSH(tree->arena, &literals, tree->error, step);
        ARENA_PUSH(tree->arena, &literals, tree->error, piece);
    }
    return text_join(tree->arena, literals, " ", tree->error);
}

void write_line(Compiler *compiler, const Node *node, View view, const char *head) {
    int length = small_int(node, "Length", 0);
    bool is_exact = node_flag(node, "Exact");
    const char *squares = node_child(node, "Squares") ? region(compiler, node) : NULL;
    const char *inside = squares ? relation_for(compiler, "inside", node, view).name : NULL;
    comment(compiler, "The player has a line of %s %d: %s.", is_exact ? "exactly" : "at least",
            length,
            text_join(compiler->tree->arena, node_texts(compiler->tree, node, "Directions"), ", ",
                      compiler->tree->error));
    if (inside) {
        rule(compiler, "(%s ?x ?y ?p) %s %s", inside,
             fluent(compiler, view, FLUENT_CELL, "?x ?y ?p"), squares);
    }
    Direction directions[LINE_MOST_DIRECTIONS];
    size_t count = line_directions(compiler->tree, node, directions);
    for (size_t i = 0; i < count; i++) {
        const char *ends = is_exact ? exact_ends(compiler, node, view, directions[i], i + 1) : "";
        rule(compiler, "%s %s %s", head,
             run_of_pieces(compiler, view, directions[i], length, inside), ends);
    }
}
