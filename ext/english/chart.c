#include "english/chart.h"

#include "base/strings.h"
#include "english/lattice.h"
#include "english/topics.h"

/* Bounds on the work and the stack for one sentence, whatever the grammar. */
enum { MOST_STEPS = 2000000, MOST_DEPTH = 300, MOST_FAULTS_NAMED = 6 };

enum { FILLER_COST = 1, MOST_LIBERTIES = 6, MOST_OFFERED = 256, FEW_THREADS = 8 };
enum { TOO_DEAR = (MOST_LIBERTIES + 1) * CHART_LIBERTY_COST };

struct Chart {
    const Grammar *grammar;
    EnglishWords words;
    Names names;
    Topics topics;
    Token *tokens;
    bool *is_filler;
    Place *places;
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
    const uint64_t *filler, *term, *binding, *number, *grave, *condition;
} WordClasses;

static Token spelling_of(const Chart *chart, const char *form, const char *stem) {
    const Symbols *words = &chart->grammar->words;
    size_t length = strlen(form);
    char *exact = arena_new(chart->arena, length + 2, 1, chart->error);
    if (!exact) {
        return (Token){.stem = NO_SYMBOL, .form = NO_SYMBOL};
    }
    exact[0] = '=';
    memcpy(exact + 1, form, length + 1);
    return (Token){.stem = symbols_find(words, stem, strlen(stem)),
                   .form = symbols_find(words, exact, length + 1)};
}

static void classify_word(Chart *chart, size_t index, const WordClasses *classes) {
    const EnglishWord *word = &chart->words.items[index];
    Token token = spelling_of(chart, word->form, word->stem);
    chart->is_filler[index] = token_in(&token, classes->filler);
    bool is_opener = chart->is_filler[index] || token_in(&token, classes->condition);
    bool is_word = word->kind == WORD_LETTERS;
    bool is[BUILTIN_COUNT] = {
        [BUILTIN_DIGITS] = word->kind == WORD_DIGITS,
        [BUILTIN_CAPITALISED] = word->is_capitalised && (index > 0 || !is_opener),
        [BUILTIN_UNKNOWN] = is_word && !is_known(chart, token.stem) && !is_known(chart, token.form),
        [BUILTIN_PLAIN] = is_word && !token_in(&token, classes->term) &&
                          !token_in(&token, classes->binding) && !token_in(&token, classes->number),
        [BUILTIN_ANY] = !text_equal(word->form, "-") && !text_equal(word->form, ";"),
    };
    is[BUILTIN_UNKNOWN_PLURAL] =
        is[BUILTIN_UNKNOWN] && !failed(chart->error) && english_is_plural(word);
    is[BUILTIN_HARMLESS] = is[BUILTIN_PLAIN] && !token_in(&token, classes->grave);
    for (size_t i = 0; i < chart->names.count; i++) {
        const Name *name = &chart->names.items[i];
        if (name->kind < BUILTIN_COUNT && text_equal(name->stem, word->stem)) {
            is[name->kind] = true;
            is[BUILTIN_HARMLESS] = false;
        }
    }
    for (Symbol kind = 0; kind < BUILTIN_COUNT; kind++) {
        token.builtins |= (uint64_t)is[kind] << kind;
    }
    chart->tokens[index] = token;
}

static inline const Phrases *phrases_at(Chart *chart, Symbol symbol, size_t start);

static void add_step(Chart *chart, Step step) {
    ARENA_PUSH(chart->arena, &chart->places[step.first].steps, chart->error, step);
}

static void forget_phrases(Chart *chart) {
    memset((void *)chart->cells, 0, chart->grammar->nonterminals.count * sizeof *chart->cells);
}

/* To be called whenever the steps have changed. */
static void connect_places(Chart *chart) {
    forget_phrases(chart);
    if (!chart_gave_up(chart)) {
        lattice_connect(chart->grammar, chart->places, chart->words.count, chart->arena,
                        chart->error);
    }
    chart->steps = failed(chart->error) ? MOST_STEPS : chart->steps;
}

