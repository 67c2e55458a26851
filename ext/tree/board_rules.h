/* What several nodes of a tree say together about play on the grid. */
#ifndef LUDOLEX_TREE_BOARD_RULES_H
#define LUDOLEX_TREE_BOARD_RULES_H

#include "tree/kinds.h"
#include "tree/squares.h"

/* Where the seat's pieces of the kind start; for a shared kind, where all of them do. */
SquareSet starting_squares(const Tree *tree, const Kinds *kinds, int kind, int seat);

/* Fills `squares` with those that every FirstPlacement for the seat has. False if there is none. */
bool first_squares(const Tree *tree, const Seats *seats, int seat, SquareSet *squares);

/* The Choice whose move a FlipEnclosed acts on, or NULL if it is out of place. */
const Node *choice_before(const Node *flip);

/* The FlipEnclosed nodes that act on this move. */
Nodes flips_after(const Tree *tree, const Node *move);

/* The moves from which a CapturePiece takes its ways: itself if it has Directions, and otherwise
 * each StepPiece of its Choice for the same player and kind. */
Nodes capture_ways(const Tree *tree, const Seats *seats, const Node *capture);

#endif
