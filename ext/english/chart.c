#include "english/chart.h"

#include "base/strings.h"
#include "english/topics.h"

/* Bounds on the work and the stack for one sentence, whatever the grammar. */
enum { MOST_STEPS = 2000000, MOST_DEPTH = 300, MOST_FAULTS_NAMED = 6 };

/* Skipping a SLACK word costs more than all the rules of a parse. */
enum { FILLER_COST = 1, SLACK_COST = 100000, MOST_SLACK = 3 };

typedef struct {
    Symbol stem, form;       /* among the grammar's words */
    uint64_t builtins;       /* a bit per Builtin */
    uint64_t words_in_reach; /* word_mask() of this word, and of those that it can be skipped for */
    int skip_cost;           /* 0 if it cannot be skipped */
} Token;

typedef VECTOR(Phrase) Phrases;

struct Chart {
    const Grammar *grammar;
    EnglishWords words;
    Names names;
    Topics topics;
    Token *tokens;
    uint64_t *openable; /* by start, and one past the end: a bit per symbol that may begin there */
    const Phrases ***cells; /* by symbol and start; NULL, as is a whole row, until tried */
    const GrammarRule *banned;
    size_t furthest, steps, depth;
    Arena *arena;
    Error *error;
};

/* A way through part of a rule. */
typedef struct {
    size_t end, slot;
    int cost;
    const Match *last_match;
} Thread;

typedef VECTOR(Thread) Threads;

static const Phrases NO_PHRASES = {0};

static inline bool token_in(const Token *token, const uint64_t *words) {
    return words && (has_bit(words, token->stem) || has_bit(words, token->form) ||
                     (words[0] & token->builtins));
}

static const uint64_t *words_of(const Grammar *grammar, const char *symbol) {
    Symbol number = grammar_symbol(grammar, symbol);
    return number == NO_SYMBOL ? NULL : grammar->nonterminals.items[number].openers;
}

static const char *name_for(const Chart *chart, const EnglishWord *word, Symbol kind) {
    for (size_t i = 0; i < chart->names.count; i++) {
        const Name *name = &chart->names.items[i];
        if (name->kind == kind && text_equal(name->stem, word->stem)) {
            return name->name;
        }
    }
    return NULL;
}

static bool is_known(const Chart *chart, Symbol word) {
    return word != NO_SYMBOL && (chart->grammar->word_topics[word] & chart->topics);
}

/* The words of the symbols that decide what kind of word a token is. */
typedef struct {
    const uint64_t *filler, *term, *binding, *number;
} WordClasses;

static Token token_for(const Chart *chart, const EnglishWord *word, const WordClasses *classes) {
    const Grammar *grammar = chart->grammar;
    size_t length = strlen(word->form);
    char *exact = arena_new(chart->arena, length + 2, 1, chart->error);
    if (!exact) {
        return (Token){.stem = NO_SYMBOL, .form = NO_SYMBOL};
    }
    exact[0] = '=';
    memcpy(exact + 1, word->form, length + 1);
    Token token = {.stem = symbols_find(&grammar->words, word->stem, strlen(word->stem)),
                   .form = symbols_find(&grammar->words, exact, length + 1)};
    token.skip_cost = token_in(&token, classes->filler) ? FILLER_COST : 0;
    bool is_word = word->kind == WORD_LETTERS;
    bool is[BUILTIN_COUNT] = {
        [BUILTIN_DIGITS] = word->kind == WORD_DIGITS,
        [BUILTIN_CAPITALISED] =
            word->is_capitalised && !(token.skip_cost && word == chart->words.items),
        [BUILTIN_UNKNOWN] = is_word && !is_known(chart, token.stem) && !is_known(chart, token.form),
        [BUILTIN_PLAIN] = is_word && !token_in(&token, classes->term) &&
                          !token_in(&token, classes->binding) && !token_in(&token, classes->number),
        [BUILTIN_ANY] = !text_equal(word->form, "-") && !text_equal(word->form, ";"),
    };
    is[BUILTIN_UNKNOWN_PLURAL] =
        is[BUILTIN_UNKNOWN] && !failed(chart->error) && english_is_plural(word);
    for (size_t i = 0; i < chart->names.count; i++) {
        const Name *name = &chart->names.items[i];
        if (name->kind < BUILTIN_COUNT && text_equal(name->stem, word->stem)) {
            is[name->kind] = true;
        }
    }
    for (Symbol kind = 0; kind < BUILTIN_COUNT; kind++) {
        token.builtins |= (uint64_t)is[kind] << kind;
    }
    return token;
}

