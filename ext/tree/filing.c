#include "tree/filing.h"

#include "base/strings.h"
#include "tree/notation.h"

static int64_t rank_of(const Node *node) {
    return node && node->schema ? node->schema->rank : 0;
}

void node_insert_by_rank(const Tree *tree, Node *parent, Node *child) {
    size_t index = parent ? parent->children.count : 0;
    while (index > 0 && rank_of(parent->children.items[index - 1]) > rank_of(child)) {
        index--;
    }
    node_insert(tree, parent, index, child);
}

bool node_has_room(const Node *parent, const Mechanic *child) {
    const ChildSchema *slot = mechanic_slot(parent->schema, child);
    size_t taken = 0;
    for (size_t i = 0; slot && parent->children.count >= slot->most && i < parent->children.count;
         i++) {
        taken += node_is(parent->children.items[i], slot->child);
    }
    return slot && taken < slot->most;
}

static void file_under(const Tree *tree, Node *parent, Node *child, bool actions_in_order) {
    if (actions_in_order && node_is(child, "Action")) {
        node_append(tree, parent, child);
    } else {
        node_insert_by_rank(tree, parent, child);
    }
}

/* The depth guards against a user's schema whose homes form a cycle. */
static Node *home_of(const Tree *tree, const Mechanic *mechanic, bool actions_in_order, int depth) {
    const Mechanic *home = mechanic ? schema_mechanic(tree->schema, mechanic->home) : NULL;
    if (!home || depth > TREE_MOST_DEPTH) {
        return NULL;
    }
    Node *found = tree_find(tree, home->name);
    if (found && !text_equal(mechanic->class_name, "Condition")) {
        return found;
    }
    Node *parent = home_of(tree, home, actions_in_order, depth + 1);
    Node *added = parent ? node_new(tree, home->name, ORIGIN_IMPLIED) : NULL;
    file_under(tree, parent, added, actions_in_order);
    node_add_implied(tree, added);
    return added;
}

Node *tree_home(const Tree *tree, const Mechanic *mechanic) {
    return home_of(tree, mechanic, false, 0);
}

/* The empty frame node that `child` stands in for, if any. */
static Node *placeholder_for(const Node *parent, const Node *child) {
    Node *twin = node_child(parent, child->mechanic);
    Node *below = twin;
    while (below && below->origin == ORIGIN_IMPLIED && below->children.count == 1) {
        below = below->children.items[0];
    }
    return below && below->origin == ORIGIN_IMPLIED && below->children.count == 0 ? twin : NULL;
}

void tree_from_notation(Tree *tree, const char *text) {
    Node *written = notation_node(tree, text);
    if (written && !node_is(written, "Game")) {
        error_set(tree->error, "a tree in brackets starts with (Game, not (%s", written->mechanic);
    }
    tree_start(tree);
    Node *game = tree_root(tree);
    if (!written || !game || failed(tree->error)) {
        return;
    }
    game->attributes = written->attributes;
    for (size_t i = 0; i < written->children.count; i++) {
        Node *child = written->children.items[i];
        Node *home = home_of(tree, child->schema, true, 0);
        node_detach(placeholder_for(home, child));
        node_add_implied(tree, child);
        file_under(tree, home ? home : game, child, true);
    }
    tree_renumber(tree);
}
