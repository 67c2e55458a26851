/* How other families read the pieces of the grid.
 *
 *   on the board     own_piece() below
 *   left to place    fluent(compiler, view, FLUENT_STOCK, "?p ?n"), for a seat whose
 *                    kinds_total() is not 0; a shape is one piece. And shapes_left() below.
 *   captured         (captures ?p ?x ?y): in this step ?p takes the enemy piece on that square off
 *                    the grid. It reads `does`. There are several only with FlipEnclosed. */
#ifndef LUDOLEX_EMIT_PIECES_H
#define LUDOLEX_EMIT_PIECES_H

#include "emit/compiler.h"

/* Literals that hold when the player ?p owns a piece on ?x ?y, of the kind that the node's Piece
 * names if it has one. Each square of a shape counts. */
const char *own_piece(Compiler *compiler, const Node *node, View view);

/* The literal that limits the piece of `owner` on ?x ?y to the node's Piece, or "". */
const char *of_kind(Compiler *compiler, const Node *node, View view, const char *owner);

const char *kind_constant(Compiler *compiler, int kind);

/* `literal` holds while this piece of a set is still to be placed. */
typedef struct {
    const char *literal;
    int squares;
} ShapeLeft;

typedef VECTOR(ShapeLeft) ShapesLeft;

/* The pieces of the seat's sets (PlaceShape with EachOnce); none if it has no set. */
ShapesLeft shapes_left(Compiler *compiler, View view, int seat);

#endif
