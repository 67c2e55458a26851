/* The mechanic tables and the grammar, read once per connection and again after any edit. */
#ifndef LUDOLEX_VTAB_TREES_KNOWLEDGE_H
#define LUDOLEX_VTAB_TREES_KNOWLEDGE_H

#include "english/grammar.h"
#include "vtab/core/call.h"

/* A tree with no nodes yet, in the call's arena. Its schema lasts until another call finds the
 * tables changed, so a function must produce all its rows at once. */
Tree empty_tree(Call *call);

/* Lasts as long as that schema. NULL exactly when the call's error is set. */
const Grammar *current_grammar(Call *call);

#endif
