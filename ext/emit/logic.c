/* Conditions that are made of other conditions, or that pick out players. */
#include "emit/mechanics.h"

static const char *child_condition(Compiler *compiler, const Node *node, View view) {
    return condition(compiler, node_child(node, "Condition"), view);
}

static Texts child_conditions(Compiler *compiler, const Node *node, View view) {
    Texts names = {0};
    for (size_t i = 0; i < node->children.count; i++) {
        const char *name = condition(compiler, node->children.items[i], view);
        ARENA_PUSH(compiler->tree->arena, &names, compiler->tree->error, name);
    }
    return names;
}

void write_is_player(Compiler *compiler, const Node *node, View view, const char *head) {
    (void)view;
    comment(compiler, "One player only.");
    rule(compiler, "%s %s", head, players_meant(compiler, node));
}

void write_all_of(Compiler *compiler, const Node *node, View view, const char *head) {
    Texts names = child_conditions(compiler, node, view);
    const char *body = "";
    for (size_t i = 0; i < names.count; i++) {
        body = phrase(compiler, "%s (%s ?p)", body, names.items[i]);
    }
    comment(compiler, "All of these.");
    rule(compiler, "%s %s", head, body);
}

void write_any_of(Compiler *compiler, const Node *node, View view, const char *head) {
    Texts names = child_conditions(compiler, node, view);
    comment(compiler, "Any of these.");
    for (size_t i = 0; i < names.count; i++) {
        rule(compiler, "%s (%s ?p)", head, names.items[i]);
    }
}

void write_not(Compiler *compiler, const Node *node, View view, const char *head) {
    if (view.guess != GUESS_NOTHING) {
        view.guess = view.guess == GUESS_HOLDS ? GUESS_FAILS : GUESS_HOLDS;
    }
    const char *child = child_condition(compiler, node, view);
    comment(compiler, "The opposite.");
    rule(compiler, "%s (player ?p) (not (%s ?p))", head, child);
}

void write_for_opponent(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *child = child_condition(compiler, node, view);
    comment(compiler, "That holds for some other player.");
    rule(compiler, "%s (%s ?other) (player ?p) (distinct ?p ?other)", head, child);
}

void write_for_everyone(Compiler *compiler, const Node *node, View view, const char *head) {
    const char *child = child_condition(compiler, node, view);
    const char *body = "";
    for (int seat = 1; seat <= compiler->seats.count; seat++) {
        body = phrase(compiler, "%s (%s %s)", body, child, compiler->roles[seat]);
    }
    comment(compiler, "That holds for every player.");
    rule(compiler, "%s %s (player ?p)", head, body);
}
