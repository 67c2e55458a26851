#include "english/retract.h"

#include "base/strings.h"
#include "english/likeness.h"

/* "Not backwards" has to find the backward step among the orthogonal ones. */
static const struct {
    const char *whole, *parts;
} COMPOUND_DIRECTIONS[] = {
    {"orthogonal", "forward,backward,sideways"},
    {"orthogonal", "north,south,east,west"},
    {"sideways", "east,west"},
    {"diagonal", "forward_diagonal,backward_diagonal"},
};

/* Removes the node, and with it any rule that it leaves without a point. */
static void remove_rule(Node *node) {
    Node *parent = node->parent;
    bool was_condition = node_is(node, "Condition");
    node_detach(node);
    if (!parent) {
        return;
    }
    bool is_empty = parent->children.count == 0;
    bool is_hollow = node_is(parent, "ActionSequence")
                         ? is_empty && node_is(parent->parent, "ConditionalAction")
                         : is_empty && parent->attributes.count == 0;
    if (is_hollow && node_is(parent, "ActionSequence")) {
        remove_rule(parent->parent);
    } else if ((was_condition && !node_is(parent, "Move") && !node_child(parent, "Condition")) ||
               (is_hollow && node_is(parent, "BlockedSquares")) ||
               (is_empty && node_is(parent, "StartingPieces"))) {
        remove_rule(parent);
    }
}

static const AttributeSchema *list_in(const Node *pattern) {
    for (size_t i = 0; i < pattern->attributes.count; i++) {
        const AttributeSchema *schema =
            mechanic_attribute(pattern->schema, pattern->attributes.items[i].name);
        if (schema && attribute_is_list(schema)) {
            return schema;
        }
    }
    return NULL;
}

static bool matches(const Tree *tree, const Node *node, const Node *pattern, const char *ignored) {
    for (size_t i = 0; i < pattern->attributes.count; i++) {
        const char *name = pattern->attributes.items[i].name;
        const char *value = node_text(node, name);
        bool is_for_all = !value && ignored;
        if (node_stated(pattern, name) && !text_equal(name, ignored) && !is_for_all &&
            !values_agree(tree, node, name, value, node_stated(pattern, name))) {
            return false;
        }
    }
    for (size_t i = 0; i < pattern->children.count; i++) {
        const Node *part = pattern->children.items[i];
        Nodes candidates = node_find_all(tree, node, part->mechanic);
        bool found = false;
        for (size_t j = 0; j < candidates.count; j++) {
            found = found || matches(tree, candidates.items[j], part, NULL);
        }
        if (!found) {
            return false;
        }
    }
    return true;
}

static bool share_an_item(Texts a, Texts b) {
    bool does = false;
    for (size_t i = 0; i < a.count; i++) {
        does = does || texts_contain(b, a.items[i]);
    }
    return does;
}

static void keep_unless_denied(const Tree *tree, const char *item, Texts denied, Texts *kept) {
    Texts parts = {0};
    bool loses_part = false;
    for (size_t i = 0; i < COUNT_OF(COMPOUND_DIRECTIONS) && !loses_part; i++) {
        if (text_equal(item, COMPOUND_DIRECTIONS[i].whole)) {
            parts = text_split(tree->arena, COMPOUND_DIRECTIONS[i].parts, ",", tree->error);
            loses_part = share_an_item(parts, denied);
        }
    }
    for (size_t i = 0; loses_part && i < parts.count; i++) {
        keep_unless_denied(tree, parts.items[i], denied, kept);
    }
    if (!loses_part && !texts_contain(denied, item)) {
        ARENA_PUSH(tree->arena, kept, tree->error, item);
    }
}

/* False if nothing is left of the node's list. */
static bool shorten_list(const Tree *tree, Node *node, const Node *pattern, const char *name) {
    Texts items = node_texts(tree, node, name);
    Texts kept = {0};
    for (size_t i = 0; i < items.count; i++) {
        keep_unless_denied(tree, items.items[i], node_texts(tree, pattern, name), &kept);
    }
    const Attribute *present = node_attribute(node, name);
    Attribute shorter = present ? *present : (Attribute){.name = name};
    shorter.value = text_join(tree->arena, kept, ",", tree->error);
    shorter.assumed = shorter.assumed && kept.count == items.count;
    node_put(tree, node, shorter);
    return kept.count > 0;
}

const char *retract_denied(const Tree *tree, const Node *pattern, bool may_remove) {
    const AttributeSchema *list = list_in(pattern);
    Nodes nodes = tree_find_all(tree, pattern->mechanic);
    bool found = pattern->attributes.count == 0 && pattern->children.count == 0;
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        if (!matches(tree, node, pattern, list ? list->name : NULL) ||
            (list && !node_text(node, list->name))) {
            continue;
        }
        if (node_stated(pattern, "Player") && !node_text(node, "Player")) {
            return "it limits one player, and the rule that it limits is for all";
        }
        found = true;
        if (list && shorten_list(tree, node, pattern, list->name)) {
            continue;
        }
        if (!may_remove) {
            return "it denies a rule that was given before";
        }
        remove_rule(node);
    }
    return found ? NULL : "it is about a rule that the game does not have";
}

static bool has_same_effect(const Node *a, const Node *b) {
    const Node *first = node_child(node_child(a, "ActionSequence"), NULL);
    const Node *second = node_child(node_child(b, "ActionSequence"), NULL);
    return first && second && text_equal(first->mechanic, second->mechanic);
}

static bool agree_in(const Node *a, const Node *b, const char *name) {
    return text_equal(node_text(a, name), node_text(b, name));
}

static bool is_rival(const Node *added, const Node *old) {
    if (node_is(added, "Move")) {
        return node_is(old, "Move") && agree_in(added, old, "Player") &&
               agree_in(added, old, "Piece") &&
               (node_is(added, "CapturePiece") == node_is(old, "CapturePiece"));
    }
    if (node_is(added, "Action") && node_is(added->parent->parent, "ConditionalAction")) {
        return true;
    }
    if (!text_equal(added->mechanic, old->mechanic)) {
        return false;
    }
    if (node_is(added, "EndRule")) {
        const Node *condition = node_child(added, "Condition");
        return agree_in(added, old, "Player") &&
               (agree_in(added, old, "Result") ||
                (condition && node_child(old, condition->mechanic)));
    }
    if (node_is(added, "Connection")) {
        return agree_in(added, old, "Direction");
    }
    return node_is(added, "Squares") || node_is(added, "Shape") ||
           (node_is(added, "ConditionalAction") && has_same_effect(added, old));
}

bool retract_rivals(Nodes added, Nodes kept) {
    bool found = false;
    for (size_t i = 0; i < added.count; i++) {
        const Node *parent = added.items[i]->parent;
        for (size_t j = parent ? parent->children.count : 0; j-- > 0;) {
            Node *old = parent->children.items[j];
            if (!nodes_contain(kept, old) && !nodes_contain(added, old) &&
                is_rival(added.items[i], old)) {
                node_detach(old);
                found = true;
            }
        }
    }
    return found;
}

void retract_assumptions(const Tree *tree) {
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = nodes.count; i-- > 0;) {
        Node *node = nodes.items[i];
        if (node->origin == ORIGIN_ASSUMED && node->children.count == 0) {
            node_detach(node);
        }
    }
}
