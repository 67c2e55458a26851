/* Runs of enemy pieces that lie between two of a player's own, as in Reversi. */
#include "emit/grid.h"

/* The name of a relation (?x ?y ?p) for the pieces of ?p's opponents. */
static const char *enemies(Compiler *compiler, View board) {
    if (!board.versions[FLUENT_CELL]) {
        return "enemy";
    }
    Definition relation = relation_for(compiler, "enemy", NULL, board);
    if (relation.is_new) {
        comment(compiler, "Enemy pieces, at this point of the step.");
        rule(compiler, "(%s ?x ?y ?p) %s (rivals ?p ?o)", relation.name,
             fluent(compiler, board, FLUENT_CELL, "?x ?y ?o"));
    }
    return relation.name;
}

/* The literal that holds if a run that the node would take starts on ?u ?v and goes towards ?d. */
static const char *closed_run(Compiler *compiler, const Node *flip, View board) {
    Definition relation = relation_for(compiler, "closed_run", flip, board);
    const char *name = relation.name;
    int length = small_int(flip, "Length", 0);
    if (relation.is_new) {
        const char *enemy = enemies(compiler, board);
        const char *towards = headings(compiler, flip);
        need_numbers(compiler, length);
        comment(compiler, "From ?u ?v towards ?d, enemy pieces lead up to one of ?p's.");
        rule(compiler, "(%s ?d ?u ?v ?p%s) (%s ?u ?v ?p) %s (adjacent ?d ?u ?v ?x ?y) %s", name,
             length ? " 1" : "", enemy, towards, fluent(compiler, board, FLUENT_CELL, "?x ?y ?p"));
        rule(compiler,
             "(%s ?d ?u ?v ?p%s) (%s ?d ?x ?y ?p%s) (adjacent ?d ?u ?v ?x ?y) (%s ?u ?v ?p) %s",
             name, length ? " ?n" : "", name, length ? " ?m" : "", enemy,
             length ? "(succ ?m ?n)" : "");
    }
    return phrase(compiler, "(%s ?d ?u ?v ?p%s)", name,
                  length ? phrase(compiler, " %d", length) : "");
}

const char *encloses(Compiler *compiler, const Node *move) {
    Definition relation = relation_for(compiler, "encloses", move, (View){0});
    const char *literal = phrase(compiler, "(%s ?x ?y ?p)", relation.name);
    Nodes flips = flips_after(compiler->tree, move);
    for (size_t i = 0; relation.is_new && i < flips.count; i++) {
        const char *run = closed_run(compiler, flips.items[i], (View){0});
        comment(compiler, "A piece on the square would enclose others.");
        rule(compiler, "%s %s (adjacent ?d ?x ?y ?u ?v)", literal, run);
    }
    return literal;
}

/* A single piece that is placed lies on no run that starts next to it. The runs of the true state
 * then serve, and a reasoner has them already. */
static View board_for_runs(const Compiler *compiler, View view) {
    const Tree *tree = compiler->tree;
    bool only_adds_one = view.versions[FLUENT_CELL] == 1 && !tree_find(tree, "StepPiece") &&
                         !tree_find(tree, "CapturePiece") && !tree_find(tree, "PlaceShape");
    return (View){.versions[FLUENT_CELL] = only_adds_one ? 0 : view.versions[FLUENT_CELL]};
}

static void keep_unless(Compiler *compiler, View *view, Fluent which, const char *changed) {
    const char *before = fluent(compiler, *view, which, "?x ?y ?what");
    view->versions[which]++;
    rule(compiler, "%s %s (not (%s ?x ?y))", fluent(compiler, *view, which, "?x ?y ?what"), before,
         changed);
}

void write_flip_enclosed(Compiler *compiler, const Node *node, const char *guard, View *view) {
    View board = board_for_runs(compiler, *view);
    const char *run = closed_run(compiler, node, board);
    const char *enemy = enemies(compiler, board);
    const char *swept = relation_for(compiler, "swept", node, *view).name;
    const char *enclosed = relation_for(compiler, "enclosed", node, *view).name;
    bool removes = node_flag(node, "Remove");
    comment(compiler, "The pieces that the move encloses %s.",
            removes ? "are captured" : "change sides");
    rule(compiler, "(%s ?d ?u ?v ?p) %s (arrives ?x ?y ?p) (adjacent ?d ?x ?y ?u ?v) %s", swept,
         guard, run);
    rule(compiler, "(%s ?d ?x ?y ?p) (%s ?d ?u ?v ?p) (adjacent ?d ?u ?v ?x ?y) (%s ?x ?y ?p)",
         swept, swept, enemy);
    rule(compiler, "(%s ?x ?y) (%s ?d ?x ?y ?p)", enclosed, swept);
    keep_unless(compiler, view, FLUENT_CELL, enclosed);
    if (removes) {
        keep_unless(compiler, view, FLUENT_KIND, enclosed);
    }
    rule(compiler, "%s (%s ?d ?x ?y ?p)",
         removes ? "(captures ?p ?x ?y)" : fluent(compiler, *view, FLUENT_CELL, "?x ?y ?p"), swept);
}
