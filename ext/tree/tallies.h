/* What the checks and the compiler both read from heaps, scores and counts. */
#ifndef LUDOLEX_TREE_TALLIES_H
#define LUDOLEX_TREE_TALLIES_H

#include "tree/tree.h"

enum { MOST_HEAPS = 20 };

/* All zero for a tree that gives no sizes. */
typedef struct {
    int count, largest, total;
    int sizes[MOST_HEAPS];
} Heaps;

Heaps heaps_of(const Tree *tree);

/* The number at which a Heaps node's count ends; 0 if it is no count. */
int64_t end_of_count(const Node *heaps);

/* The steps from a Heaps node's CountFrom to the end of the count; 0 if it is no count. */
int64_t steps_to_count(const Node *heaps);

/* The numbers that the move could allow, in rising order: none above `largest` without Overdraw. */
Integers take_amounts(const Tree *tree, const Node *take, int largest);

/* Whether the attribute of type amount names a Number variable. */
bool amount_is_thrown(const Node *node, const char *attribute);

/* Whether any node has this Measure. */
bool tree_measures(const Tree *tree, const char *measure);

/* Whether the turn was put together from sentences about scoring, which give each AddScore a Role.
 */
bool has_roles(const Tree *tree);

/* Whether the action is a rule for some throws that takes the place of the usual scoring. */
bool decides_throw(const Node *action);

#endif
