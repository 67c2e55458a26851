#include "english/names.h"

#include "base/strings.h"
#include "english/topics.h"

enum { MOST_NAMES = 100 };

/* Where each kind of name is kept: in an attribute, or else as the node's own name. */
static const struct {
    const char *mechanic, *attribute;
    Builtin kind;
} SOURCES[] = {
    {"Side", "Name", BUILTIN_SIDE_NAME},       {"Connection", NULL, BUILTIN_LINK_NAME},
    {"LandedOn", NULL, BUILTIN_SQUARE_NAME},   {"GamePiece", "Kind", BUILTIN_PIECE_NAME},
    {"GamePiece", "Type", BUILTIN_PIECE_NAME}, {"Region", NULL, BUILTIN_REGION_NAME},
};

static void learn(const Tree *tree, const Grammar *grammar, Builtin kind, const char *name,
                  Names *names) {
    for (size_t i = 0; i < names->count; i++) {
        if (names->items[i].kind == kind && text_equal(names->items[i].name, name)) {
            return;
        }
    }
    if (name && names->count < MOST_NAMES) {
        Name learnt = {kind, arena_text(tree->arena, name, tree->error),
                       stemmer_stem(grammar->stemmer, name, tree->arena, tree->error)};
        ARENA_PUSH(tree->arena, names, tree->error, learnt);
    }
}

void names_add_topics(const Tree *tree, const Grammar *grammar, Topics topics, Names *names) {
    for (size_t i = 0; i < grammar->topics.count; i++) {
        Symbol topic = grammar->topics.items[i];
        bool is_new = topics >> i & 1U;
        for (size_t j = 0; is_new && j < names->count; j++) {
            is_new = names->items[j].kind != topic;
        }
        if (is_new) {
            ARENA_PUSH(tree->arena, names, tree->error, (Name){.kind = topic});
        }
    }
}

void names_add_sides(const Tree *tree, const Grammar *grammar, Chart *chart, EnglishWords words,
                     const Census *proper, Names *names) {
    Phrases cues = chart_all_phrases(chart, "SIDE_CUE");
    for (size_t i = 0; i < cues.count; i++) {
        const EnglishWord *word = &words.items[cues.items[i].first];
        if (chart_word_is(chart, cues.items[i].first, BUILTIN_HARMLESS) &&
            census_has(proper, word)) {
            learn(tree, grammar, BUILTIN_SIDE_NAME,
                  english_singular(word, tree->arena, tree->error), names);
        }
    }
}

void names_learn(const Tree *tree, const Grammar *grammar, const Node *node, Names *names) {
    if (node) {
        names_add_topics(tree, grammar, topics_shown_by(grammar, node), names);
    }
    for (size_t i = 0; node && i < COUNT_OF(SOURCES); i++) {
        if (node_is(node, SOURCES[i].mechanic)) {
            const Attribute *attribute = node_attribute(node, SOURCES[i].attribute);
            learn(tree, grammar, SOURCES[i].kind,
                  SOURCES[i].attribute ? (attribute ? attribute->value : NULL) : node->name, names);
        }
    }
    for (size_t i = 0; node && i < node->children.count; i++) {
        names_learn(tree, grammar, node->children.items[i], names);
    }
}
