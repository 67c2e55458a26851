/* Joins up what separate sentences said, and adds what is assumed when a text is silent. */
#ifndef LUDOLEX_ENGLISH_SETTLE_H
#define LUDOLEX_ENGLISH_SETTLE_H

#include "tree/tree.h"

/* Run after the last statement is merged. Renumbers the nodes. */
void tree_settle(const Tree *tree);

#endif
