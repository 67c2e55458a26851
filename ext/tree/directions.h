/* What the words for directions mean on the grid. */
#ifndef LUDOLEX_TREE_DIRECTIONS_H
#define LUDOLEX_TREE_DIRECTIONS_H

#include "tree/squares.h"

/* A set of bits. Bit i is COMPASS[i], and the two above them are leaps. */
typedef unsigned Directions;

enum {
    COMPASS_POINTS = 8,
    DIRECTIONS_ORTHOGONAL = 0x55,
    DIRECTIONS_DIAGONAL = 0xAA,
    DIRECTIONS_COMPASS = 0xFF,
    DIRECTIONS_KNIGHT = 0x100,
    DIRECTIONS_ANYWHERE = 0x200,
};

/* Clockwise from north, which is the top. */
extern const Direction COMPASS[COMPASS_POINTS];

/* Those that the attribute lists, as `seat` sees them. The seat_at_top() faces south, and the
 * others north. */
Directions directions_of(const Tree *tree, const Node *node, const char *attribute, int seat);

/* Whether the node's Directions depend on the seat. */
bool directions_are_relative(const Tree *tree, const Node *node);

/* Whether every one of the node's Directions takes a piece nearer to its owner's far side. */
bool directions_all_advance(const Tree *tree, const Node *node);

#endif
