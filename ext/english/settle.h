/* Joins up what separate sentences said, and adds what is assumed when a text is silent. */
#ifndef LUDOLEX_ENGLISH_SETTLE_H
#define LUDOLEX_ENGLISH_SETTLE_H

#include "tree/tree.h"

/* Run after the last statement is merged. Renumbers the nodes. */
void tree_settle(const Tree *tree);

/* Files a statement, written in notation, as an assumption. */
void settle_assume(const Tree *tree, const char *notation);

/* Assumes a value unless the node has one. The node or the value may be NULL. */
void settle_value(const Tree *tree, Node *node, const char *name, const char *value);

#endif
