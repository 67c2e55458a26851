/* Puts nodes where the mechanic tables say that they belong: under their `home`, by `rank`. */
#ifndef LUDOLEX_TREE_FILING_H
#define LUDOLEX_TREE_FILING_H

#include "tree/tree.h"

/* Inserts `child` after the last of its siblings whose rank is no higher. */
void node_insert_by_rank(const Tree *tree, Node *parent, Node *child);

/* Whether `parent` admits one more child of this mechanic. */
bool node_has_room(const Node *parent, const Mechanic *child);

/* The node that a statement of `mechanic` goes under, added along with its own home if need be.
 * A condition gets a new one each time. NULL for a mechanic that has no home. */
Node *tree_home(const Tree *tree, const Mechanic *mechanic);

/* Makes `tree` the Game that `text` writes in notation (notation.h). The frame may be left out:
 * a child of Game that belongs further down is moved to its home, and actions keep their order. */
void tree_from_notation(Tree *tree, const char *text);

#endif
