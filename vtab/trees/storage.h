/* Trees to and from the tables and JSON. Trees live in the call's arena. */
#ifndef LUDOLEX_VTAB_TREES_STORAGE_H
#define LUDOLEX_VTAB_TREES_STORAGE_H

#include "tree/tree.h"
#include "vtab/core/call.h"

enum { TREE_MOST_NODES = 50000 };

/* Argument `index` as the tree_id of a stored tree; any other value is an error. */
int64_t tree_id_argument(Call *call, int index);

/* Argument `index` as a tree: a tree_id, or what tree_parse() reads. */
Tree tree_argument(Call *call, int index);

/* Whether that argument is a tree_id. */
bool tree_is_stored(Call *call, int index);

Tree tree_load(Call *call, int64_t tree_id);

/* `text` is a tree's JSON, or its bracket notation. */
Tree tree_parse(Call *call, const char *text);

/* Stores `tree` under `name`, in place of any tree of that name and its dialog. Returns its id. */
int64_t tree_store(Call *call, const char *name, const Tree *tree);

/* Replaces only the nodes of a stored tree. */
void tree_store_nodes(Call *call, int64_t tree_id, const Tree *tree);

void tree_delete(Call *call, int64_t tree_id);

/* An attribute's value as SQL sees it: an integer where it is one. */
Value stored_value(const char *text);

Value span_start(Span span);
Value span_length(Span span);

#endif
