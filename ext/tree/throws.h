/* Which throws of the dice a rule is about. */
#ifndef LUDOLEX_TREE_THROWS_H
#define LUDOLEX_TREE_THROWS_H

#include "tree/tree.h"

/* A flag for each equally likely throw, in the tree's arena. */
typedef struct {
    const bool *has;
    size_t outcomes, count;
} Throws;

/* Whether the condition depends on the latest throw, and on nothing else. */
bool is_about_throw(const Node *condition);

/* Whether a NumberWithin allows this number. */
bool number_is_within(const Node *node, int64_t number);

/* For a condition that is_about_throw(). No outcomes if the dice are not known, or too many. */
Throws throws_meeting(const Tree *tree, const Node *condition);

size_t throws_in_common(Throws a, Throws b);

#endif
