#include "tree/describe.h"

#include "base/buffer.h"
#include "base/strings.h"
#include "tree/phrase_writer.h"

enum { MOST_SIBLINGS_COMPARED = 1000 };

typedef struct {
    const Tree *tree;
    PhraseWriter writer;
    const PhraseRole *sentences;
    Description description;
} Describer;

static void add_sentence(Describer *describer, Described sentence) {
    const Tree *tree = describer->tree;
    const char *text = sentence.text;
    if (text && *text) {
        int first = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;
        sentence.text = arena_format(tree->arena, tree->error, "%c%s.", first, text + 1);
        sentence.assumed = sentence.assumed || sentence.node->origin == ORIGIN_ASSUMED;
        ARENA_PUSH(tree->arena, &describer->description, tree->error, sentence);
    }
}

static bool is_key(const Node *node, size_t detail) {
    const AttributeSchema *schema =
        detail < node->attributes.count
            ? mechanic_attribute(node->schema, node->attributes.items[detail].name)
            : NULL;
    return schema && schema->is_key;
}

/* A name that no template says cannot tell two nodes apart. */
static bool name_is_said(const Tree *tree, const Node *node) {
    const Template *template = phrasebook_first(tree->schema, "sentence", node);
    return template && (strstr(template->text, "{name}") || strstr(template->text, "{*}"));
}

bool nodes_are_namesakes(const Tree *tree, const Node *a, const Node *b) {
    if (!a->schema || a->schema != b->schema) {
        return false;
    }
    bool has_key = false;
    for (size_t i = 0; i < a->schema->attributes.count; i++) {
        const AttributeSchema *key = &a->schema->attributes.items[i];
        if (key->is_key && !text_equal(node_text(a, key->name), node_text(b, key->name))) {
            return false;
        }
        has_key = has_key || (key->is_key && node_attribute(a, key->name));
    }
    return has_key || text_equal(a->name, b->name) || !name_is_said(tree, a);
}

/* Past very many siblings it gives up and says yes, which costs no more than a label. */
static bool has_earlier_namesake(const Tree *tree, const Node *node) {
    Node *const *siblings = node->parent->children.items;
    for (size_t i = 0; siblings[i] != node; i++) {
        if (node->parent->children.count > MOST_SIBLINGS_COMPARED ||
            nodes_are_namesakes(tree, siblings[i], node)) {
            return true;
        }
    }
    return false;
}

static void describe_children(Describer *describer, const Node *parent, const bool *said,
                              const char *branch);

/* In one sentence, and those of its outline. */
static void describe_whole(Describer *describer, const Node *node, const char *label,
                           const char *address) {
    phrase_writer_begin(&describer->writer, node, address);
    Wording wording = phrase_write(&describer->writer, node, describer->sentences);
    add_sentence(describer, (Described){.label = label, .text = wording.text, .node = node});
    for (size_t i = 0; i < wording.outlined.count; i++) {
        const Node *branch = wording.outlined.items[i];
        describe_children(describer, branch, NULL,
                          branch_address(describer->tree, address, branch));
    }
}

static const ChildSchema *slot_of(const Node *node) {
    return node->parent ? mechanic_slot(node->parent->schema, node->schema) : NULL;
}

/* Whether a sentence of the child's own would find its way back to this parent. */
static bool can_stand_alone(const Tree *tree, const Node *child) {
    const ChildSchema *slot = slot_of(child->parent);
    return (!slot || slot->most == 1) &&
           (!child->schema || text_equal(child->schema->home, child->parent->mechanic) ||
            phrasebook_label(tree->schema, child));
}

typedef enum { NEWS_NONE, NEWS_ASSUMED, NEWS_STATED } News;

/* What a wording adds to `said`. It is of no use without the keys, which tell nodes apart. */
static bool weigh(const Describer *describer, const Node *node, Wording wording, const bool *said,
                  News *news) {
    for (size_t i = 0; i < detail_of_child(node, node->children.count); i++) {
        if (!wording.said[i] && is_key(node, i) && detail_matters(&describer->writer, node, i)) {
            return false;
        }
        if (wording.said[i] && !said[i] && *news != NEWS_STATED) {
            bool assumed = i < node->attributes.count && node->attributes.items[i].assumed;
            *news = assumed ? NEWS_ASSUMED : NEWS_STATED;
        }
    }
    return true;
}

/* Says all that the node's own templates can. False if none of them fits. */
static bool use_templates(Describer *describer, const Node *node, bool *said) {
    const ChildSchema *slot = slot_of(node);
    bool is_known = slot && slot->least > 0; /* that the node is there at all */
    bool used = false;
    const char *bare = NULL;
    for (size_t i = 0; i < describer->sentences->templates.count; i++) {
        const Template *template = &describer->sentences->templates.items[i];
        Wording wording = template->mechanic ? phrase_write_part(&describer->writer, node, template)
                                             : (Wording){0};
        News news = NEWS_NONE;
        bool is_usable = wording.said && weigh(describer, node, wording, said, &news);
        if (!is_usable || news == NEWS_NONE) {
            bare = is_usable && !bare ? wording.text : bare;
            continue;
        }
        add_sentence(describer, (Described){.text = wording.text,
                                            .node = node,
                                            .assumed = news == NEWS_ASSUMED && (is_known || used)});
        used = true;
        for (size_t j = 0; j < detail_of_child(node, node->children.count); j++) {
            said[j] = said[j] || wording.said[j];
        }
    }
    add_sentence(describer, (Described){.text = used ? NULL : bare, .node = node});
    return used || bare;
}

