#include "english/grammar.h"

#include "base/strings.h"
#include "english/keys.h"
#include "english/topics.h"

enum { MOST_SYMBOLS = 2000, MOST_COST = 10000, LONGEST_SCANNED_CHOICE = 8 };

static const char *const BUILTIN_NAMES[BUILTIN_COUNT] = {
    [BUILTIN_DIGITS] = "DIGITS",
    [BUILTIN_CAPITALISED] = "CAPITALISED",
    [BUILTIN_UNKNOWN] = "UNKNOWN",
    [BUILTIN_UNKNOWN_PLURAL] = "UNKNOWN_PLURAL",
    [BUILTIN_PLAIN] = "PLAIN",
    [BUILTIN_HARMLESS] = "HARMLESS",
    [BUILTIN_ANY] = "ANY",
    [BUILTIN_SIDE_NAME] = "SIDE_NAME",
    [BUILTIN_LINK_NAME] = "LINK_NAME",
    [BUILTIN_SQUARE_NAME] = "SQUARE_NAME",
    [BUILTIN_PIECE_NAME] = "PIECE_NAME",
    [BUILTIN_REGION_NAME] = "REGION_NAME",
    [BUILTIN_KNOWN_GAME] = "KNOWN_GAME",
};

Symbol grammar_add_symbol(Grammar *grammar, const char *name, size_t length, Error *error) {
    Symbol symbol = symbols_add(&grammar->symbols, name, length, error);
    if (symbol == grammar->nonterminals.count) {
        ARENA_PUSH(&grammar->arena, &grammar->nonterminals, error, (Nonterminal){0});
    }
    if (grammar->nonterminals.count > MOST_SYMBOLS) {
        error_set(error, "a grammar has at most %d symbols", MOST_SYMBOLS);
    }
    return failed(error) ? NO_SYMBOL : symbol;
}

static void start(Grammar *grammar, Error *error) {
    if (grammar->stemmer) {
        return;
    }
    grammar->stemmer = stemmer_new(error);
    for (size_t i = 0; i < BUILTIN_COUNT; i++) {
        grammar_add_symbol(grammar, BUILTIN_NAMES[i], strlen(BUILTIN_NAMES[i]), error);
        symbols_add(&grammar->words, BUILTIN_NAMES[i], strlen(BUILTIN_NAMES[i]), error);
    }
}

static void check_references(const GrammarRule *rule, Forms forms, Error *error) {
    for (size_t i = 0; i < forms.count; i++) {
        const char *word = forms.items[i].word;
        bool known =
            !word || word[0] != '$' || text_equal(word, "$word") || text_equal(word, "$each");
        for (size_t slot = 0; !known && slot < rule->slots.count; slot++) {
            known = text_equal(rule->slots.items[slot].label, word + 1);
        }
        if (!known) {
            error_set(error, "the meaning has %s, which the pattern lacks", word);
        }
        check_references(rule, forms.items[i].forms, error);
    }
}

void grammar_add(Grammar *grammar, const char *symbol, const char *pattern, const char *meaning,
                 int cost, Error *error) {
    start(grammar, error);
    Symbol number = grammar_add_symbol(grammar, symbol, strlen(symbol), error);
    GrammarRule *rule = arena_new(&grammar->arena, 1, sizeof *rule, error);
    if (!rule) {
        return;
    }
    *rule = (GrammarRule){.symbol = number,
                          .pattern = arena_text(&grammar->arena, pattern, error),
                          .cost = cost,
                          .has_meaning = meaning != NULL,
                          .meaning = notation_read(meaning ? meaning : "", &grammar->arena, error)};
    if (number < BUILTIN_COUNT) {
        error_set(error, "that symbol is built in");
    } else if (cost < 0 || cost > MOST_COST) {
        error_set(error, "the cost must be from 0 to %d", MOST_COST);
    }
    pattern_compile(grammar, rule, error);
    check_references(rule, rule->meaning, error);
    ARENA_PUSH(&grammar->arena, &grammar->nonterminals.items[number].rules, error, rule);
    error_prefix(error, "grammar_rules, %s -> %.60s: ", symbol, pattern);
}

static size_t bit_words(const Grammar *grammar) {
    return symbols_count(&grammar->words) / 64 + 1;
}

static void unite(const Grammar *grammar, uint64_t *bits, const uint64_t *more) {
    if (bits && more) {
        unite_bits(bits, more, bit_words(grammar));
    }
}

