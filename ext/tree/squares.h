/* Which squares of the grid a Squares node means. */
#ifndef LUDOLEX_TREE_SQUARES_H
#define LUDOLEX_TREE_SQUARES_H

#include "tree/tree.h"

enum { GRID_MOST_SIDE = 50, LINE_MOST_DIRECTIONS = 4 };

/* Both are 0 unless the tree gives both, within the limit. */
typedef struct {
    int columns, rows;
} GridSize;

/* Starts as `{0}`. Columns and rows are numbered from 1. */
typedef struct {
    uint64_t rows[GRID_MOST_SIDE];
} SquareSet;

/* From one square of a line to the next. */
typedef struct {
    const char *name;
    int columns, rows;
} Direction;

GridSize grid_size(const Tree *tree);

/* The squares of a Squares node, or of all the Squares children of any other node, as `seat` sees
 * them. Only seats 1 and 2 have a near and a far side. */
SquareSet squares_of(const Tree *tree, GridSize grid, const Node *node, int seat);

/* The Region that a Squares node refers to, or NULL. */
const Node *squares_region(const Tree *tree, const Node *squares);

/* Whether squares_of() this node depends on the seat. */
bool squares_are_relative(const Tree *tree, const Node *node);

/* Seat 2, unless the pieces of seat 1 start in the top half and those of seat 2 below them. */
int seat_at_top(const Tree *tree);

/* The squares that are not blocked. */
SquareSet squares_in_play(const Tree *tree, GridSize grid);

/* False for a square that is off the grid. */
bool squares_have(const SquareSet *set, int column, int row);

int squares_count(const SquareSet *set);
SquareSet squares_common(const SquareSet *a, const SquareSet *b);
void squares_add_all(SquareSet *set, const SquareSet *more);

/* Fills `directions` with those in which a Line counts, and returns how many they are. */
size_t line_directions(const Tree *tree, const Node *line,
                       Direction directions[LINE_MOST_DIRECTIONS]);

/* How many pieces make the Line in this direction; 0 if it has no such length. */
int line_length(const Node *line, GridSize grid, Direction direction);

#endif
