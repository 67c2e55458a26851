/* Writes trees as JSON. Reading it back is left to SQLite's parser, in vtab/trees/. */
#ifndef LUDOLEX_TREE_JSON_H
#define LUDOLEX_TREE_JSON_H

#include "tree/tree.h"

enum { TREE_JSON_FORMAT = 1 };

/* Both live in the tree's arena. */
const char *tree_to_json(const Tree *tree);
const char *node_attributes_json(const Tree *tree, const Node *node);

/* Whether a value is stored as an integer: only if it reads back as the same text. */
bool value_is_integer(const char *value, int64_t *integer);

#endif
