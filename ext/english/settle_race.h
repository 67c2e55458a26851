/* The part of tree_settle() that is about races. */
#ifndef LUDOLEX_ENGLISH_SETTLE_RACE_H
#define LUDOLEX_ENGLISH_SETTLE_RACE_H

#include "tree/tree.h"

void settle_race(const Tree *tree);

/* Once settle_race() has put the move under a RepeatPerDie, that sequence if `statement` is a move
 * or follows from one. Otherwise NULL. */
Node *home_for_each_die(const Tree *tree, const Node *statement);

#endif