static inline const Phrases *phrases_at(Chart *chart, Symbol symbol, size_t start);

static void add_symbols_opened(const Grammar *grammar, uint64_t *openable, Symbol word) {
    size_t blocks = grammar_symbol_blocks(grammar);
    for (size_t i = 0; word != NO_SYMBOL && i < blocks; i++) {
        openable[i] |= grammar->opened_by[word * blocks + i];
    }
}

/* To be called whenever the tokens or the rules in force have changed. */
static void forget_phrases(Chart *chart) {
    const Grammar *grammar = chart->grammar;
    size_t blocks = grammar_symbol_blocks(grammar);
    memset((void *)chart->cells, 0, grammar->nonterminals.count * sizeof *chart->cells);
    for (size_t start = chart_gave_up(chart) ? 0 : chart->words.count; start-- > 0;) {
        Token *token = &chart->tokens[start];
        bool is_skippable = token->skip_cost && start + 1 < chart->words.count;
        token->words_in_reach = word_mask(token->stem) | word_mask(token->form) |
                                (is_skippable ? token[1].words_in_reach : 0);
        uint64_t *openable = chart->openable + start * blocks;
        for (size_t i = 0; i < blocks; i++) {
            openable[i] = token->skip_cost ? openable[blocks + i] : 0;
        }
        add_symbols_opened(grammar, openable, token->stem);
        add_symbols_opened(grammar, openable, token->form);
        for (uint64_t kinds = token->builtins; kinds; kinds &= kinds - 1) {
            add_symbols_opened(grammar, openable, (Symbol)__builtin_ctzll(kinds));
        }
    }
}

static void take_topics(Chart *chart, Topics topics) {
    const Grammar *grammar = chart->grammar;
    WordClasses classes = {words_of(grammar, "FILLER"), words_of(grammar, "TERM"),
                           words_of(grammar, "BINDING"), words_of(grammar, "NUM")};
    chart->topics = topics;
    for (size_t i = 0; i < chart->words.count; i++) {
        chart->tokens[i] = token_for(chart, &chart->words.items[i], &classes);
    }
    forget_phrases(chart);
}

static Topics topics_of_text(const Chart *chart) {
    Topics topics = EVERY_TEXT;
    for (size_t i = 0; i < chart->grammar->topics.count; i++) {
        for (size_t j = 0; j < chart->names.count; j++) {
            topics |= (Topics)(chart->names.items[j].kind == chart->grammar->topics.items[i]) << i;
        }
    }
    return topics;
}

static Topics topics_with_sentence(Chart *chart) {
    Topics topics = chart->topics;
    for (size_t i = 0; i < chart->grammar->topics.count; i++) {
        for (size_t start = 0; !(topics >> i & 1U) && start < chart->words.count; start++) {
            const Phrases *signs = phrases_at(chart, chart->grammar->topics.items[i], start);
            topics |= (Topics)(signs->count > 0) << i;
        }
    }
    chart->furthest = 0;
    return topics;
}

/* Returns whether there were any. */
static bool mark_filler_phrases(Chart *chart) {
    bool found = false;
    for (size_t start = 0; start < chart->words.count;) {
        const Phrase *phrase = chart_longest_phrase(chart, "FILLER_PHRASE", start);
        for (size_t at = phrase ? phrase->first : 0; phrase && at < phrase->end; at++) {
            chart->tokens[at].skip_cost = FILLER_COST;
            found = true;
        }
        start = phrase ? phrase->end : start + 1;
    }
    return found;
}

Chart *chart_new(const Grammar *grammar, EnglishWords words, Names names, Arena *arena,
                 Error *error) {
    Chart *chart = arena_new(arena, 1, sizeof *chart, error);
    Token *tokens = arena_new(arena, words.count, sizeof *tokens, error);
    size_t starts = words.count > CHART_MOST_WORDS ? 0 : words.count + 1;
    uint64_t *openable =
        arena_new(arena, starts * grammar_symbol_blocks(grammar), sizeof *openable, error);
    const Phrases ***cells = arena_new(arena, grammar->nonterminals.count, sizeof *cells, error);
    if (!chart || !tokens || !openable || !cells) {
        return NULL;
    }
    *chart =
        (Chart){grammar, words, names, 0, tokens, openable, cells, .arena = arena, .error = error};
    chart->steps = words.count > CHART_MOST_WORDS ? MOST_STEPS : 0;
    take_topics(chart, topics_unbarred(grammar, topics_of_text(chart)));
    Topics topics = topics_unbarred(grammar, topics_with_sentence(chart));
    if (topics != chart->topics) {
        take_topics(chart, topics);
    }
    if (mark_filler_phrases(chart)) {
        forget_phrases(chart);
    }
    return failed(error) ? NULL : chart;
}

