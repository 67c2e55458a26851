/* Knows no mechanic but the root and Unread: the rest comes from the tables. */
#include "tree/check.h"

#include <inttypes.h>

#include "base/strings.h"

static bool in_range(const AttributeSchema *schema, const char *value) {
    int64_t number = 0;
    return text_to_integer(value, &number) && number >= schema->least && number <= schema->most;
}

static bool is_sound_list(const Tree *tree, const Node *node, const AttributeSchema *schema) {
    Texts values = node_texts(tree, node, schema->name);
    for (size_t i = 0; i < values.count; i++) {
        bool is_choice = texts_contain(schema->choices, values.items[i]);
        if (schema->type == TYPE_INTEGERS
                ? !in_range(schema, values.items[i]) && !(is_choice && values.count == 1)
                : schema->type == TYPE_CHOICES && !is_choice) {
            return false;
        }
    }
    return values.count > 0;
}

static const char *first_choice(const AttributeSchema *schema) {
    return schema->choices.count ? schema->choices.items[0] : "";
}

static bool is_sound(const Tree *tree, const Node *node, const AttributeSchema *schema,
                     const char *value) {
    switch (schema->type) {
    case TYPE_INTEGER:
        return in_range(schema, value);
    case TYPE_BOOLEAN:
        return node_flag(node, schema->name) || text_equal(value, "0") ||
               text_equal(value, "false");
    case TYPE_CHOICE:
        return texts_contain(schema->choices, value);
    case TYPE_AMOUNT:
        return in_range(schema, value) || node_variable(node, "Number", value);
    case TYPE_VARIABLE:
        return node_variable(node, first_choice(schema), value);
    case TYPE_REFERENCE:
        return tree_named(tree, first_choice(schema), value);
    default:
        return attribute_is_list(schema) ? is_sound_list(tree, node, schema) : *value != '\0';
    }
}

static const char *what_is_wanted(const Tree *tree, const AttributeSchema *schema) {
    Arena *arena = tree->arena;
    Error *error = tree->error;
    const char *choices = text_join(arena, schema->choices, ", ", error);
    const char *range =
        arena_format(arena, error, "from %" PRId64 " to %" PRId64, schema->least, schema->most);
    switch (schema->type) {
    case TYPE_INTEGER:
        return arena_format(arena, error, "a whole number %s", range);
    case TYPE_INTEGERS:
        return arena_format(arena, error, "a list of whole numbers %s", range);
    case TYPE_BOOLEAN:
        return "1 or 0";
    case TYPE_CHOICE:
        return arena_format(arena, error, "one of %s", choices);
    case TYPE_CHOICES:
        return arena_format(arena, error, "some of %s", choices);
    case TYPE_AMOUNT:
        return arena_format(arena, error, "a whole number %s or a Number variable in scope", range);
    case TYPE_VARIABLE:
        return arena_format(arena, error, "a variable of type %s in scope", choices);
    case TYPE_REFERENCE:
        return arena_format(arena, error, "the name of a %s", choices);
    default:
        return "some text";
    }
}

static void check_values(Findings *findings, const Node *node) {
    for (size_t i = 0; i < node->attributes.count; i++) {
        const Attribute *attribute = &node->attributes.items[i];
        const AttributeSchema *schema = mechanic_attribute(node->schema, attribute->name);
        if (!schema && !node->schema->extra_attributes) {
            findings_add(findings, SEVERITY_INVALID, node, "%s has no attribute %s", node->mechanic,
                         attribute->name);
        } else if (schema && !is_sound(findings->tree, node, schema, attribute->value)) {
            findings_add(findings, SEVERITY_INVALID, node, "%s of %s must be %s, not \"%s\"",
                         attribute->name, node->mechanic, what_is_wanted(findings->tree, schema),
                         attribute->value);
        }
    }
}

/* `name` is an attribute's, or "not " and an attribute's. */
static bool is_set(const Node *node, const char *name) {
    if (text_starts_with(name, "not ")) {
        return !is_set(node, name + strlen("not "));
    }
    const char *value = node_text(node, name);
    return value && !text_equal(value, "0") && !text_equal(value, "false");
}

