/* Reading a tree. */
#include "tree/tree.h"

#include "base/strings.h"

static const char *const ORIGIN_NAMES[] = {
    [ORIGIN_MANUAL] = "manual",   [ORIGIN_TEXT] = "text",       [ORIGIN_DIALOG] = "dialog",
    [ORIGIN_IMPLIED] = "implied", [ORIGIN_ASSUMED] = "assumed",
};

const char *origin_name(Origin origin) {
    return ORIGIN_NAMES[origin];
}

bool origin_named(const char *name, Origin *origin) {
    for (size_t i = 0; i < COUNT_OF(ORIGIN_NAMES); i++) {
        if (text_equal(ORIGIN_NAMES[i], name)) {
            *origin = (Origin)i;
            return true;
        }
    }
    return false;
}

Node *tree_root(const Tree *tree) {
    return tree->roots.count ? tree->roots.items[0] : NULL;
}

bool node_is(const Node *node, const char *mechanic) {
    return node && (!mechanic || text_equal(node->mechanic, mechanic) ||
                    (node->schema && text_equal(node->schema->class_name, mechanic)));
}

Node *node_child(const Node *node, const char *mechanic) {
    for (size_t i = 0; node && i < node->children.count; i++) {
        if (node_is(node->children.items[i], mechanic)) {
            return node->children.items[i];
        }
    }
    return NULL;
}

Node *node_ancestor(const Node *node, const char *mechanic) {
    Node *ancestor = node ? node->parent : NULL;
    while (ancestor && !node_is(ancestor, mechanic)) {
        ancestor = ancestor->parent;
    }
    return ancestor;
}

Node *node_find(const Node *node, const char *mechanic) {
    Node *found = node_is(node, mechanic) ? (Node *)node : NULL;
    for (size_t i = 0; node && !found && i < node->children.count; i++) {
        found = node_find(node->children.items[i], mechanic);
    }
    return found;
}

static void collect(const Tree *tree, const Node *node, const char *mechanic, Nodes *found) {
    if (node_is(node, mechanic)) {
        ARENA_PUSH(tree->arena, found, tree->error, (Node *)node);
    }
    for (size_t i = 0; node && i < node->children.count; i++) {
        collect(tree, node->children.items[i], mechanic, found);
    }
}

Nodes node_find_all(const Tree *tree, const Node *node, const char *mechanic) {
    Nodes found = {0};
    collect(tree, node, mechanic, &found);
    return found;
}

Node *tree_find(const Tree *tree, const char *mechanic) {
    return node_find(tree_root(tree), mechanic);
}

Nodes tree_find_all(const Tree *tree, const char *mechanic) {
    Nodes found = {0};
    for (size_t i = 0; i < tree->roots.count; i++) {
        collect(tree, tree->roots.items[i], mechanic, &found);
    }
    return found;
}

Node *tree_named(const Tree *tree, const char *mechanic, const char *name) {
    Nodes nodes = tree_find_all(tree, mechanic);
    for (size_t i = 0; name && i < nodes.count; i++) {
        if (text_equal(nodes.items[i]->name, name)) {
            return nodes.items[i];
        }
    }
    return NULL;
}

bool nodes_contain(Nodes nodes, const Node *node) {
    for (size_t i = 0; i < nodes.count; i++) {
        if (nodes.items[i] == node) {
            return true;
        }
    }
    return false;
}

Attribute *node_attribute(const Node *node, const char *name) {
    for (size_t i = 0; node && i < node->attributes.count; i++) {
        if (text_equal(node->attributes.items[i].name, name)) {
            return &node->attributes.items[i];
        }
    }
    return NULL;
}

const char *node_text(const Node *node, const char *name) {
    const Attribute *attribute = node_attribute(node, name);
    if (attribute) {
        return attribute->value;
    }
    const AttributeSchema *schema = node ? mechanic_attribute(node->schema, name) : NULL;
    return schema ? schema->default_value : NULL;
}

int64_t node_int(const Node *node, const char *name, int64_t fallback) {
    int64_t value = 0;
    return text_to_integer(node_text(node, name), &value) ? value : fallback;
}

bool node_flag(const Node *node, const char *name) {
    const char *value = node_text(node, name);
    return text_equal(value, "1") || text_equal(value, "true");
}

Texts node_texts(const Tree *tree, const Node *node, const char *name) {
    const char *value = node_text(node, name);
    return text_split(tree->arena, value ? value : "", ", ", tree->error);
}

Integers node_ints(const Tree *tree, const Node *node, const char *name) {
    Texts texts = node_texts(tree, node, name);
    Integers numbers = {0};
    for (size_t i = 0; i < texts.count; i++) {
        int64_t number = 0;
        if (text_to_integer(texts.items[i], &number)) {
            ARENA_PUSH(tree->arena, &numbers, tree->error, number);
        }
    }
    return numbers;
}

static bool makes(const Node *node, const char *type, const char *name) {
    return node->schema && text_equal(node->schema->produces, type) &&
           (!name || text_equal(node->produces, name));
}

/* The last maker among the children of `parent` that come before `stop`. */
static const Node *maker_before(const Node *parent, const Node *stop, const char *type,
                                const char *name) {
    const Node *maker = NULL;
    for (size_t i = 0; i < parent->children.count && parent->children.items[i] != stop; i++) {
        maker = makes(parent->children.items[i], type, name) ? parent->children.items[i] : maker;
    }
    return maker;
}

const Node *node_variable(const Node *user, const char *type, const char *name) {
    const Node *maker = user ? maker_before(user, NULL, type, name) : NULL;
    for (; !maker && user && user->parent; user = user->parent) {
        maker = maker_before(user->parent, user, type, name);
        if (!maker && makes(user->parent, type, name)) {
            maker = user->parent;
        }
    }
    return maker;
}
