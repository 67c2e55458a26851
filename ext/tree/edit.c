/* Building and changing a tree. */
#include "tree/tree.h"

#include "base/strings.h"

Node *node_new(const Tree *tree, const char *mechanic, Origin origin) {
    Node *node = arena_new(tree->arena, 1, sizeof *node, tree->error);
    if (node) {
        node->mechanic = mechanic;
        node->schema = tree->schema ? schema_mechanic(tree->schema, mechanic) : NULL;
        node->origin = origin;
    }
    return node;
}

Node *node_copy(const Tree *tree, const Node *node) {
    Node *copy = node ? arena_copy(tree->arena, node, 1, sizeof *node, tree->error) : NULL;
    if (!copy) {
        return NULL;
    }
    copy->parent = NULL;
    copy->children = (Nodes){0};
    copy->attributes.items = NULL;
    copy->attributes.count = copy->attributes.capacity = 0;
    for (size_t i = 0; i < node->attributes.count; i++) {
        ARENA_PUSH(tree->arena, &copy->attributes, tree->error, node->attributes.items[i]);
    }
    for (size_t i = 0; i < node->children.count; i++) {
        node_append(tree, copy, node_copy(tree, node->children.items[i]));
    }
    return copy;
}

Tree tree_copy(const Tree *tree, Arena *arena) {
    Tree copy = *tree;
    copy.arena = arena;
    copy.roots = (Nodes){0};
    Node *game = node_copy(&copy, tree_root(tree));
    if (game) {
        ARENA_PUSH(arena, &copy.roots, tree->error, game);
    }
    return copy;
}

static bool has_rival_of(const Node *node, const char *name) {
    const AttributeSchema *schema = mechanic_attribute(node->schema, name);
    for (size_t i = 0; schema && i < schema->rivals.count; i++) {
        if (node_attribute(node, schema->rivals.items[i])) {
            return true;
        }
    }
    return false;
}

void inherit_details(const Tree *tree, Node *node, const Node *model) {
    for (size_t i = 0; i < model->attributes.count; i++) {
        Attribute attribute = model->attributes.items[i];
        if (!node_attribute(node, attribute.name) && !has_rival_of(node, attribute.name)) {
            node_put(tree, node, attribute);
        }
    }
    Node before = *node;
    for (size_t i = 0; i < model->children.count; i++) {
        const Node *child = model->children.items[i];
        const ChildSchema *slot = mechanic_slot(node->schema, child->schema);
        if (slot && !node_child(&before, slot->child)) {
            node_append(tree, node, node_copy(tree, child));
        }
    }
}

void node_insert(const Tree *tree, Node *parent, size_t index, Node *child) {
    if (!parent || !child || !ARENA_PUSH(tree->arena, &parent->children, tree->error, child)) {
        return;
    }
    Node **children = parent->children.items;
    for (size_t i = parent->children.count - 1; i > index; i--) {
        children[i] = children[i - 1];
        children[i - 1] = child;
    }
    child->parent = parent;
}

void node_append(const Tree *tree, Node *parent, Node *child) {
    node_insert(tree, parent, SIZE_MAX, child);
}

void node_detach(Node *node) {
    if (!node || !node->parent) {
        return;
    }
    Nodes *siblings = &node->parent->children;
    size_t kept = 0;
    for (size_t i = 0; i < siblings->count; i++) {
        if (siblings->items[i] != node) {
            siblings->items[kept++] = siblings->items[i];
        }
    }
    siblings->count = kept;
    node->parent = NULL;
}

/* Attributes stay in the order of their names, as they come back from storage. */
void node_put(const Tree *tree, Node *node, Attribute attribute) {
    Attribute *present = node_attribute(node, attribute.name);
    if (present) {
        *present = attribute;
    } else if (node && ARENA_PUSH(tree->arena, &node->attributes, tree->error, attribute)) {
        Attribute *all = node->attributes.items;
        for (size_t i = node->attributes.count - 1;
             i > 0 && strcmp(all[i - 1].name, attribute.name) > 0; i--) {
            all[i] = all[i - 1];
            all[i - 1] = attribute;
        }
    }
}