static void check_absent_attributes(Findings *findings, const Node *node) {
    for (size_t i = 0; i < node->schema->attributes.count; i++) {
        const AttributeSchema *schema = &node->schema->attributes.items[i];
        const Attribute *attribute = node_attribute(node, schema->name);
        if (schema->only_with && !is_set(node, schema->only_with)) {
            continue;
        }
        if (!attribute && schema->gap) {
            findings_add_gap(findings, node, schema->gap);
        } else if (schema->assumption && (!attribute || attribute->assumed)) {
            findings_add(findings, SEVERITY_ASSUMED, node, "%s", schema->assumption);
        }
    }
}

static void check_children(Findings *findings, const Node *node) {
    for (size_t i = 0; i < node->schema->children.count; i++) {
        const ChildSchema *slot = &node->schema->children.items[i];
        size_t count = 0;
        for (size_t j = 0; j < node->children.count; j++) {
            count += mechanic_slot(node->schema, node->children.items[j]->schema) == slot;
        }
        if (count < slot->least && slot->gap) {
            findings_add_gap(findings, node, slot->gap);
        } else if (count < slot->least || count > slot->most) {
            findings_add(findings, SEVERITY_INVALID, node, "%s takes at %s %zu %s, not %zu",
                         node->mechanic, count < slot->least ? "least" : "most",
                         count < slot->least ? slot->least : slot->most, slot->child, count);
        }
    }
}

static void check_place(Findings *findings, const Node *node) {
    const Mechanic *schema = node->schema;
    if (node->parent && node->parent->schema && !mechanic_slot(node->parent->schema, schema)) {
        findings_add(findings, SEVERITY_INVALID, node, "%s cannot be a child of %s", node->mechanic,
                     node->parent->mechanic);
    }
    if (schema->within && !node_ancestor(node, schema->within)) {
        findings_add(findings, SEVERITY_INVALID, node, "%s belongs under %s", node->mechanic,
                     schema->within);
    }
    if (schema->requires && !node_variable(node, schema->requires, node->requires)) {
        findings_add(findings, SEVERITY_INVALID, node, "%s needs a %s variable%s%s in scope",
                     node->mechanic, schema->requires, node->requires ? " named " : "",
                     node->requires ? node->requires : "");
    }
    if ((node->produces && !schema->produces) || (node->requires && !schema->requires)) {
        findings_add(findings, SEVERITY_INVALID, node, "%s %s no variable", node->mechanic,
                     node->produces && !schema->produces ? "produces" : "requires");
    }
}

static void check_node(Findings *findings, const Node *node) {
    if (!node->schema) {
        findings_add(findings, SEVERITY_INVALID, node, "%s is not in mechanic_schemas",
                     node->mechanic);
        return;
    }
    check_place(findings, node);
    check_children(findings, node);
    check_values(findings, node);
    check_absent_attributes(findings, node);
    if (node->origin == ORIGIN_ASSUMED && node->schema->assumption) {
        findings_add(findings, SEVERITY_ASSUMED, node, "%s", node->schema->assumption);
    }
    if (node_is(node, "Unread")) {
        const char *text = node_text(node, "Text");
        const char *reason = node_text(node, "Reason");
        findings_add(findings, SEVERITY_UNREAD, node, "\"%s\" was not understood%s%s",
                     text ? text : "", reason ? ": " : "", reason ? reason : "");
    }
}

static void check_roots(Findings *findings) {
    const Tree *tree = findings->tree;
    if (!node_is(tree_root(tree), "Game")) {
        findings_add(findings, SEVERITY_INVALID, tree_root(tree), "the root must be a Game");
    }
    for (size_t i = 0; i < tree->roots.count; i++) {
        const Node *root = tree->roots.items[i];
        if (root->has_parent_id) {
            findings_add(findings, SEVERITY_INVALID, root,
                         "the parent of %s, node %" PRId64 ", is not within %d levels of the root",
                         root->mechanic, root->parent_id, TREE_MOST_DEPTH);
        } else if (i > 0) {
            findings_add(findings, SEVERITY_INVALID, root, "%s has no parent", root->mechanic);
        }
    }
}

void check_against_schema(Findings *findings) {
    check_roots(findings);
    Nodes nodes = tree_find_all(findings->tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        check_node(findings, nodes.items[i]);
    }
}
