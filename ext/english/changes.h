/* Says in English what a dialog has made of the rules. Results live in the tree's arena. */
#ifndef LUDOLEX_ENGLISH_CHANGES_H
#define LUDOLEX_ENGLISH_CHANGES_H

#include "tree/describe.h"

/* The tree's sentences, without what is only assumed or was not understood. */
Description stated_rules(const Tree *tree);

/* How the tree's stated rules differ from `before`; "" if they do not. */
const char *changes_since(Description before, const Tree *tree);

#endif
