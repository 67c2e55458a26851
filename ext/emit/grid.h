/* What the files of the grid share. In their rules a piece goes from ?u ?v to ?x ?y, ?d is a point
 * of the compass, ?k a kind of piece, and ?o an owner: a player, or a kind that is shared.
 *
 * Each family of moves says, from `does`, which of these hold in a step, and grid.c changes the
 * board to match: (places ?p), (arrives ?x ?y ?p), (lifts ?u ?v), (removes ?x ?y ?p), (in_hand ?k).
 */
#ifndef LUDOLEX_EMIT_GRID_H
#define LUDOLEX_EMIT_GRID_H

#include "emit/mechanics.h"
#include "emit/pieces.h"
#include "tree/board_rules.h"
#include "tree/directions.h"

/* grid.c */

/* A fact for each square: `before`, its column and row, then `after`. */
void write_squares(Compiler *compiler, const SquareSet *set, const char *before, const char *after);

/* region(), or "" for a node that has no Squares. */
const char *region_if_any(Compiler *compiler, const Node *node);

/* geometry.c: (adjacent ?d ?u ?v ?x ?y) and the other ways from one square to another. */
void write_geometry(Compiler *compiler);

/* The literal that binds ?d to the points of the compass among the node's Directions for ?p. */
const char *headings(Compiler *compiler, const Node *node);

/* The literal that holds if ?x ?y is next to a piece that for ?p is `whose`: own, enemy or any. */
const char *next_to(Compiler *compiler, const char *whose, Directions directions);

/* The same, but it holds everywhere while there is no such piece. */
const char *next_to_if_any(Compiler *compiler, const char *whose, Directions directions);

/* pieces.c: (has_kind ?o ?k), (handles ?p ?k), (shared ?k) and (owner_of ?k ?p ?o). */
void write_kinds(Compiler *compiler);

/* The name of a relation (?x ?y ?o ?p) for the pieces that a Line or Occupies counts for ?p, where
 * those that can make a line together have the same ?o. NULL if they are just ?p's own. */
const char *pieces_that_count(Compiler *compiler, const Node *condition, View view);

/* placing.c */
void write_stocks(Compiler *compiler, View before, View after);
void write_placing(Compiler *compiler);

/* Literals that hold if ?p has a piece left for this move, which bind ?k if kinds matter. */
const char *has_piece_left(Compiler *compiler, const Node *move);

/* The literal that keeps ?p from moving pieces while the MoveOptions has them place, or "". */
const char *placing_is_over(Compiler *compiler, const Node *options);

/* shapes.c */
void write_shapes(Compiler *compiler, View before, View after);

/* steps.c */
void write_stepping(Compiler *compiler);

/* enclosing.c: the literal that holds if a piece of ?p's on ?x ?y would enclose another. */
const char *encloses(Compiler *compiler, const Node *move);

#endif
