#include "english/recital.h"

#include "base/strings.h"
#include "english/likeness.h"
#include "english/merge.h"
#include "tree/describe.h"
#include "tree/filing.h"
#include "tree/notation.h"
#include "tree/phrase_reader.h"
#include "tree/phrase_values.h"
#include "tree/phrase_writer.h"

/* Where the tables set no limit. The largest grid has this many squares. */
enum { MOST_SIBLINGS = 2500 };

static const char DIGITS[] = "0123456789";

static Tree in_arena(const Tree *tree, Arena *arena) {
    Tree borrowed = *tree;
    borrowed.arena = arena;
    return borrowed;
}

static const char *without_stop(const Tree *tree, Passage sentence) {
    static const char BYTE_ORDER_MARK[] = "\uFEFF";
    bool has_stop = sentence.length > 0 && sentence.text[sentence.length - 1] == '.';
    const char *text =
        arena_slice(tree->arena, sentence.text, sentence.length - has_stop, tree->error);
    return text_starts_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

static Node *read_statement(const Tree *tree, const char *text, const char *mechanic) {
    return text ? phrase_read(tree, text, phrasebook_role(tree->schema, "sentence"), mechanic)
                : NULL;
}

bool recital_is_due(const Tree *tree, Passage sentence, Arena *scratch) {
    Tree work = in_arena(tree, scratch);
    return node_flag(tree_root(tree), "Literal") ||
           node_flag(read_statement(&work, without_stop(&work, sentence), "Game"), "Literal");
}

static Recital read_labelled(const Tree *tree, const char *text) {
    const PhraseRole *labels = phrasebook_role(tree->schema, "label");
    Recital recital = {0};
    for (size_t i = 0; i < labels->templates.count && !recital.statement; i++) {
        const Template *label = &labels->templates.items[i];
        const char *address = phrase_read_words(phrase_read_words(text, label->text), " ");
        size_t length = address && strspn(address, DIGITS) ? strcspn(address, ": ") : 0;
        const char *rest = length ? phrase_read_words(address + length, ": ") : NULL;
        if (rest) {
            Node *statement = read_statement(tree, rest, label->mechanic);
            bool fits = statement && phrasebook_label(tree->schema, statement) == label;
            recital.statement = fits ? statement : NULL;
            recital.address = arena_slice(tree->arena, address, length, tree->error);
        }
    }
    if (!recital.address) {
        const char *rest = phrase_read_words(text, SEPARATE_LABEL ": ");
        recital.statement = read_statement(tree, rest ? rest : text, NULL);
        recital.is_separate = rest;
    }
    return recital;
}

Recital recital_read(const Tree *tree, Passage sentence, Origin origin, Arena *scratch) {
    Tree work = in_arena(tree, scratch);
    Recital recital = read_labelled(&work, without_stop(&work, sentence));
    Nodes nodes = node_find_all(&work, recital.statement, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        node->origin = origin;
        node->span = sentence.span;
        for (size_t j = 0; j < node->attributes.count; j++) {
            node->attributes.items[j].span = node->attributes.items[j].value_span = sentence.span;
        }
    }
    bool is_literal =
        node_flag(tree_root(tree), "Literal") || node_flag(recital.statement, "Literal");
    recital.is_claimed = recital.statement || (is_literal && recital.address);
    recital.is_exact =
        is_literal && (recital.address || !phrasebook_label(tree->schema, recital.statement));
    return recital;
}

static const char *kept_text(const Tree *tree, const char *text) {
    return text ? arena_text(tree->arena, text, tree->error) : NULL;
}

/* A copy that no longer borrows from the scratch arena. */
static Node *kept_node(const Tree *tree, const Node *statement) {
    Node *copy = node_copy(tree, statement);
    Nodes nodes = node_find_all(tree, copy, NULL);
    for (size_t i = 0; i < nodes.count; i++) {
        Node *node = nodes.items[i];
        node->mechanic = node->schema->name;
        node->name = kept_text(tree, node->name);
        node->produces = kept_text(tree, node->produces);
        node->requires = kept_text(tree, node->requires);
        for (size_t j = 0; j < node->attributes.count; j++) {
            Attribute *attribute = &node->attributes.items[j];
            attribute->name = kept_text(tree, attribute->name);
            attribute->value = kept_text(tree, attribute->value);
        }
    }
    return copy;
}

static bool is_too_deep(const Node *node, int depth) {
    bool too_deep = depth >= TREE_MOST_DEPTH;
    for (size_t i = 0; !too_deep && i < node->children.count; i++) {
        too_deep = is_too_deep(node->children.items[i], depth + 1);
    }
    return too_deep;
}

/* NULL, or why `statement` cannot go under `parent`, as a further child or in place of `old`. */
static const char *misfit(const Node *parent, const Node *old, const Node *statement) {
    if (!parent || !mechanic_slot(parent->schema, statement->schema)) {
        return "the game has no place for it";
    }
    if (!old &&
        (parent->children.count >= MOST_SIBLINGS || !node_has_room(parent, statement->schema))) {
        return "the game has no room for another such rule";
    }
    int depth = 0;
    for (const Node *above = parent; above; above = above->parent) {
        depth++;
    }
    return is_too_deep(statement, depth) ? "it nests too deeply" : NULL;
}

/* Counts from 1. */
static Node *numbered_child(const Node *parent, const char *mechanic, size_t number) {
    for (size_t i = 0; parent && i < parent->children.count; i++) {
        if (node_is(parent->children.items[i], mechanic) && --number == 0) {
            return parent->children.items[i];
        }
    }
    return NULL;
}

static Node *lettered_branch(const Tree *tree, const Node *step, char letter) {
    int number = phrase_branch_number(letter);
    for (size_t i = 0; step && i < step->children.count; i++) {
        if (node_is_branch(tree, step->children.items[i]) && --number == 0) {
            return step->children.items[i];
        }
    }
    return NULL;
}

/* The node that a labelled statement goes under, or NULL, and its number there. */
static Node *follow_address(const Tree *tree, Recital recital, size_t *number) {
    const char *at = recital.address;
    bool is_in_turn = strchr(at, '.') || node_is(recital.statement, "Action");
    Node *parent = is_in_turn ? node_child(tree_find(tree, "Turn"), "ActionSequence")
                              : tree_home(tree, recital.statement->schema);
    for (;;) {
        size_t digits = strspn(at, DIGITS);
        *number = strtoul(at, NULL, 10);
        if (!digits || !at[digits] || at[digits + 1] != '.') {
            return digits && !at[digits] && *number > 0 ? parent : NULL;
        }
        parent = lettered_branch(tree, numbered_child(parent, "Action", *number), at[digits]);
        at += digits + 2;
    }
}

static size_t index_of(const Node *node) {
    size_t index = 0;
    while (node->parent->children.items[index] != node) {
        index++;
    }
    return index;
}

static const char *file_labelled(const Tree *tree, Recital recital, bool revises) {
    size_t number = 0;
    Node *parent = follow_address(tree, recital, &number);
    Node *old =
        numbered_child(parent, phrasebook_label(tree->schema, recital.statement)->mechanic, number);
    const char *fault = old && !revises ? "an earlier sentence has the same number"
                                        : misfit(parent, old, recital.statement);
    Node *added = fault ? NULL : kept_node(tree, recital.statement);
    if (added) {
        added->position = 1; /* not 0: it has been given its place, which tree_settle() respects */
        node_insert(tree, parent, old ? index_of(old) : SIZE_MAX, added);
        node_detach(old);
    }
    return fault;
}

static const char *contradiction(const Tree *work, const Node *old, const Node *new) {
    for (size_t i = 0; i < new->attributes.count; i++) {
        const Attribute *attribute = &new->attributes.items[i];
        const Attribute *present = node_attribute(old, attribute->name);
        if (present && !present->assumed &&
            !values_agree(work, old, attribute->name, present->value, attribute->value)) {
            return arena_format(work->arena, work->error,
                                "it gives %s of %s as %s, but %s was given before", attribute->name,
                                old->mechanic, attribute->value, present->value);
        }
    }
    return NULL;
}

/* Children that are said again take the place of those of their mechanic, or else join them. */
static void add_details(const Tree *tree, Node *old, const Node *new, bool revises) {
    if (old->origin == ORIGIN_IMPLIED || old->origin == ORIGIN_ASSUMED) {
        old->origin = new->origin;
        old->span = new->span;
    }
    old->produces = new->produces ? new->produces : old->produces;
    old->requires = new->requires ? new->requires : old->requires;
    for (size_t i = 0; i < new->attributes.count; i++) {
        node_put(tree, old, new->attributes.items[i]);
    }
    for (size_t i = old->children.count; revises && i-- > 0;) {
        if (node_child(new, old->children.items[i]->mechanic)) {
            node_detach(old->children.items[i]);
        }
    }
    for (size_t i = 0; i < new->children.count; i++) {
        node_append(tree, old, new->children.items[i]);
    }
}

static Node *namesake_under(const Tree *tree, const Node *parent, const Node *statement) {
    for (size_t i = 0; parent && i < parent->children.count; i++) {
        if (nodes_are_namesakes(tree, parent->children.items[i], statement)) {
            return parent->children.items[i];
        }
    }
    return NULL;
}

static const char *file_unlabelled(const Tree *tree, Recital recital, bool revises,
                                   Arena *scratch) {
    const Node *statement = recital.statement;
    Tree work = in_arena(tree, scratch);
    Node *home = tree_home(tree, statement->schema);
    Node *old = node_is(statement, "Game") ? tree_root(tree)
                : recital.is_separate      ? NULL
                                           : namesake_under(tree, home, statement);
    const char *fault = old && !home ? NULL : misfit(home, old, statement);
    fault = fault || !old || revises ? fault : contradiction(&work, old, statement);
    Node *new = fault ? NULL : kept_node(tree, statement);
    if (new &&old) {
        add_details(tree, old, new, revises && recital.is_exact);
    } else if (new) {
        node_insert_by_rank(tree, home, new);
    }
    return fault;
}

/* A step or an ending with no number is placed as the grammar's are. */
const char *recital_file(const Tree *tree, Recital recital, bool revises, Arena *scratch) {
    if (!recital.statement) {
        return "a numbered rule must be worded as tree_describe words it; other words can be used "
               "without the number";
    }
    if (!phrasebook_label(tree->schema, recital.statement)) {
        return file_unlabelled(tree, recital, revises, scratch);
    }
    Reading reading = {.statements = {.items = &recital.statement, .count = 1}};
    return recital.address
               ? file_labelled(tree, recital, revises)
               : merge_whole(tree, &reading, (MergeManner){.revises = revises}, scratch);
}