void chart_ban(Chart *chart, const GrammarRule *rule) {
    chart->banned = rule;
    forget_phrases(chart);
}

void chart_loosen(Chart *chart) {
    const uint64_t *slack = words_of(chart->grammar, "SLACK");
    for (size_t i = 0; i < chart->words.count; i++) {
        Token *token = &chart->tokens[i];
        token->skip_cost =
            !token->skip_cost && token_in(token, slack) ? SLACK_COST : token->skip_cost;
    }
    forget_phrases(chart);
}

static int cost_of_skipping(const Chart *chart, size_t start, size_t end) {
    int cost = 0;
    for (size_t at = start; at < end; at++) {
        cost += chart->tokens[at].skip_cost;
    }
    return cost;
}

/* One past the last word that can be the next one matched from `start`. */
static size_t reach_from(const Chart *chart, size_t start) {
    while (start + 1 < chart->words.count && chart->tokens[start].skip_cost) {
        start++;
    }
    return start < chart->words.count ? start + 1 : start;
}

static bool can_open(const Chart *chart, const uint64_t *openers, size_t start, size_t end) {
    for (size_t at = start; at < end; at++) {
        if (token_in(&chart->tokens[at], openers)) {
            return true;
        }
    }
    return false;
}

static void add_phrase(Chart *chart, Phrases *phrases, Phrase phrase) {
    for (size_t i = 0; i < phrases->count; i++) {
        if (phrases->items[i].end == phrase.end) {
            phrases->items[i] = phrase.cost < phrases->items[i].cost ? phrase : phrases->items[i];
            return;
        }
    }
    ARENA_PUSH(chart->arena, phrases, chart->error, phrase);
}

/* Threads stay sorted by their end, so each is final by the time it is extended. */
static void add_thread(Chart *chart, Threads *threads, Thread thread, Match match) {
    size_t place = threads->count;
    while (place > 0 && threads->items[place - 1].end > thread.end) {
        place--;
    }
    Thread *rival = NULL;
    for (size_t i = place; i > 0 && threads->items[i - 1].end == thread.end; i--) {
        rival = threads->items[i - 1].slot == thread.slot ? &threads->items[i - 1] : rival;
    }
    chart->steps++;
    if (rival && rival->cost <= thread.cost) {
        return;
    }
    thread.last_match = arena_copy(chart->arena, &match, 1, sizeof match, chart->error);
    if (rival) {
        *rival = thread;
    } else if (ARENA_PUSH(chart->arena, threads, chart->error, thread)) {
        memmove(&threads->items[place + 1], &threads->items[place],
                (threads->count - 1 - place) * sizeof thread);
        threads->items[place] = thread;
    }
}

static void extend_by_word(Chart *chart, Threads *threads, Thread from, const Slot *slot) {
    for (size_t at = from.end, end = reach_from(chart, from.end); at < end; at++) {
        const Token *token = &chart->tokens[at];
        if (slot->word_bits && !token_in(token, slot->word_bits)) {
            continue;
        }
        for (size_t i = 0; i < slot->words.count; i++) {
            const Terminal *terminal = &slot->words.items[i];
            if (terminal->word == token->stem || terminal->word == token->form) {
                add_thread(chart, threads,
                           (Thread){at + 1, from.slot,
                                    from.cost + cost_of_skipping(chart, from.end, at), NULL},
                           (Match){from.last_match, slot, NULL, terminal->spelling, at, at + 1});
                chart->furthest = at + 1 > chart->furthest ? at + 1 : chart->furthest;
                break;
            }
        }
    }
}

