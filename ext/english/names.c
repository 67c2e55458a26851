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

/* NULL unless the word can be a side's own name. */
static const char *side_named(const Tree *tree, const Chart *chart, EnglishWords words, size_t at,
                              const Census *proper) {
    return chart_word_is(chart, at, BUILTIN_HARMLESS) && census_has(proper, &words.items[at])
               ? english_singular(&words.items[at], tree->arena, tree->error)
               : NULL;
}

/* A side has one alias at most, and no two share one. */
static void learn_alias(const Tree *tree, const char *side, const EnglishWord *badge,
                        Names *names) {
    size_t words_for_side = 0;
    Name *holder = NULL;
    for (size_t i = 0; i < names->count; i++) {
        Name *name = &names->items[i];
        bool is_side = name->kind == BUILTIN_SIDE_NAME;
        words_for_side += is_side && text_equal(name->name, side);
        holder = !holder && is_side && text_equal(name->stem, badge->stem) ? name : holder;
    }
    if (words_for_side == 1 && !holder) {
        ARENA_PUSH(tree->arena, names, tree->error, (Name){BUILTIN_SIDE_NAME, side, badge->stem});
    } else if (words_for_side == 1 && text_equal(holder->name, badge->form)) {
        holder->name = side;
    }
}

void names_add_sides(const Tree *tree, const Grammar *grammar, Chart *chart, EnglishWords words,
                     const Census *proper, Names *names) {
    Phrases cues = chart_all_phrases(chart, "SIDE_CUE");
    for (size_t i = 0; i < cues.count; i++) {
        learn(tree, grammar, BUILTIN_SIDE_NAME,
              side_named(tree, chart, words, cues.items[i].first, proper), names);
    }
    Phrases aliases = chart_all_phrases(chart, "SIDE_ALIAS");
    for (size_t i = 0; i < aliases.count; i++) {
        const Phrase *alias = &aliases.items[i];
        const char *side = side_named(tree, chart, words, alias->first, proper);
        learn(tree, grammar, BUILTIN_SIDE_NAME, side, names);
        for (const Match *match = alias->last_match; side && match; match = match->earlier) {
            if (text_equal(match->slot->label, "BADGE")) {
                learn_alias(tree, side, &words.items[match->end - 1], names);
            }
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
