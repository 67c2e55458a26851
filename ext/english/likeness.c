#include "english/likeness.h"

#include "base/strings.h"

const char *node_stated(const Node *node, const char *name) {
    const Attribute *attribute = node_attribute(node, name);
    return attribute && !attribute->assumed ? attribute->value : NULL;
}

bool values_agree(const Tree *tree, const Node *node, const char *name, const char *a,
                  const char *b) {
    const AttributeSchema *schema = mechanic_attribute(node->schema, name);
    if (!a || !b || !schema || schema->type != TYPE_CHOICES) {
        return text_equal(a, b);
    }
    Texts first = text_split(tree->arena, a, ",", tree->error);
    Texts second = text_split(tree->arena, b, ",", tree->error);
    for (size_t i = 0; i < schema->choices.count; i++) {
        const char *choice = schema->choices.items[i];
        if (texts_contain(first, choice) != texts_contain(second, choice)) {
            return false;
        }
    }
    return true;
}

bool attribute_clashes(const Tree *tree, const Node *a, const Node *b, const char *name) {
    return node_stated(a, name) && node_stated(b, name) &&
           !values_agree(tree, a, name, node_stated(a, name), node_stated(b, name));
}

static bool displaces(const Node *old, const Node *new, const char *name) {
    const AttributeSchema *schema = mechanic_attribute(new->schema, name);
    for (size_t i = 0; schema && node_stated(new, name) && i < schema->rivals.count; i++) {
        const char *rival = schema->rivals.items[i];
        if (node_stated(old, rival) && !node_attribute(new, rival)) {
            return true;
        }
    }
    return false;
}

int count_clashes(const Tree *tree, const Node *old, const Node *new) {
    int count = 0;
    for (size_t i = 0; i < new->attributes.count; i++) {
        const char *name = new->attributes.items[i].name;
        count += attribute_clashes(tree, old, new, name) || displaces(old, new, name);
    }
    return count;
}

bool says_more(const Node *old, const Node *new) {
    for (size_t i = 0; i < new->attributes.count; i++) {
        const char *name = new->attributes.items[i].name;
        if (node_stated(new, name) && !node_attribute(old, name) && !displaces(old, new, name) &&
            !text_equal(node_stated(new, name), node_text(old, name))) {
            return true;
        }
    }
    return node_child(new, "Squares") && !node_child(old, "Squares");
}

static bool are_equal(const Tree *tree, const Node *a, const Node *b);

/* Whether their children of this mechanic or class are equal, in the same order. */
static bool have_equal(const Tree *tree, const Node *a, const Node *b, const char *mechanic) {
    for (size_t i = 0, j = 0;; i++, j++) {
        while (i < a->children.count && !node_is(a->children.items[i], mechanic)) {
            i++;
        }
        while (j < b->children.count && !node_is(b->children.items[j], mechanic)) {
            j++;
        }
        if (i == a->children.count || j == b->children.count) {
            return i == a->children.count && j == b->children.count;
        }
        if (!are_equal(tree, a->children.items[i], b->children.items[j])) {
            return false;
        }
    }
}

/* Things that have the same name are one, even while a key of one is still unknown. */
static bool keys_agree(const Tree *tree, const Node *old, const Node *new) {
    bool same_name = old->name && text_equal(old->name, new->name);
    bool has_key = false;
    for (size_t i = 0; i < new->schema->attributes.count; i++) {
        const AttributeSchema *key = &new->schema->attributes.items[i];
        const char *value = node_stated(new, key->name);
        const char *known = node_stated(old, key->name);
        if (key->is_key &&
            (same_name ? attribute_clashes(tree, old, new, key->name)
                       : !values_agree(tree, new, key->name, known ? known : key->default_value,
                                       value ? value : key->default_value))) {
            return false;
        }
        has_key = has_key || (key->is_key && value);
    }
    return same_name || has_key || text_equal(old->name, new->name);
}

static bool are_of_a_kind(const Tree *tree, const Node *old, const Node *new) {
    return text_equal(old->mechanic, new->mechanic) && new->schema &&keys_agree(tree, old, new);
}

static bool are_equal(const Tree *tree, const Node *a, const Node *b) {
    return are_of_a_kind(tree, a, b) && count_clashes(tree, a, b) == 0 &&
           have_equal(tree, a, b, "Condition") && have_equal(tree, a, b, "Squares");
}

/* Conditions are one unless their parts differ. One without squares may be about one with them. */
static bool are_one_condition(const Tree *tree, const Node *old, const Node *new) {
    if (node_is(old, "ForEveryone") && node_is(new, "ForEveryone") && old->children.count &&
        new->children.count) {
        return are_one_condition(tree, old->children.items[0], new->children.items[0]);
    }
    return are_of_a_kind(tree, old, new) && have_equal(tree, old, new, "Condition") &&
           (!node_child(old, "Squares") || !node_child(new, "Squares") ||
            have_equal(tree, old, new, "Squares"));
}

/* "Four in a row wins" and "three in a row loses" are two rules. With one difference only, the new
 * one contradicts the old, unless it is also narrower, like "three diagonally wins". */
static int end_rule_likeness(const Tree *tree, const Node *old, const Node *new) {
    const Node *old_condition = node_child(old, "Condition");
    const Node *new_condition = node_child(new, "Condition");
    int clashes = count_clashes(tree, old_condition, new_condition);
    int differences = clashes + attribute_clashes(tree, old, new, "Result");
    if (differences > 1 || (differences == 1 && says_more(old_condition, new_condition))) {
        return 0;
    }
    return differences == 0 ? 3 : 2 - clashes;
}

/* A move without a condition refines one that has it. A new condition is for the same move only
 * if nothing else is new: "with three pieces left, move anywhere" is a further move. */
static bool are_one_move(const Tree *tree, const Node *old, const Node *new) {
    if (have_equal(tree, old, new, "Condition")) {
        return true;
    }
    if (node_child(new, "Condition")) {
        return !node_child(old, "Condition") && count_clashes(tree, old, new) == 0 &&
               (!says_more(old, new) || old->attributes.count == 0);
    }
    return count_clashes(tree, old, new) == 0;
}

int likeness(const Tree *tree, const Node *old, const Node *new) {
    if (!are_of_a_kind(tree, old, new)) {
        return 0;
    }
    if (node_is(new, "Move")) {
        return are_one_move(tree, old, new) ? 1 + (count_clashes(tree, old, new) == 0) : 0;
    }
    if (node_is(new, "Condition")) {
        return are_one_condition(tree, old, new);
    }
    const Node *old_condition = node_child(old, "Condition");
    const Node *new_condition = node_child(new, "Condition");
    if ((!old_condition && !new_condition) || node_is(new, "DoublesBonus")) {
        return 1;
    }
    if (!old_condition || !new_condition ||
        !are_one_condition(tree, old_condition, new_condition)) {
        return 0;
    }
    return node_is(new, "EndRule") ? end_rule_likeness(tree, old, new) : 1;
}

bool is_more_general(const Tree *tree, const Node *general, const Node *special) {
    bool lacks_one = false;
    if (!text_equal(general->mechanic, special->mechanic) || !general->schema) {
        return false;
    }
    for (size_t i = 0; i < general->schema->attributes.count; i++) {
        const AttributeSchema *key = &general->schema->attributes.items[i];
        const char *wide = key->is_key ? node_text(general, key->name) : NULL;
        const char *narrow = key->is_key ? node_text(special, key->name) : NULL;
        if (wide && !values_agree(tree, general, key->name, wide, narrow)) {
            return false;
        }
        lacks_one = lacks_one || (narrow && !wide);
    }
    return lacks_one;
}