static void extend(Chart *chart, const GrammarRule *rule, Threads *threads, Thread from,
                   uint64_t slots) {
    if (from.end >= chart->words.count) {
        return;
    }
    uint64_t words_in_reach = chart->tokens[from.end].words_in_reach;
    const uint64_t *openable = chart->openable + from.end * grammar_symbol_blocks(chart->grammar);
    for (; slots; slots &= slots - 1) {
        from.slot = (size_t)__builtin_ctzll(slots);
        const Slot *slot = &rule->slots.items[from.slot];
        if (slot->word_mask & words_in_reach) {
            extend_by_word(chart, threads, from, slot);
        }
        if (!has_bit(openable, slot->symbol)) {
            continue;
        }
        const Phrases *phrases = phrases_at(chart, slot->symbol, from.end);
        for (size_t i = 0; i < phrases->count; i++) {
            const Phrase *phrase = &phrases->items[i];
            add_thread(chart, threads,
                       (Thread){phrase->end, from.slot, from.cost + phrase->cost, NULL},
                       (Match){from.last_match, slot, phrase, NULL, phrase->first, phrase->end});
        }
    }
}

static void match_rule(Chart *chart, const GrammarRule *rule, size_t start, Phrases *phrases) {
    Threads threads = {0};
    extend(chart, rule, &threads, (Thread){.end = start, .cost = rule->cost}, rule->first);
    for (size_t i = 0; i < threads.count && !failed(chart->error); i++) {
        Thread thread = threads.items[i];
        if (rule->last >> thread.slot & 1U) {
            const Match *first = thread.last_match;
            while (first->earlier) {
                first = first->earlier;
            }
            add_phrase(chart, phrases,
                       (Phrase){rule, thread.last_match, NULL, first->first, thread.end,
                                thread.cost, rule->symbol});
        }
        extend(chart, rule, &threads, thread, rule->slots.items[thread.slot].next);
    }
}

static const char *builtin_value(Chart *chart, Symbol kind, const EnglishWord *word) {
    if (kind == BUILTIN_UNKNOWN || kind == BUILTIN_CAPITALISED) {
        return english_singular(word, chart->arena, chart->error);
    }
    return kind == BUILTIN_DIGITS ? word->form : name_for(chart, word, kind);
}

static void match_builtin(Chart *chart, Symbol kind, size_t start, Phrases *phrases) {
    for (size_t at = start, end = reach_from(chart, start); at < end; at++) {
        if (chart->tokens[at].builtins >> kind & 1U) {
            add_phrase(chart, phrases,
                       (Phrase){.symbol = kind,
                                .value = builtin_value(chart, kind, &chart->words.items[at]),
                                .first = at,
                                .end = at + 1,
                                .cost = cost_of_skipping(chart, start, at)});
        }
    }
}

static const Phrases *find_phrases(Chart *chart, Symbol symbol, size_t start) {
    const Nonterminal *nonterminal = &chart->grammar->nonterminals.items[symbol];
    const Phrases ***row = &chart->cells[symbol];
    *row = *row ? *row : arena_new(chart->arena, chart->words.count, sizeof **row, chart->error);
    Phrases *phrases = arena_new(chart->arena, 1, sizeof *phrases, chart->error);
    if (!*row || !phrases) {
        return &NO_PHRASES;
    }
    const Phrases **cell = *row + start;
    *cell = &NO_PHRASES;
    if (symbol < BUILTIN_COUNT) {
        match_builtin(chart, symbol, start, phrases);
    }
    size_t reach = reach_from(chart, start);
    chart->depth++;
    for (size_t i = 0; i < nonterminal->rules.count; i++) {
        const GrammarRule *rule = nonterminal->rules.items[i];
        bool is_on_topic = !(rule->needs & ~chart->topics) && !(rule->bars & chart->topics);
        if (is_on_topic && rule != chart->banned && can_open(chart, rule->openers, start, reach)) {
            match_rule(chart, rule, start, phrases);
        }
    }
    chart->depth--;
    return *cell = phrases;
}

static inline const Phrases *phrases_at(Chart *chart, Symbol symbol, size_t start) {
    chart->steps = chart->depth > MOST_DEPTH ? MOST_STEPS : chart->steps;
    if (start >= chart->words.count || chart->steps >= MOST_STEPS ||
        !has_bit(chart->openable + start * grammar_symbol_blocks(chart->grammar), symbol)) {
        return &NO_PHRASES;
    }
    const Phrases *known = chart->cells[symbol] ? chart->cells[symbol][start] : NULL;
    return known ? known : find_phrases(chart, symbol, start);
}

