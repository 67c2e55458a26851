/* The part of tree_settle() that is about heaps and scores. */
#ifndef LUDOLEX_ENGLISH_SETTLE_TALLIES_H
#define LUDOLEX_ENGLISH_SETTLE_TALLIES_H

#include "tree/tree.h"

/* Mends what a dialog took for another kind of game, before the kind was known. */
void reconsider_tallies(const Tree *tree);

/* Makes one turn of the sentences about scoring, and lets a Ranking decide the endings. */
void settle_tallies(const Tree *tree);

#endif
