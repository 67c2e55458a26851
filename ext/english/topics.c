#include "english/topics.h"

#include "base/strings.h"

Topics topic_of(Grammar *grammar, Symbol symbol, Error *error) {
    size_t index = 0;
    while (index < grammar->topics.count && grammar->topics.items[index] != symbol) {
        index++;
    }
    if (index == MOST_TOPICS) {
        error_set(error, "a grammar has at most %d topics", MOST_TOPICS);
    } else if (index == grammar->topics.count) {
        ARENA_PUSH(&grammar->arena, &grammar->topics, error, symbol);
    }
    return failed(error) ? 0 : (Topics)1 << index;
}

/* Notes that the symbol can be reached in a text on any of `topics`, and so can its words. The
 * symbols whose topics grow are added to `pending`. */
static void reach(Grammar *grammar, Symbol symbol, Topics topics, Symbol *pending, size_t *count) {
    Nonterminal *nonterminal = &grammar->nonterminals.items[symbol];
    if ((topics & ~nonterminal->topics) && !nonterminal->is_pending) {
        nonterminal->is_pending = true;
        pending[(*count)++] = symbol;
    }
    nonterminal->topics |= topics;
}

static void spread(Grammar *grammar, const GrammarRule *rule, Symbol *pending, size_t *count) {
    Topics topics = rule->chief ? rule->chief : grammar->nonterminals.items[rule->symbol].topics;
    for (size_t i = 0; i < rule->slots.count; i++) {
        const Slot *slot = &rule->slots.items[i];
        if (slot->symbol != NO_SYMBOL) {
            reach(grammar, slot->symbol, topics, pending, count);
        }
        for (size_t j = 0; j < slot->words.count; j++) {
            grammar->word_topics[slot->words.items[j].word] |= topics;
        }
    }
}

/* The words that only these have stay free to be a theme's nouns. */
static bool keeps_words_unknown(const char *symbol) {
    static const char *const SYMBOLS[] = {"OMISSION",  "STAND_IN",   "REWORDING",     "MOVABLE",
                                          "PLAY_SIGN", "ASIDE_SIGN", "OMITTED_CLAUSE"};
    bool keeps = false;
    for (size_t i = 0; i < COUNT_OF(SYMBOLS); i++) {
        keeps = keeps || text_equal(symbol, SYMBOLS[i]);
    }
    return keeps;
}

void topics_sort_words(Grammar *grammar, Error *error) {
    Arena *arena = &grammar->arena;
    grammar->word_topics = arena_new(arena, symbols_count(&grammar->words), sizeof(Topics), error);
    Symbol *pending = arena_new(arena, grammar->nonterminals.count, sizeof *pending, error);
    size_t count = 0;
    if (!grammar->word_topics || !pending) {
        return;
    }
    for (size_t i = 0; i < grammar->topics.count; i++) {
        reach(grammar, grammar->topics.items[i], (Topics)1 << i, pending, &count);
    }
    for (Symbol symbol = 0; symbol < grammar->nonterminals.count; symbol++) {
        const Nonterminal *nonterminal = &grammar->nonterminals.items[symbol];
        if (!nonterminal->is_used && !nonterminal->topics &&
            !keeps_words_unknown(symbols_text(&grammar->symbols, symbol))) {
            reach(grammar, symbol, EVERY_TEXT, pending, &count);
        }
    }
    while (count > 0) {
        Nonterminal *nonterminal = &grammar->nonterminals.items[pending[--count]];
        nonterminal->is_pending = false;
        for (size_t i = 0; i < nonterminal->rules.count; i++) {
            spread(grammar, nonterminal->rules.items[i], pending, &count);
        }
    }
}

static bool node_fits(const Node *node, const Form *form) {
    bool fits = form->kind == FORM_LIST && node_is(node, form->name);
    for (size_t i = 0; fits && i < form->forms.count; i++) {
        const Form *setting = &form->forms.items[i];
        const Attribute *attribute = setting->name ? node_attribute(node, setting->name) : NULL;
        /* What a lone statement assumes, the tree may overrule. */
        bool is_doubtful = attribute && attribute->assumed && !node_ancestor(node, "Game");
        fits = setting->name && !is_doubtful &&
               text_equal(node_text(node, setting->name), setting->word);
    }
    return fits;
}

static bool shows_in(const Grammar *grammar, Symbol topic, const Node *node) {
    const Nonterminal *nonterminal = &grammar->nonterminals.items[topic];
    for (size_t i = 0; i < nonterminal->rules.count; i++) {
        Forms forms = nonterminal->rules.items[i]->meaning;
        for (size_t j = 0; j < forms.count; j++) {
            if (node_fits(node, &forms.items[j])) {
                return true;
            }
        }
    }
    return false;
}

Topics topics_shown_by(const Grammar *grammar, const Node *node) {
    Topics topics = 0;
    for (size_t i = 0; i < grammar->topics.count; i++) {
        topics |= (Topics)shows_in(grammar, grammar->topics.items[i], node) << i;
    }
    return topics;
}

Topics topics_unbarred(const Grammar *grammar, Topics topics) {
    Topics kept = topics;
    for (size_t i = 0; i < grammar->topics.count; i++) {
        const Nonterminal *topic = &grammar->nonterminals.items[grammar->topics.items[i]];
        for (size_t j = 0; j < topic->rules.count; j++) {
            kept &= ~((Topics)((topic->rules.items[j]->bars & topics) != 0) << i);
        }
    }
    return kept;
}
