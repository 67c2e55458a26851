/* The part of tree_settle() that is about moves on a grid. */
#ifndef LUDOLEX_ENGLISH_SETTLE_GRID_H
#define LUDOLEX_ENGLISH_SETTLE_GRID_H

#include "tree/tree.h"

void settle_grid(const Tree *tree);

#endif
