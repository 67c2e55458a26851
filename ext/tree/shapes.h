/* Polyominoes, and which of them each PlaceShape offers to whom. */
#ifndef LUDOLEX_TREE_SHAPES_H
#define LUDOLEX_TREE_SHAPES_H

#include "tree/seats.h"

enum { SHAPE_MOST_SIDE = 8, SHAPE_MOST_SIZE = 6, MOST_SHAPE_MOVES = 16 };

/* One orientation, pushed against the left and the bottom: a byte for each row. 0 is no shape. */
typedef uint64_t Shape;

/* 0 unless `cells` draws squares that are joined by their edges, within the limit. */
Shape shape_drawn(const char *cells);

/* Columns and rows count from 0. */
bool shape_has(Shape shape, int column, int row);

int shape_size(Shape shape);
int shape_width(Shape shape);
int shape_height(Shape shape);

/* A way to lay a piece. All the orientations of a piece have the same `piece`. */
typedef struct {
    Shape shape, piece;
} Orientation;

/* What a PlaceShape offers to some seats. */
typedef struct {
    const Node *node;
    const Node *refined; /* the PlaceShape that `node` refines, or NULL */
    bool is_for[MOST_SEATS + 1];
    int symmetries; /* how many turns and flips leave a piece the same piece */
    VECTOR(Orientation) orientations;
} ShapeRule;

typedef VECTOR(ShapeRule) ShapeRules;

/* Those of the whole tree, in its arena. A PlaceShape that lacks shapes has no orientations.
 * None if there are more than MOST_SHAPE_MOVES such nodes. */
ShapeRules shape_rules_of(const Tree *tree, const Seats *seats);

/* Whether `node` narrows the PlaceShape `general` for one player, and adds no move: "Players place
 * dominoes. The first places a domino upright". */
bool shape_move_refines(const Tree *tree, const Node *node, const Node *general);

/* Whichever of the rule's two nodes decides this attribute. */
const Node *shape_rule_source(const ShapeRule *rule, const char *attribute);
bool shape_rule_flag(const ShapeRule *rule, const char *attribute);

#endif
