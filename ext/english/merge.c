#include "english/merge.h"

#include "base/strings.h"
#include "english/meaning.h"
#include "tree/filing.h"

typedef struct {
    const Tree *tree;
    const char *fault;
} Merger;

static const char *stated(const Node *node, const char *name) {
    const Attribute *attribute = node_attribute(node, name);
    return attribute && !attribute->assumed ? attribute->value : NULL;
}

static bool clash(const Tree *tree, const Node *a, const Node *b, const char *name) {
    return stated(a, name) && stated(b, name) &&
           !values_agree(tree, a, name, stated(a, name), stated(b, name));
}

/* Whether the two disagree in nothing that both state, their first children included. */
static bool are_compatible(const Tree *tree, const Node *a, const Node *b) {
    for (size_t i = 0; i < a->attributes.count; i++) {
        if (clash(tree, a, b, a->attributes.items[i].name)) {
            return false;
        }
    }
    return text_equal(a->mechanic, b->mechanic) &&
           (!a->children.count || !b->children.count ||
            are_compatible(tree, a->children.items[0], b->children.items[0]));
}

/* Whether the two are about one thing. A rule that has a condition is known by that condition. */
static bool are_same(const Tree *tree, const Node *old, const Node *new) {
    if (!text_equal(old->mechanic, new->mechanic) || !new->schema) {
        return false;
    }
    bool same_name = old->name && text_equal(old->name, new->name);
    bool has_key = false;
    for (size_t i = 0; i < new->schema->attributes.count; i++) {
        const AttributeSchema *key = &new->schema->attributes.items[i];
        const char *value = stated(new, key->name);
        if (key->is_key &&
            (same_name ? clash(tree, old, new, key->name)
                       : !values_agree(tree, new, key->name, stated(old, key->name), value))) {
            return false;
        }
        has_key = has_key || (key->is_key && value);
    }
    const Node *old_condition = node_child(old, "Condition");
    const Node *new_condition = node_child(new, "Condition");
    if (old_condition || new_condition) {
        return old_condition && new_condition && are_same(tree, old_condition, new_condition);
    }
    return same_name || has_key || text_equal(old->name, new->name);
}

/* 0 for no match. "Four in a row wins" and "three in a row loses" are two rules, but with either
 * the length or the result in common the new one restates or contradicts the old. */
static int closeness(const Tree *tree, const Node *old, const Node *new) {
    if (!are_same(tree, old, new)) {
        return 0;
    }
    const Node *condition = node_child(new, "Condition");
    if (!node_is(new, "EndRule") || !condition) {
        return 1;
    }
    return 2 * are_compatible(tree, node_child(old, "Condition"), condition) +
           !clash(tree, old, new, "Result");
}

static Node *closest_child(const Tree *tree, const Node *parent, const Node *new) {
    Node *closest = NULL;
    int best = 0;
    for (size_t i = 0; i < parent->children.count; i++) {
        int score = closeness(tree, parent->children.items[i], new);
        closest = score > best ? parent->children.items[i] : closest;
        best = score > best ? score : best;
    }
    return closest;
}

static bool has_room(const Node *parent, const Mechanic *child) {
    const ChildSchema *slot = mechanic_slot(parent->schema, child);
    size_t count = 0;
    for (size_t i = 0; i < parent->children.count; i++) {
        count += slot && node_is(parent->children.items[i], slot->child);
    }
    return slot && count < slot->most;
}

static void merge_attributes(Merger *merger, Node *old, const Node *new) {
    const Tree *tree = merger->tree;
    for (size_t i = 0; i < new->attributes.count; i++) {
        Attribute attribute = new->attributes.items[i];
        const Attribute *present = node_attribute(old, attribute.name);
        bool clashes = clash(tree, old, new, attribute.name);
        if (clashes) {
            merger->fault = arena_format(
                tree->arena, tree->error, "it gives %s of %s as %s, but %s was given before",
                attribute.name, old->mechanic, attribute.value, stated(old, attribute.name));
        } else if (!present || (present->assumed && !attribute.assumed)) {
            attribute.name = arena_text(tree->arena, attribute.name, tree->error);
            attribute.value = arena_text(tree->arena, attribute.value, tree->error);
            node_put(tree, old, attribute);
        }
    }
}

static const char *either_text(const Tree *tree, const char *old, const char *new) {
    return old || !new ? old : arena_text(tree->arena, new, tree->error);
}

static void merge_child(Merger *merger, Node *parent, const Node *new);

static void merge_into(Merger *merger, Node *old, const Node *new) {
    const Tree *tree = merger->tree;
    if (old->origin == ORIGIN_IMPLIED && !node_is(new, "ActionSequence")) {
        old->origin = new->origin;
        old->span = new->span;
    }
    old->name = either_text(tree, old->name, new->name);
    old->produces = either_text(tree, old->produces, new->produces);
    old->requires = either_text(tree, old->requires, new->requires);
    merge_attributes(merger, old, new);
    for (size_t i = 0; i < new->children.count; i++) {
        merge_child(merger, old, new->children.items[i]);
    }
    node_add_implied(tree, old);
}

static void merge_child(Merger *merger, Node *parent, const Node *new) {
    const Tree *tree = merger->tree;
    Node *old = parent ? closest_child(tree, parent, new) : NULL;
    if (!old && parent && new->schema &&has_room(parent, new->schema)) {
        old = node_new(tree, new->schema->name, ORIGIN_IMPLIED);
        node_insert_by_rank(tree, parent, old);
    }
    if (old) {
        merge_into(merger, old, new);
    } else {
        merger->fault = arena_format(tree->arena, tree->error, "the game has no place for this %s",
                                     new->mechanic);
    }
}

/* A condition on its own, as in "diagonals do not count", refines every rule that has it. */
static bool refine_conditions(Merger *merger, const Node *statement) {
    Nodes conditions = tree_find_all(merger->tree, statement->mechanic);
    bool refined = false;
    for (size_t i = 0; i < conditions.count; i++) {
        if (are_same(merger->tree, conditions.items[i], statement)) {
            merge_into(merger, conditions.items[i], statement);
            refined = true;
        }
    }
    return refined;
}

static const char *merge_all(const Tree *tree, Nodes statements) {
    Merger merger = {.tree = tree};
    for (size_t i = 0; i < statements.count && !merger.fault; i++) {
        const Node *statement = statements.items[i];
        if (!node_is(statement, "Condition") || !refine_conditions(&merger, statement)) {
            merge_child(&merger, tree_home(tree, statement->schema), statement);
        }
    }
    return merger.fault;
}

const char *merge_statements(const Tree *tree, Nodes statements, Arena *scratch) {
    Tree trial = {.schema = tree->schema, .arena = scratch, .error = tree->error};
    Node *copy = node_copy(&trial, tree_root(tree));
    if (!copy || !ARENA_PUSH(scratch, &trial.roots, tree->error, copy)) {
        return NULL;
    }
    const char *fault = merge_all(&trial, statements);
    return fault ? fault : merge_all(tree, statements);
}
