/* Files what a sentence says into a tree. Where each statement goes, and which node it is about,
 * follow from the mechanic tables: `home`, `rank` and `is_key`. */
#ifndef LUDOLEX_ENGLISH_MERGE_H
#define LUDOLEX_ENGLISH_MERGE_H

#include "tree/tree.h"

/* Copies all of `statements` into `tree`, or none: then the result says why, in `scratch`. */
const char *merge_statements(const Tree *tree, Nodes statements, Arena *scratch);

#endif
