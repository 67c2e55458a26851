/* A flat summary of what a tree states. */
#ifndef LUDOLEX_TREE_FACTS_H
#define LUDOLEX_TREE_FACTS_H

#include "tree/tree.h"

typedef struct {
    const char *key, *value;
} Fact;

typedef VECTOR(Fact) Facts;

/* Leaves out assumptions. Works on any tree, however incomplete; lives in its arena. */
Facts tree_facts(const Tree *tree);

#endif
