/* A rule tree in memory. It may break its schema: check.h says how. */
#ifndef LUDOLEX_TREE_TREE_H
#define LUDOLEX_TREE_TREE_H

#include "tree/schema.h"

/* Deeper nodes are left unlinked, which bounds every recursion over a tree. */
enum { TREE_MOST_DEPTH = 40 };

/* Characters of the tree's text, from 1. A start of 0 is no span. */
typedef struct {
    int64_t start, length;
} Span;

typedef enum { ORIGIN_MANUAL, ORIGIN_TEXT, ORIGIN_DIALOG, ORIGIN_IMPLIED, ORIGIN_ASSUMED } Origin;

typedef struct {
    const char *name, *value;
    Span span, value_span;
    bool assumed;
} Attribute;

typedef struct Node Node;
typedef VECTOR(Node *) Nodes;
typedef VECTOR(int64_t) Integers;

struct Node {
    const char *mechanic;
    const Mechanic *schema;                 /* NULL for an unknown mechanic */
    const char *name, *produces, *requires; /* each may be NULL */
    Origin origin;
    Span span;
    VECTOR(Attribute) attributes;
    Node *parent;
    Nodes children;
    /* As stored. After editing, tree_renumber() brings them up to date. */
    int64_t id, parent_id, position;
    bool has_parent_id;
};

/* Borrows its schema, arena and error. Nodes and their texts live in the arena, and every
 * function below reports a failed allocation there and then does nothing. */
typedef struct {
    const Schema *schema;
    Arena *arena;
    Error *error;
    const char *name, *text; /* each may be NULL */
    Nodes roots;             /* in a sound tree, the Game alone */
} Tree;

const char *origin_name(Origin origin);
bool origin_named(const char *name, Origin *origin);

/* Reading. A NULL node has no mechanic, children or attributes, so look-ups can be chained. */

Node *tree_root(const Tree *tree);

/* Whether the node is of this mechanic or class. */
bool node_is(const Node *node, const char *mechanic);

Node *node_child(const Node *node, const char *mechanic);
Node *node_ancestor(const Node *node, const char *mechanic);

/* The first, or all, in preorder, from `node` itself down. A NULL `mechanic` matches any. */
Node *node_find(const Node *node, const char *mechanic);
Nodes node_find_all(const Tree *tree, const Node *node, const char *mechanic);
Node *tree_find(const Tree *tree, const char *mechanic);
Nodes tree_find_all(const Tree *tree, const char *mechanic);

/* The node of this mechanic that has this name. */
Node *tree_named(const Tree *tree, const char *mechanic, const char *name);

bool nodes_contain(Nodes nodes, const Node *node);

/* Only what is written on the node. */
Attribute *node_attribute(const Node *node, const char *name);

/* These fall back on the schema's default, and then on NULL, `fallback`, false or nothing. */
const char *node_text(const Node *node, const char *name);
int64_t node_int(const Node *node, const char *name, int64_t fallback);
bool node_flag(const Node *node, const char *name);
Texts node_texts(const Tree *tree, const Node *node, const char *name);
Integers node_ints(const Tree *tree, const Node *node, const char *name);

/* The node that makes the variable of `type` that `user` sees under `name`, or the nearest such
 * variable if `name` is NULL. A node sees what its ancestors make, what the earlier siblings of
 * itself and of its ancestors make, and what its own children make for it. */
const Node *node_variable(const Node *user, const char *type, const char *name);

/* Editing. Texts are borrowed, so they must live as long as the arena. */

/* A node that is not yet in the tree. NULL exactly when the error is set. */
Node *node_new(const Tree *tree, const char *mechanic, Origin origin);
Node *node_copy(const Tree *tree, const Node *node);

/* A copy of the Game, for trying changes on, in `arena`. It borrows the original's texts. */
Tree tree_copy(const Tree *tree, Arena *arena);

/* Gives `node` the attributes, and the kinds of children, that it lacks and `model` has. */
void inherit_details(const Tree *tree, Node *node, const Node *model);

/* `index` may be past the end. */
void node_insert(const Tree *tree, Node *parent, size_t index, Node *child);
void node_append(const Tree *tree, Node *parent, Node *child);
void node_detach(Node *node);

void node_put(const Tree *tree, Node *node, Attribute attribute);
void node_set(const Tree *tree, Node *node, const char *name, const char *value);
void node_unset(Node *node, const char *name);

/* Adds the children that the schema requires and names exactly, throughout `node`. */
void node_add_implied(const Tree *tree, Node *node);

/* Makes `tree` a Game that says nothing yet. */
void tree_start(Tree *tree);

/* Builds the tree from nodes that have only their stored numbers. One whose parent is absent, or
 * that hangs in a cycle or too deep, becomes a further root. Reorders `nodes`. */
void tree_link(Tree *tree, Nodes nodes);

/* Numbers the nodes from 1 in preorder. */
void tree_renumber(const Tree *tree);

#endif
