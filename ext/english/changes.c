#include "english/changes.h"

#include "base/strings.h"
#include "english/likeness.h"

/* The noun that a sentence happened to use for the pieces is no rule. */
static bool is_passing_noun(const Node *node) {
    return node_is(node, "GamePiece") && node->attributes.count == 1 &&
           node_attribute(node, "Type") && !node_stated(node, "Type");
}

Description stated_rules(const Tree *tree) {
    Description description = tree_description(tree);
    Description rules = {0};
    for (size_t i = 0; i < description.count; i++) {
        Described sentence = description.items[i];
        if (!sentence.assumed && !node_is(sentence.node, "Unread") &&
            !is_passing_noun(sentence.node)) {
            ARENA_PUSH(tree->arena, &rules, tree->error, sentence);
        }
    }
    return rules;
}

static bool has_sentence(Description description, const char *text) {
    for (size_t i = 0; i < description.count; i++) {
        if (text_equal(description.items[i].text, text)) {
            return true;
        }
    }
    return false;
}

/* Whether the move is still there, so that its sentence has only been reworded or has grown. */
static bool lives_on(const Tree *tree, const Node *old) {
    const Node *move = node_ancestor(old, "Move") ? NULL : node_find(old, "Move");
    Nodes moves = move ? tree_find_all(tree, "Move") : (Nodes){0};
    for (size_t i = 0; i < moves.count; i++) {
        if (likeness(tree, move, moves.items[i]) && !count_clashes(tree, move, moves.items[i])) {
            return true;
        }
    }
    return false;
}

const char *changes_since(Description before, const Tree *tree) {
    Description after = stated_rules(tree);
    Texts parts = {0};
    for (size_t i = 0; i < after.count; i++) {
        if (!has_sentence(before, after.items[i].text)) {
            ARENA_PUSH(tree->arena, &parts, tree->error, after.items[i].text);
        }
    }
    size_t added = parts.count;
    for (size_t i = 0; i < before.count; i++) {
        if (has_sentence(after, before.items[i].text) || lives_on(tree, before.items[i].node)) {
            continue;
        }
        if (parts.count == added) {
            ARENA_PUSH(tree->arena, &parts, tree->error, "No longer:");
        }
        ARENA_PUSH(tree->arena, &parts, tree->error, before.items[i].text);
    }
    return text_join(tree->arena, parts, " ", tree->error);
}