/* Gives what the templates left over a generic sentence. */
static void describe_rest(Describer *describer, const Node *node, bool *said, bool is_mentioned) {
    const Tree *tree = describer->tree;
    Node rest = *node;
    rest.children = (Nodes){0};
    rest.attributes = (__typeof__(rest.attributes)){0};
    bool is_needed = !is_mentioned;
    for (size_t i = 0; i < detail_of_child(node, 0); i++) {
        bool is_left = !said[i] && detail_matters(&describer->writer, node, i);
        is_needed = is_needed || is_left;
        if (i < node->attributes.count && (is_left || is_key(node, i))) {
            ARENA_PUSH(tree->arena, &rest.attributes, tree->error, node->attributes.items[i]);
        }
    }
    for (size_t i = 0; i < node->children.count; i++) {
        if (!said[detail_of_child(node, i)] && !can_stand_alone(tree, node->children.items[i])) {
            ARENA_PUSH(tree->arena, &rest.children, tree->error, node->children.items[i]);
            said[detail_of_child(node, i)] = is_needed = true;
        }
    }
    for (size_t i = 0; is_needed && i < describer->sentences->templates.count; i++) {
        const Template *template = &describer->sentences->templates.items[i];
        if (!template->mechanic) {
            const char *text = phrase_write_part(&describer->writer, &rest, template).text;
            add_sentence(describer, (Described){.text = text, .node = node});
            is_needed = !text;
        }
    }
}

/* In as many sentences as it takes. */
static void describe_in_parts(Describer *describer, const Node *node) {
    const Tree *tree = describer->tree;
    bool *said = arena_new(tree->arena, detail_of_child(node, node->children.count), sizeof *said,
                           tree->error);
    if (said) {
        phrase_writer_begin(&describer->writer, node, NULL);
        describe_rest(describer, node, said, use_templates(describer, node, said));
        describe_children(describer, node, said, NULL);
    }
}

static void describe_unordered(Describer *describer, const Node *node) {
    if (has_earlier_namesake(describer->tree, node)) {
        describe_whole(describer, node, SEPARATE_LABEL, NULL);
    } else {
        describe_in_parts(describer, node);
    }
}

static bool is_side(const Tree *tree, const Node *node) {
    return node_is(node, "Side") && node->parent == node_child(tree_root(tree), "InitialSetup");
}

/* They come out of turn, straight after the number of players, since any rule may name them. */
static void describe_sides(Describer *describer) {
    const Node *setup = node_child(tree_root(describer->tree), "InitialSetup");
    for (size_t i = 0; setup && i < setup->children.count; i++) {
        if (is_side(describer->tree, setup->children.items[i])) {
            describe_unordered(describer, setup->children.items[i]);
        }
    }
}

/* `said` may be NULL. `branch` is the address of `parent`, if it is within an outline. */
static void describe_children(Describer *describer, const Node *parent, const bool *said,
                              const char *branch) {
    const Tree *tree = describer->tree;
    const PhraseRole *labels = phrasebook_role(tree->schema, "label");
    size_t *numbers =
        arena_new(tree->arena, labels->templates.count + 1, sizeof *numbers, tree->error);
    for (size_t i = 0; numbers && i < parent->children.count && !failed(tree->error); i++) {
        const Node *child = parent->children.items[i];
        const Template *label = phrasebook_label(tree->schema, child);
        if ((said && said[detail_of_child(parent, i)]) || is_side(tree, child)) {
            continue;
        }
        if (label) {
            size_t number = ++numbers[label - labels->templates.items];
            const char *address = arena_format(tree->arena, tree->error, "%s%s%zu",
                                               branch ? branch : "", branch ? "." : "", number);
            describe_whole(describer, child,
                           arena_format(tree->arena, tree->error, "%s %s", label->text, address),
                           address);
        } else {
            describe_unordered(describer, child);
        }
        if (child == node_child(tree_root(tree), NULL)) {
            describe_sides(describer);
        }
    }
}

Description tree_description(const Tree *tree) {
    Describer describer = {.tree = tree,
                           .writer = phrase_writer_new(tree),
                           .sentences = phrasebook_role(tree->schema, "sentence")};
    for (size_t i = 0; i < tree->roots.count; i++) {
        describe_in_parts(&describer, tree->roots.items[i]);
    }
    phrase_writer_free(&describer.writer);
    return failed(tree->error) ? (Description){0} : describer.description;
}

const char *tree_in_english(const Tree *tree) {
    if (node_is(tree_root(tree), "Game")) {
        node_set(tree, tree_root(tree), "Literal", "1");
    }
    Description description = tree_description(tree);
    Buffer out = {0};
    for (size_t i = 0; i < description.count; i++) {
        const Described *sentence = &description.items[i];
        buffer_add_text(&out, i ? "\n" : "", tree->error);
        for (const char *at = sentence->label; at && *at; at++) {
            buffer_add_text(&out, *at == '.' ? "  " : "", tree->error);
        }
        if (sentence->label) {
            buffer_format(&out, tree->error, "%s: ", sentence->label);
        }
        buffer_add_text(&out, sentence->text, tree->error);
    }
    return buffer_finish(&out, tree->arena, tree->error);
}