static const uint64_t *openers_of(Grammar *grammar, Symbol symbol, Error *error);

static void open_rule(Grammar *grammar, GrammarRule *rule, Error *error) {
    rule->openers = arena_new(&grammar->arena, bit_words(grammar), sizeof(uint64_t), error);
    for (size_t i = 0; rule->openers && i < rule->slots.count; i++) {
        const Slot *slot = &rule->slots.items[i];
        if (!(rule->first >> i & 1U)) {
            continue;
        }
        if (slot->symbol != NO_SYMBOL) {
            unite(grammar, rule->openers, openers_of(grammar, slot->symbol, error));
        }
        for (size_t j = 0; j < slot->words.count; j++) {
            set_bit(rule->openers, slot->words.items[j].word);
        }
    }
}

/* The words that the symbol can begin with, which spare the parser most of its tries. */
static const uint64_t *openers_of(Grammar *grammar, Symbol symbol, Error *error) {
    Nonterminal *nonterminal = &grammar->nonterminals.items[symbol];
    const char *name = symbols_text(&grammar->symbols, symbol);
    if (nonterminal->is_being_opened) {
        error_set(error, "grammar_rules: %s can begin with itself; repeat with * or + instead",
                  name);
    } else if (symbol >= BUILTIN_COUNT && nonterminal->rules.count == 0) {
        error_set(error, "grammar_rules: a pattern uses %s, which has no rules", name);
    }
    if (nonterminal->openers || failed(error)) {
        return nonterminal->openers;
    }
    nonterminal->is_being_opened = true;
    uint64_t *openers = arena_new(&grammar->arena, bit_words(grammar), sizeof *openers, error);
    if (openers && symbol < BUILTIN_COUNT) {
        set_bit(openers, symbol);
    }
    for (size_t i = 0; i < nonterminal->rules.count; i++) {
        open_rule(grammar, nonterminal->rules.items[i], error);
        unite(grammar, openers, nonterminal->rules.items[i]->openers);
    }
    nonterminal->is_being_opened = false;
    nonterminal->openers = openers;
    return openers;
}

static void index_choices(Grammar *grammar, GrammarRule *rule, Error *error) {
    for (size_t i = 0; i < rule->slots.count; i++) {
        Slot *slot = &rule->slots.items[i];
        if (slot->words.count > LONGEST_SCANNED_CHOICE) {
            slot->word_bits =
                arena_new(&grammar->arena, bit_words(grammar), sizeof(uint64_t), error);
        }
        for (size_t j = 0; j < slot->words.count; j++) {
            slot->word_mask |= word_mask(slot->words.items[j].word);
            if (slot->word_bits) {
                set_bit(slot->word_bits, slot->words.items[j].word);
            }
        }
    }
}

static void index_symbol(Grammar *grammar, Symbol symbol, Error *error) {
    const Nonterminal *nonterminal = &grammar->nonterminals.items[symbol];
    for (size_t block = 0; block < bit_words(grammar); block++) {
        for (uint64_t bits = nonterminal->openers[block]; bits; bits &= bits - 1) {
            size_t word = block * 64 + (size_t)__builtin_ctzll(bits);
            set_bit(grammar->opened_by + word * grammar_symbol_blocks(grammar), symbol);
        }
    }
    for (size_t i = 0; i < nonterminal->rules.count; i++) {
        index_choices(grammar, nonterminal->rules.items[i], error);
    }
}

void grammar_finish(Grammar *grammar, Error *error) {
    start(grammar, error);
    for (Symbol symbol = 0; symbol < grammar->nonterminals.count; symbol++) {
        openers_of(grammar, symbol, error);
    }
    grammar->opened_by =
        arena_new(&grammar->arena, symbols_count(&grammar->words) * grammar_symbol_blocks(grammar),
                  sizeof(uint64_t), error);
    for (Symbol symbol = 0; symbol < grammar->nonterminals.count && !failed(error); symbol++) {
        index_symbol(grammar, symbol, error);
    }
    topics_sort_words(grammar, error);
    keys_index(grammar, error);
}

Symbol grammar_symbol(const Grammar *grammar, const char *name) {
    return name ? symbols_find(&grammar->symbols, name, strlen(name)) : NO_SYMBOL;
}

void grammar_free(Grammar *grammar) {
    stemmer_free(grammar->stemmer);
    symbols_free(&grammar->words);
    symbols_free(&grammar->symbols);
    arena_free(&grammar->arena);
    *grammar = (Grammar){0};
}
