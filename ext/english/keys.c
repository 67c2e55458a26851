#include "english/keys.h"

/* A word weighs as many as the slots that have it, which stands for how common it is in texts. */
enum { TOO_COMMON = 20000, NAME_WEIGHT = 10, DIGITS_WEIGHT = 200 };

/* The slots whose words are a rule's keys, and the weight of those. */
typedef struct {
    uint64_t slots;
    int weight;
} Cut;

typedef struct {
    Grammar *grammar;
    int *word_weights;
    int *symbol_weights; /* 0 until worked out */
    Cut *cuts;           /* by rule */
    size_t *last_rule;   /* by symbol: one more than the last rule that got its keys */
} Finder;

static int lesser(int first, int second) {
    return first < second ? first : second;
}

static int weigh_symbol(Finder *finder, Symbol symbol);

static int weigh_slot(Finder *finder, const Slot *slot) {
    int weight = slot->symbol == NO_SYMBOL ? 0 : weigh_symbol(finder, slot->symbol);
    for (size_t i = 0; i < slot->words.count; i++) {
        weight = lesser(weight + finder->word_weights[slot->words.items[i].word], TOO_COMMON);
    }
    return weight;
}

static bool can_match_without(const GrammarRule *rule, uint64_t avoided) {
    uint64_t reached = rule->first & ~avoided;
    for (uint64_t fresh = reached; fresh && !(reached & rule->last);) {
        uint64_t more = rule->slots.items[__builtin_ctzll(fresh)].next & ~avoided & ~reached;
        fresh = (fresh & (fresh - 1)) | more;
        reached |= more;
    }
    return reached & rule->last;
}

/* Starts from all the slots, and lets go of the heaviest for as long as the rest are unavoidable.
 */
static Cut cut_of(Finder *finder, const GrammarRule *rule) {
    int weights[RULE_MOST_SLOTS];
    Cut cut = {0};
    for (size_t i = 0; i < rule->slots.count; i++) {
        weights[i] = weigh_slot(finder, &rule->slots.items[i]);
        cut.slots |= UINT64_C(1) << i;
    }
    for (uint64_t untried = cut.slots; untried;) {
        int heaviest = __builtin_ctzll(untried);
        for (uint64_t rest = untried; rest; rest &= rest - 1) {
            heaviest = weights[__builtin_ctzll(rest)] > weights[heaviest] ? __builtin_ctzll(rest)
                                                                          : heaviest;
        }
        uint64_t bit = UINT64_C(1) << (unsigned)heaviest;
        untried &= ~bit;
        if (can_match_without(rule, cut.slots & ~bit)) {
            cut.weight = lesser(cut.weight + weights[heaviest], TOO_COMMON);
        } else {
            cut.slots &= ~bit;
        }
    }
    return cut;
}

/* Within its own rules a symbol is too common, so no cut leads round in a circle. */
static int weigh_symbol(Finder *finder, Symbol symbol) {
    const Nonterminal *nonterminal = &finder->grammar->nonterminals.items[symbol];
    if (!finder->symbol_weights[symbol]) {
        int weight = 0;
        finder->symbol_weights[symbol] = TOO_COMMON;
        for (size_t i = 0; i < nonterminal->rules.count; i++) {
            Cut cut = cut_of(finder, nonterminal->rules.items[i]);
            finder->cuts[nonterminal->first_rule + i] = cut;
            weight = lesser(weight + cut.weight, TOO_COMMON);
        }
        finder->symbol_weights[symbol] = weight;
    }
    return finder->symbol_weights[symbol];
}

static void add_key(const Grammar *grammar, Symbol word, size_t rule) {
    set_bit(grammar->keyed_by + word * grammar_rule_blocks(grammar), rule);
}

/* Makes keys of rule `number` of the words in the cut of the symbol's rule at `index`. */
static void add_keys(Finder *finder, const Nonterminal *nonterminal, size_t index, size_t number) {
    const Grammar *grammar = finder->grammar;
    for (uint64_t slots = finder->cuts[nonterminal->first_rule + index].slots; slots;
         slots &= slots - 1) {
        const Slot *slot = &nonterminal->rules.items[index]->slots.items[__builtin_ctzll(slots)];
        for (size_t i = 0; i < slot->words.count; i++) {
            add_key(grammar, slot->words.items[i].word, number);
        }
        if (slot->symbol < BUILTIN_COUNT) {
            add_key(grammar, slot->symbol, number);
        } else if (slot->symbol != NO_SYMBOL && finder->last_rule[slot->symbol] != number + 1) {
            const Nonterminal *part = &grammar->nonterminals.items[slot->symbol];
            finder->last_rule[slot->symbol] = number + 1;
            for (size_t i = 0; i < part->rules.count; i++) {
                add_keys(finder, part, i, number);
            }
        }
    }
}

static void weigh_words(Finder *finder) {
    const Grammar *grammar = finder->grammar;
    for (size_t symbol = 0; symbol < grammar->nonterminals.count; symbol++) {
        const Nonterminal *nonterminal = &grammar->nonterminals.items[symbol];
        for (size_t i = 0; i < nonterminal->rules.count; i++) {
            const GrammarRule *rule = nonterminal->rules.items[i];
            for (const Slot *slot = rule->slots.items; slot < rule->slots.items + rule->slots.count;
                 slot++) {
                for (size_t j = 0; j < slot->words.count; j++) {
                    finder->word_weights[slot->words.items[j].word]++;
                }
            }
        }
    }
    for (Symbol kind = 0; kind < BUILTIN_COUNT; kind++) {
        finder->symbol_weights[kind] = kind >= BUILTIN_SIDE_NAME ? NAME_WEIGHT
                                       : kind == BUILTIN_DIGITS  ? DIGITS_WEIGHT
                                                                 : TOO_COMMON;
    }
}

static void index_rules(Finder *finder, Symbol symbol) {
    const Nonterminal *nonterminal = &finder->grammar->nonterminals.items[symbol];
    weigh_symbol(finder, symbol);
    for (size_t i = 0, number = nonterminal->first_rule; i < nonterminal->rules.count;
         i++, number++) {
        if (finder->cuts[number].weight < TOO_COMMON) {
            add_keys(finder, nonterminal, i, number);
        } else {
            set_bit(finder->grammar->keyless, number);
        }
    }
}

void keys_index(Grammar *grammar, Error *error) {
    size_t words = symbols_count(&grammar->words);
    size_t symbols = grammar->nonterminals.count;
    for (size_t symbol = 0; symbol < symbols; symbol++) {
        grammar->nonterminals.items[symbol].first_rule = grammar->rule_count;
        grammar->rule_count += grammar->nonterminals.items[symbol].rules.count;
    }
    size_t blocks = grammar_rule_blocks(grammar);
    grammar->keyed_by = arena_new(&grammar->arena, words * blocks, sizeof(uint64_t), error);
    grammar->keyless = arena_new(&grammar->arena, blocks, sizeof(uint64_t), error);
    Arena scratch = {0};
    Finder finder = {grammar, arena_new(&scratch, words, sizeof(int), error),
                     arena_new(&scratch, symbols, sizeof(int), error),
                     arena_new(&scratch, grammar->rule_count, sizeof(Cut), error),
                     arena_new(&scratch, symbols, sizeof(size_t), error)};
    if (!failed(error)) {
        weigh_words(&finder);
    }
    for (Symbol symbol = 0; symbol < symbols && !failed(error); symbol++) {
        index_rules(&finder, symbol);
    }
    arena_free(&scratch);
}
