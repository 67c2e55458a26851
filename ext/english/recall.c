#include "english/recall.h"

#include "base/strings.h"
#include "english/merge.h"
#include "english/retract.h"

/* The outermost nodes that came from the dialog. */
static void collect_said(const Tree *tree, Node *node, Nodes *said) {
    if (node->origin == ORIGIN_DIALOG) {
        ARENA_PUSH(tree->arena, said, tree->error, node);
        return;
    }
    for (size_t i = 0; i < node->children.count; i++) {
        collect_said(tree, node->children.items[i], said);
    }
}

static bool has_origin(const Tree *tree, Origin origin) {
    Nodes nodes = tree_find_all(tree, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        if (nodes.items[i]->origin == origin) {
            return true;
        }
    }
    return false;
}

const char *recall_game(const Dialog *dialog, const char *name, Tree *base) {
    if (has_origin(base, ORIGIN_TEXT)) {
        return "this game comes from a rulebook; say \"start over\" to begin with another";
    }
    Nodes said = {0};
    if (!has_origin(base, ORIGIN_MANUAL) && tree_root(base)) {
        collect_said(base, tree_root(base), &said);
    }
    Tree game = dialog->recall(dialog->store, name);
    Nodes nodes = tree_find_all(&game, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        bool is_stated = node->origin == ORIGIN_TEXT || node->origin == ORIGIN_DIALOG;
        node->origin = is_stated ? ORIGIN_MANUAL : node->origin;
        node->span = (Span){0};
        for (size_t j = 0; j < node->attributes.count; j++) {
            Attribute *attribute = &node->attributes.items[j];
            attribute->span = attribute->value_span = (Span){0};
        }
    }
    for (size_t i = 0; i < said.count; i++) {
        Node *grid = node_is(said.items[i], "Grid") ? said.items[i] : NULL;
        for (size_t j = 0; grid && j < grid->attributes.count; j++) {
            grid->attributes.items[j].assumed = false;
        }
    }
    base->roots = game.roots;
    retract_assumptions(base);
    return merge_reading(base, &(Reading){.statements = said}, (MergeManner){.revises = true})
        .fault;
}

/* The ladders of a recalled game belong to its board, and to no board that the user describes. */
static void forget_recalled_links(const Tree *base, const Reading *reading, bool adds) {
    const char *length = node_text(tree_find(base, "DirectedPath"), "Length");
    bool is_new_board = false;
    for (size_t i = 0; i < reading->statements.count; i++) {
        const Node *statement = reading->statements.items[i];
        const char *stated =
            node_is(statement, "DirectedPath") ? node_text(statement, "Length") : NULL;
        is_new_board =
            is_new_board || (stated && !text_equal(stated, length)) ||
            (!adds && node_is(statement, "Connection") && node_attribute(statement, "To"));
    }
    Nodes links = tree_find_all(base, "Connection");
    for (size_t i = 0; is_new_board && i < links.count; i++) {
        Node *link = links.items[i];
        if (link->origin == ORIGIN_MANUAL && i > 0) {
            node_detach(link);
        } else if (link->origin == ORIGIN_MANUAL) {
            link->attributes.count = 0; /* a mention, which asks where the new ones are */
        }
    }
}

/* The sides of a recalled game give way to any others that the user names. */
static void forget_recalled_sides(const Tree *base, const Reading *reading) {
    Nodes sides = tree_find_all(base, "Side");
    bool names_another = false;
    for (size_t i = 0; i < reading->statements.count; i++) {
        const Node *statement = reading->statements.items[i];
        bool is_new = node_is(statement, "Side");
        for (size_t j = 0; j < sides.count; j++) {
            is_new = is_new &&
                     !text_equal(node_text(statement, "Name"), node_text(sides.items[j], "Name"));
        }
        names_another = names_another || is_new;
    }
    for (size_t i = 0; names_another && i < sides.count; i++) {
        if (sides.items[i]->origin == ORIGIN_MANUAL) {
            node_detach(sides.items[i]);
        }
    }
}

void recall_give_way(const Tree *base, const Reading *reading, bool adds) {
    if (!base->text) {
        forget_recalled_links(base, reading, adds);
        forget_recalled_sides(base, reading);
    }
}
