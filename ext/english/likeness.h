/* Whether two nodes are about the same rule, so that the later one restates, refines or
 * contradicts the earlier. */
#ifndef LUDOLEX_ENGLISH_LIKENESS_H
#define LUDOLEX_ENGLISH_LIKENESS_H

#include "tree/tree.h"

/* The attribute's value, or NULL if it is absent or only assumed. */
const char *node_stated(const Node *node, const char *name);

/* Whether two values of an attribute agree; the order of a list of choices does not matter. */
bool values_agree(const Tree *tree, const Node *node, const char *name, const char *a,
                  const char *b);

/* Whether both state the attribute, and differently. */
bool attribute_clashes(const Tree *tree, const Node *a, const Node *b, const char *name);

/* How many attributes of `new` clash with those of `old`, or take the place of one. */
int count_clashes(const Tree *tree, const Node *old, const Node *new);

/* Whether `new` states an attribute, or has squares, where `old` has none. */
bool says_more(const Node *old, const Node *new);

/* 0 if they are two rules; otherwise higher for a closer match. */
int likeness(const Tree *tree, const Node *old, const Node *new);

/* Whether `general` leaves out a key that `special` has, and they agree in the other keys. */
bool is_more_general(const Tree *tree, const Node *general, const Node *special);

#endif