static const Phrases *phrases_named(Chart *chart, const char *symbol, size_t start) {
    Symbol number = grammar_symbol(chart->grammar, symbol);
    return number == NO_SYMBOL ? &NO_PHRASES : phrases_at(chart, number, start);
}

const Phrase *chart_parse(Chart *chart, const char *symbol) {
    size_t needed = chart->words.count;
    while (needed > 0 && chart->tokens[needed - 1].skip_cost) {
        needed--;
    }
    const Phrases *phrases = phrases_named(chart, symbol, 0);
    const Phrase *best = NULL;
    int least = (MOST_SLACK + 1) * SLACK_COST;
    for (size_t i = 0; i < phrases->count; i++) {
        const Phrase *phrase = &phrases->items[i];
        int cost = phrase->cost + cost_of_skipping(chart, phrase->end, chart->words.count);
        if (phrase->end >= needed && cost < least) {
            best = phrase;
            least = cost;
        }
    }
    /* A parse that was cut short may not be the cheapest. */
    return chart->steps < MOST_STEPS && !failed(chart->error) ? best : NULL;
}

bool chart_begins_with(Chart *chart, const char *symbol) {
    return chart_longest_phrase(chart, symbol, 0);
}

const Phrase *chart_longest_phrase(Chart *chart, const char *symbol, size_t start) {
    size_t furthest = chart->furthest;
    const Phrases *phrases = phrases_named(chart, symbol, start);
    const Phrase *longest = NULL;
    for (size_t i = 0; i < phrases->count; i++) {
        longest = !longest || phrases->items[i].end > longest->end ? &phrases->items[i] : longest;
    }
    chart->furthest = furthest;
    return longest;
}

size_t chart_longest(Chart *chart, const char *symbol, size_t start) {
    const Phrase *longest = chart_longest_phrase(chart, symbol, start);
    return longest ? longest->end : 0;
}

bool chart_word_matters(const Chart *chart, size_t index) {
    const Token *token = &chart->tokens[index];
    return !token->skip_cost && !(token->builtins >> BUILTIN_UNKNOWN & 1U);
}

static bool is_unbroken(const Chart *chart, const Phrase *phrase) {
    for (size_t at = phrase->first; at < phrase->end; at++) {
        if (strchr(",;:-", chart->words.items[at].form[0])) {
            return false;
        }
    }
    return true;
}

bool chart_contains(Chart *chart, const char *symbol) {
    size_t furthest = chart->furthest;
    bool found = false;
    for (size_t start = 0; !found && start < chart->words.count; start++) {
        const Phrases *phrases = phrases_named(chart, symbol, start);
        for (size_t i = 0; !found && i < phrases->count; i++) {
            found = is_unbroken(chart, &phrases->items[i]);
        }
    }
    chart->furthest = furthest;
    return found;
}

Topics chart_topics(const Chart *chart) {
    return chart->topics;
}

bool chart_gave_up(const Chart *chart) {
    return chart->steps >= MOST_STEPS;
}

const char *chart_fault(const Chart *chart) {
    if (chart_gave_up(chart)) {
        return "it is too long or involved; split it into shorter sentences";
    }
    size_t stop = chart->furthest;
    while (stop < chart->words.count && chart->tokens[stop].skip_cost) {
        stop++;
    }
    Texts unknown = {0};
    Texts rest = {0};
    for (size_t i = 0; i < chart->words.count; i++) {
        const char *form = chart->words.items[i].form;
        if ((chart->tokens[i].builtins >> BUILTIN_UNKNOWN & 1U) &&
            unknown.count < MOST_FAULTS_NAMED) {
            ARENA_PUSH(chart->arena, &unknown, chart->error, form);
        }
        if (i >= stop && !text_equal(form, "¶") && rest.count < MOST_FAULTS_NAMED) {
            ARENA_PUSH(chart->arena, &rest, chart->error, form);
        }
    }
    const char *place = rest.count
                            ? arena_format(chart->arena, chart->error, "reading stopped at \"%s\"",
                                           text_join(chart->arena, rest, " ", chart->error))
                            : "its words do not make a whole rule";
    return unknown.count ? arena_format(chart->arena, chart->error, "%s; unknown words: %s", place,
                                        text_join(chart->arena, unknown, ", ", chart->error))
                         : place;
}
