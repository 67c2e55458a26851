/* A tree as a Graphviz graph. */
#ifndef LUDOLEX_TREE_DOT_H
#define LUDOLEX_TREE_DOT_H

#include "tree/tree.h"

/* For any tree, with what tree_check() finds beside the nodes. It lives in the tree's arena. */
const char *tree_to_dot(const Tree *tree);

#endif