void node_set(const Tree *tree, Node *node, const char *name, const char *value) {
    node_put(tree, node, (Attribute){.name = name, .value = value});
}

void node_unset(Node *node, const char *name) {
    Attribute *attribute = node_attribute(node, name);
    if (node && attribute) {
        const Attribute *end = node->attributes.items + node->attributes.count--;
        memmove(attribute, attribute + 1, (size_t)(end - attribute - 1) * sizeof *attribute);
    }
}

/* The depth guards against a user's schema in which a mechanic requires itself. */
static void add_implied(const Tree *tree, Node *node, int depth) {
    if (!node || !node->schema || depth >= TREE_MOST_DEPTH) {
        return;
    }
    for (size_t i = 0; i < node->schema->children.count; i++) {
        const ChildSchema *slot = &node->schema->children.items[i];
        if (slot->least > 0 && !slot->gap && schema_mechanic(tree->schema, slot->child) &&
            !node_child(node, slot->child)) {
            node_append(tree, node, node_new(tree, slot->child, ORIGIN_IMPLIED));
        }
    }
    for (size_t i = 0; i < node->children.count; i++) {
        add_implied(tree, node->children.items[i], depth + 1);
    }
}

void node_add_implied(const Tree *tree, Node *node) {
    add_implied(tree, node, 0);
}

void tree_start(Tree *tree) {
    Node *game = node_new(tree, "Game", ORIGIN_IMPLIED);
    node_add_implied(tree, game);
    tree->roots.count = 0;
    if (game) {
        ARENA_PUSH(tree->arena, &tree->roots, tree->error, game);
    }
}

static int compare_integers(int64_t a, int64_t b) {
    return (a > b) - (a < b);
}

/* Roots first, then each parent's children together and in order. */
static int by_parent(const void *left, const void *right) {
    const Node *a = *(Node *const *)left;
    const Node *b = *(Node *const *)right;
    int order = compare_integers(a->has_parent_id, b->has_parent_id);
    order = order ? order : compare_integers(a->parent_id, b->parent_id);
    order = order ? order : compare_integers(a->position, b->position);
    return order ? order : compare_integers(a->id, b->id);
}

static void link_children(const Tree *tree, Nodes sorted, Node *parent, int depth) {
    size_t low = 0;
    for (size_t high = sorted.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        const Node *node = sorted.items[middle];
        if (!node->has_parent_id || node->parent_id < parent->id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; depth < TREE_MOST_DEPTH && low < sorted.count; low++) {
        Node *child = sorted.items[low];
        if (child->parent_id != parent->id || child->parent) {
            return;
        }
        node_append(tree, parent, child);
        link_children(tree, sorted, child, depth + 1);
    }
}

void tree_link(Tree *tree, Nodes nodes) {
    if (nodes.count > 0) {
        qsort(nodes.items, nodes.count, sizeof *nodes.items, by_parent);
    }
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        if (!node->parent) {
            ARENA_PUSH(tree->arena, &tree->roots, tree->error, node);
        }
        if (!node->has_parent_id) {
            link_children(tree, nodes, node, 1);
        }
    }
}

static void renumber(Node *node, size_t index, int64_t *last_id) {
    node->id = ++*last_id;
    node->position = (int64_t)index + 1;
    node->has_parent_id = node->parent != NULL;
    node->parent_id = node->parent ? node->parent->id : 0;
    for (size_t i = 0; i < node->children.count; i++) {
        renumber(node->children.items[i], i, last_id);
    }
}

void tree_renumber(const Tree *tree) {
    int64_t last_id = 0;
    for (size_t i = 0; i < tree->roots.count; i++) {
        renumber(tree->roots.items[i], i, &last_id);
    }
}