static void lay_steps(Chart *chart) {
    for (size_t at = 0; at < chart->words.count && !chart_gave_up(chart); at++) {
        chart->places[at].steps.count = 0;
        add_step(chart, (Step){&chart->tokens[at], at, at + 1, 0});
        if (chart->is_filler[at]) {
            add_step(chart, (Step){NULL, at, at + 1, FILLER_COST});
        }
    }
    connect_places(chart);
}

static void take_topics(Chart *chart, Topics topics) {
    const Grammar *grammar = chart->grammar;
    WordClasses classes = {words_of(grammar, "FILLER"),  words_of(grammar, "TERM"),
                           words_of(grammar, "BINDING"), words_of(grammar, "NUM"),
                           words_of(grammar, "GRAVE"),   words_of(grammar, "CONDITION_OPENER")};
    chart->topics = topics;
    for (size_t i = 0; i < chart->words.count; i++) {
        classify_word(chart, i, &classes);
    }
    lay_steps(chart);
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

/* Each can be skipped as a whole only: a part of it might mean something else. */
static void skip_filler_phrases(Chart *chart) {
    bool found = false;
    for (size_t start = 0; start < chart->words.count;) {
        const Phrase *phrase = chart_longest_phrase(chart, "FILLER_PHRASE", start);
        for (size_t at = phrase ? phrase->first : 0; phrase && at < phrase->end; at++) {
            chart->is_filler[at] = true;
        }
        if (phrase) {
            add_step(chart, (Step){NULL, phrase->first, phrase->end,
                                   (int)(phrase->end - phrase->first) * FILLER_COST});
            found = true;
        }
        start = phrase ? phrase->end : start + 1;
    }
    if (found) {
        connect_places(chart);
    }
}

Chart *chart_new(const Grammar *grammar, EnglishWords words, Names names, Arena *arena,
                 Error *error) {
    Chart *chart = arena_new(arena, 1, sizeof *chart, error);
    Token *tokens = arena_new(arena, words.count, sizeof *tokens, error);
    bool *is_filler = arena_new(arena, words.count, sizeof *is_filler, error);
    Place *places = arena_new(arena, words.count > CHART_MOST_WORDS ? 0 : words.count + 1,
                              sizeof *places, error);
    const Phrases ***cells = arena_new(arena, grammar->nonterminals.count, sizeof *cells, error);
    if (!chart || !tokens || !is_filler || !places || !cells) {
        return NULL;
    }
    *chart = (Chart){grammar, words,          names,         0, tokens, is_filler, places,
                     cells,   .arena = arena, .error = error};
    chart->steps = words.count > CHART_MOST_WORDS ? MOST_STEPS : 0;
    take_topics(chart, topics_unbarred(grammar, topics_of_text(chart)));
    Topics topics = topics_unbarred(grammar, topics_with_sentence(chart));
    if (topics != chart->topics) {
        take_topics(chart, topics);
    }
    skip_filler_phrases(chart);
    return failed(error) ? NULL : chart;
}

void chart_ban(Chart *chart, const GrammarRule *rule) {
    chart->banned = rule;
    forget_phrases(chart);
}

void chart_loosen(Chart *chart, Liberties liberties) {
    for (size_t i = 0; i < liberties.count && i < MOST_OFFERED && !chart_gave_up(chart); i++) {
        Liberty liberty = liberties.items[i];
        Step step = {NULL, liberty.first, liberty.end,
                     (liberty.cost ? 2 : 1) * CHART_LIBERTY_COST + liberty.cost};
        if (liberty.word) {
            Token token = spelling_of(
                chart, liberty.word,
                stemmer_stem(chart->grammar->stemmer, liberty.word, chart->arena, chart->error));
            step.token = arena_copy(chart->arena, &token, 1, sizeof token, chart->error);
        }
        add_step(chart, step);
    }
    connect_places(chart);
}

static bool can_open(const Place *place, const uint64_t *openers) {
    for (size_t i = 0; i < place->onward.count; i++) {
        if (token_in(place->onward.items[i].token, openers)) {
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
    if ((rival && rival->cost <= thread.cost) || thread.cost >= TOO_DEAR) {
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
    Steps onward = chart->places[from.end].onward;
    for (const Step *step = onward.items; step < onward.items + onward.count; step++) {
        if (slot->word_bits && !token_in(step->token, slot->word_bits)) {
            continue;
        }
        for (size_t i = 0; i < slot->words.count; i++) {
            const Terminal *terminal = &slot->words.items[i];
            if (terminal->word == step->token->stem || terminal->word == step->token->form) {
                add_thread(chart, threads,
                           (Thread){step->end, from.slot, from.cost + step->cost, NULL},
                           (Match){from.last_match, slot, NULL, terminal->spelling, step->first,
                                   step->end});
                chart->furthest = step->end > chart->furthest ? step->end : chart->furthest;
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
    const Place *place = &chart->places[from.end];
    for (; slots; slots &= slots - 1) {
        from.slot = (size_t)__builtin_ctzll(slots);
        const Slot *slot = &rule->slots.items[from.slot];
        if (slot->word_mask & place->word_masks) {
            extend_by_word(chart, threads, from, slot);
        }
        if (!has_bit(place->openable, slot->symbol)) {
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
    /* Most rules fail within a few threads, which then take nothing from the arena. */
    Thread few[FEW_THREADS];
    Threads threads = {few, 0, FEW_THREADS};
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
    Steps onward = chart->places[start].onward;
    for (size_t i = 0; i < onward.count; i++) {
        Step step = onward.items[i];
        if (step.token->builtins >> kind & 1U) {
            add_phrase(
                chart, phrases,
                (Phrase){.symbol = kind,
                         .value = builtin_value(chart, kind, &chart->words.items[step.first]),
                         .first = step.first,
                         .end = step.end,
                         .cost = step.cost});
        }
    }
}

/* The first of the symbol's rules from `index` on that may match at `start`; else their count. */
static size_t next_rule(const Chart *chart, const Nonterminal *nonterminal, size_t index,
                        size_t start) {
    const Place *place = &chart->places[start];
    for (; index < nonterminal->rules.count; index++) {
        size_t number = nonterminal->first_rule + index;
        uint64_t keyed = place->keyed[number / 64] >> (number % 64);
        if (!(keyed & 1U)) {
            index += keyed ? (size_t)__builtin_ctzll(keyed) - 1 : 63 - number % 64;
            continue;
        }
        const GrammarRule *rule = nonterminal->rules.items[index];
        bool is_on_topic = !(rule->needs & ~chart->topics) && !(rule->bars & chart->topics);
        if (is_on_topic && rule != chart->banned && can_open(place, rule->openers)) {
            return index;
        }
    }
    return nonterminal->rules.count;
}

static const Phrases *find_phrases(Chart *chart, Symbol symbol, size_t start) {
    const Nonterminal *nonterminal = &chart->grammar->nonterminals.items[symbol];
    const Phrases ***row = &chart->cells[symbol];
    *row = *row ? *row : arena_new(chart->arena, chart->words.count, sizeof **row, chart->error);
    if (!*row) {
        return &NO_PHRASES;
    }
    const Phrases **cell = *row + start;
    Phrases phrases = {0};
    *cell = &NO_PHRASES;
    if (symbol < BUILTIN_COUNT) {
        match_builtin(chart, symbol, start, &phrases);
    }
    chart->depth++;
    for (size_t i = next_rule(chart, nonterminal, 0, start); i < nonterminal->rules.count;
         i = next_rule(chart, nonterminal, i + 1, start)) {
        match_rule(chart, nonterminal->rules.items[i], start, &phrases);
    }
    chart->depth--;
    const Phrases *found =
        phrases.count ? arena_copy(chart->arena, &phrases, 1, sizeof phrases, chart->error) : NULL;
    return *cell = found ? found : &NO_PHRASES;
}

static inline const Phrases *phrases_at(Chart *chart, Symbol symbol, size_t start) {
    chart->steps = chart->depth > MOST_DEPTH ? MOST_STEPS : chart->steps;
    if (start >= chart->words.count || chart->steps >= MOST_STEPS ||
        !has_bit(chart->places[start].openable, symbol)) {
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
    const Phrases *phrases = phrases_named(chart, symbol, 0);
    const Phrase *best = NULL;
    int least = TOO_DEAR;
    for (size_t i = 0; i < phrases->count; i++) {
        const Phrase *phrase = &phrases->items[i];
        int cost = phrase->cost + chart->places[phrase->end].cost_to_end;
        if (cost < least) {
            best = phrase;
            least = cost;
        }
    }
    /* A parse that was cut short may not be the cheapest. */
    return chart->steps < MOST_STEPS && !failed(chart->error) ? best : NULL;
}

int chart_cost_to_end(const Chart *chart, size_t start) {
    return chart->places[start].cost_to_end;
}

Phrases chart_all_phrases(Chart *chart, const char *symbol) {
    Phrases all = {0};
    Symbol number = grammar_symbol(chart->grammar, symbol);
    const Nonterminal *nonterminal =
        number == NO_SYMBOL ? NULL : &chart->grammar->nonterminals.items[number];
    for (size_t start = 0; nonterminal && start < chart->words.count && !chart_gave_up(chart);
         start++) {
        for (size_t i = next_rule(chart, nonterminal, 0, start); i < nonterminal->rules.count;
             i = next_rule(chart, nonterminal, i + 1, start)) {
            Phrases phrases = {0};
            match_rule(chart, nonterminal->rules.items[i], start, &phrases);
            for (size_t j = 0; j < phrases.count; j++) {
                if (phrases.items[j].first == start) {
                    ARENA_PUSH(chart->arena, &all, chart->error, phrases.items[j]);
                }
            }
        }
    }
    return all;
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

bool chart_word_is(const Chart *chart, size_t index, Builtin kind) {
    return chart->tokens[index].builtins >> kind & 1U;
}

bool chart_word_is_filler(const Chart *chart, size_t index) {
    return chart->is_filler[index];
}

bool chart_word_matters(const Chart *chart, size_t index) {
    return !chart->is_filler[index] && !chart_word_is(chart, index, BUILTIN_UNKNOWN);
}

static bool is_punctuation(const EnglishWord *word) {
    return strchr(",;:-", word->form[0]);
}

bool phrase_is_unbroken(const Phrase *phrase, EnglishWords words) {
    size_t marks = 0;
    for (size_t at = phrase->first; at < phrase->end; at++) {
        marks += is_punctuation(&words.items[at]);
    }
    for (const Match *match = phrase->last_match; marks && match; match = match->earlier) {
        marks -= !match->phrase && is_punctuation(&words.items[match->first]);
    }
    return marks == 0;
}

bool chart_contains(Chart *chart, const char *symbol) {
    size_t furthest = chart->furthest;
    bool found = false;
    for (size_t start = 0; !found && start < chart->words.count; start++) {
        const Phrases *phrases = phrases_named(chart, symbol, start);
        for (size_t i = 0; !found && i < phrases->count; i++) {
            found = phrase_is_unbroken(&phrases->items[i], chart->words);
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
    while (stop < chart->words.count && chart->is_filler[stop]) {
        stop++;
    }
    Texts unknown = {0};
    Texts rest = {0};
    for (size_t i = 0; i < chart->words.count; i++) {
        const char *form = chart->words.items[i].form;
        if (chart_word_is(chart, i, BUILTIN_UNKNOWN) && unknown.count < MOST_FAULTS_NAMED) {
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
