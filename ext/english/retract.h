/* Takes rules out of a tree. */
#ifndef LUDOLEX_ENGLISH_RETRACT_H
#define LUDOLEX_ENGLISH_RETRACT_H

#include "tree/tree.h"

/* Makes it true that the tree has nothing like `pattern`. A list in the pattern is taken out of the
 * lists of such nodes; whole nodes go only if `may_remove`. NULL, or why it cannot be done. */
const char *retract_denied(const Tree *tree, const Node *pattern, bool may_remove);

/* Removes the rules that the `added` ones may stand in place of, such as the other ways to win,
 * except those in `kept`. Returns whether there were any. */
bool retract_rivals(Nodes added, Nodes kept);

/* Removes the nodes that were only assumed, which tree_settle() adds again if they still hold. */
void retract_assumptions(const Tree *tree);

#endif
