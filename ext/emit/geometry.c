/* How the squares of the grid lie to one another. */
#include "emit/grid.h"

#include "base/strings.h"

/* The literal that leads from one coordinate to the other, or "" if they are the same. */
static const char *shift(Compiler *compiler, const char *from, const char *to, int change) {
    return change ? phrase(compiler, "(succ %s %s)", change > 0 ? from : to, change > 0 ? to : from)
                  : "";
}

static void write_adjacency(Compiler *compiler) {
    comment(compiler, "(adjacent ?d ?u ?v ?x ?y): one square from ?u ?v towards ?d is ?x ?y.");
    for (unsigned point = 0; point < COMPASS_POINTS; point++) {
        Direction way = COMPASS[point];
        const char *to =
            phrase(compiler, "%s %s", way.columns ? "?x" : "?u", way.rows ? "?y" : "?v");
        rule(compiler, "(adjacent %s ?u ?v %s) (square ?u ?v) %s %s (square %s)", way.name, to,
             shift(compiler, "?u", "?x", way.columns), shift(compiler, "?v", "?y", way.rows), to);
    }
    for (unsigned point = 0; point < COMPASS_POINTS; point++) {
        rule(compiler, "(%s %s)", point % 2 ? "diagonal" : "orthogonal", COMPASS[point].name);
    }
}

static void write_longer_ways(Compiler *compiler) {
    comment(compiler, "?x ?y is ?n squares from ?u ?v towards ?d.");
    rule(compiler, "(aligned ?d ?u ?v ?x ?y 1) (adjacent ?d ?u ?v ?x ?y)");
    rule(compiler, "(aligned ?d ?u ?v ?x ?y ?n) (aligned ?d ?u ?v ?a ?b ?m) "
                   "(adjacent ?d ?a ?b ?x ?y) (succ ?m ?n)");
    comment(compiler,
            "From a piece on ?u ?v, ?x ?y is ?n squares towards ?d, and the way is clear.");
    rule(compiler, "(in_sight ?d ?u ?v ?x ?y 1) (taken ?u ?v) (adjacent ?d ?u ?v ?x ?y)");
    rule(compiler, "(in_sight ?d ?u ?v ?x ?y ?n) (in_sight ?d ?u ?v ?a ?b ?m) (empty ?a ?b) "
                   "(adjacent ?d ?a ?b ?x ?y) (succ ?m ?n)");
    comment(compiler, "A knight's leap.");
    rule(compiler, "(one_apart ?a ?b) (succ ?a ?b)");
    rule(compiler, "(one_apart ?a ?b) (succ ?b ?a)");
    rule(compiler, "(two_apart ?a ?c) (one_apart ?a ?b) (one_apart ?b ?c) (distinct ?a ?c)");
    rule(compiler,
         "(leap ?u ?v ?x ?y) (square ?u ?v) (one_apart ?u ?x) (two_apart ?v ?y) (square ?x ?y)");
    rule(compiler,
         "(leap ?u ?v ?x ?y) (square ?u ?v) (two_apart ?u ?x) (one_apart ?v ?y) (square ?x ?y)");
}

void write_geometry(Compiler *compiler) {
    write_adjacency(compiler);
    write_longer_ways(compiler);
}

const char *headings(Compiler *compiler, const Node *node) {
    Definition relation = relation_for(compiler, "heading", node, (View){0});
    bool is_relative = directions_are_relative(compiler->tree, node);
    if (relation.is_new) {
        comment(compiler, "The directions %s.", node_text(node, "Directions"));
    }
    for (int seat = 1; relation.is_new && seat <= (is_relative ? compiler->seats.count : 1);
         seat++) {
        Directions directions = directions_of(compiler->tree, node, "Directions", seat);
        const char *role = is_relative ? phrase(compiler, "%s ", compiler->roles[seat]) : "";
        for (unsigned point = 0; point < COMPASS_POINTS; point++) {
            if (directions >> point & 1U) {
                rule(compiler, "(%s %s%s)", relation.name, role, COMPASS[point].name);
            }
        }
    }
    return phrase(compiler, "(%s %s?d)", relation.name, is_relative ? "?p " : "");
}

/* Literals for a piece on ?u ?v that for ?p is `whose`. */
static const char *piece_that_is(const char *whose) {
    if (text_equal(whose, "any")) {
        return "(taken ?u ?v) (player ?p)";
    }
    return text_equal(whose, "own") ? "(true (cell ?u ?v ?p))" : "(enemy ?u ?v ?p)";
}

static const char *directions_word(Directions directions) {
    if (directions == DIRECTIONS_COMPASS) {
        return "next";
    }
    return directions == DIRECTIONS_DIAGONAL ? "diagonal" : "orthogonal";
}

const char *next_to(Compiler *compiler, const char *whose, Directions directions) {
    const char *word = directions_word(directions);
    Definition relation =
        relation_for(compiler, phrase(compiler, "%s_to_%s", word, whose), NULL, (View){0});
    const char *literal = phrase(compiler, "(%s ?x ?y ?p)", relation.name);
    if (relation.is_new) {
        comment(compiler, "The square is %s to a piece (%s).", word, whose);
        rule(compiler, "%s %s (adjacent ?d ?u ?v ?x ?y) %s", literal, piece_that_is(whose),
             directions == DIRECTIONS_COMPASS ? "" : phrase(compiler, "(%s ?d)", word));
    }
    return literal;
}

const char *next_to_if_any(Compiler *compiler, const char *whose, Directions directions) {
    const char *stem = phrase(compiler, "%s_enough_to_%s", directions_word(directions), whose);
    Definition relation = relation_for(compiler, stem, NULL, (View){0});
    const char *literal = phrase(compiler, "(%s ?x ?y ?p)", relation.name);
    if (relation.is_new) {
        const char *beside = next_to(compiler, whose, directions);
        Definition some =
            relation_for(compiler, phrase(compiler, "sees_%s", whose), NULL, (View){0});
        comment(compiler, "While there is no such piece, any square will do.");
        if (some.is_new) {
            rule(compiler, "(%s ?p) %s", some.name, piece_that_is(whose));
        }
        rule(compiler, "%s %s", literal, beside);
        rule(compiler, "%s (player ?p) (not (%s ?p)) (square ?x ?y)", literal, some.name);
    }
    return literal;
}
