#include "english/mending.h"

#include <string.h>

#include "base/strings.h"
#include "english/liberties.h"

enum { MOST_WORDS_SUPPLIED = 4, MOST_TRIES = 8, MOST_WORDS_REWORDED = 40 };

typedef struct {
    const Grammar *grammar;
    EnglishWords words;
    Names names;
    const char *symbol;
    Arena *arena;
    Error *error;
    int tries;
} Mender;

static Chart *chart_for(const Mender *mender, EnglishWords words) {
    return chart_new(mender->grammar, words, mender->names, mender->arena, mender->error);
}

/* Without those that any word could have been. */
static int count_telling_words(const Phrase *phrase) {
    int count = !phrase || phrase->symbol == BUILTIN_DIGITS ||
                (!phrase->rule && phrase->symbol >= BUILTIN_SIDE_NAME);
    for (const Match *match = phrase ? phrase->last_match : NULL; match; match = match->earlier) {
        count += count_telling_words(match->phrase);
    }
    return count;
}

static bool is_clause(const Grammar *grammar, Symbol symbol) {
    return symbol == grammar_symbol(grammar, "PART") || symbol == grammar_symbol(grammar, "TAIL");
}

/* With liberties, a few words of any sentence make a clause. One that takes several, or a bold one,
 * must have more words than that. `trailing` are those taken after the phrase, at the very end. */
static bool is_sound(const Grammar *grammar, const Phrase *phrase, int trailing) {
    int liberties = phrase ? phrase->cost / CHART_LIBERTY_COST + trailing : 0;
    if (liberties < 2 || is_clause(grammar, phrase->symbol)) {
        return liberties < 2 || count_telling_words(phrase) > liberties;
    }
    bool is = true;
    for (const Match *match = phrase->last_match; match && is; match = match->earlier) {
        is = is_sound(grammar, match->phrase, match == phrase->last_match ? trailing : 0);
    }
    return is;
}

static Mended parse_loosely(const Mender *mender, Chart *chart, EnglishWords words) {
    chart_loosen(chart, liberties_in(chart, words, mender->arena, mender->error));
    const Phrase *parse = chart_parse(chart, mender->symbol);
    int trailing = parse ? chart_cost_to_end(chart, parse->end) / CHART_LIBERTY_COST : 0;
    if (!parse || !is_sound(mender->grammar, parse, trailing) || chart_contains(chart, "VETO")) {
        return (Mended){0};
    }
    return (Mended){parse, words, parse->cost / CHART_LIBERTY_COST + trailing};
}

static Mended try_words(Mender *mender, EnglishWords words) {
    Chart *chart = mender->tries++ < MOST_TRIES && mender->words.count <= MOST_WORDS_REWORDED
                       ? chart_for(mender, words)
                       : NULL;
    return chart ? parse_loosely(mender, chart, words) : (Mended){0};
}

static bool is_strict(Mended mended) {
    return mended.parse && mended.liberties == 0;
}

static Mended cheaper(Mended first, Mended second) {
    return !second.parse || (first.parse && first.liberties <= second.liberties) ? first : second;
}

/* The words, with `count` of them from `source` on repeated before the one at `target`. */
static EnglishWords with_repeat(const Mender *mender, size_t source, size_t count, size_t target) {
    EnglishWords words = {0};
    for (size_t i = 0; i < mender->words.count + count; i++) {
        size_t index = i < target ? i : i < target + count ? source + i - target : i - count;
        ARENA_PUSH(mender->arena, &words, mender->error, mender->words.items[index]);
    }
    return words;
}

/* `verb` follows the first subject; the second clause begins at `clause`, and its gap is `gap`. */
static Mended supply_verb(Mender *mender, size_t verb, size_t clause, size_t gap) {
    Mended best = {0};
    for (size_t count = 1;
         count <= MOST_WORDS_SUPPLIED && verb + count < clause && !is_strict(best); count++) {
        best = cheaper(best, try_words(mender, with_repeat(mender, verb, count, gap)));
    }
    return best;
}

static Mended fill_gap(Mender *mender, Chart *chart) {
    Mended mended = {0};
    size_t verb = chart_longest(chart, "FIRST_SUBJECT", 0);
    for (size_t at = verb + 1; !mended.parse && at < mender->words.count; at++) {
        size_t gap = chart_longest(chart, "NEXT_SUBJECT", at);
        if (gap && gap < mender->words.count) {
            mended = verb ? supply_verb(mender, verb, at, gap) : mended;
            verb = verb ? verb : gap;
            at = gap;
        }
    }
    return mended;
}

/* A sentence may use the names that it introduces: "Suns play against Moons, and Suns begin". */
static Names with_capitals_as_sides(const Mender *mender, const Chart *chart) {
    Names names = {0};
    for (size_t i = 0; i < mender->names.count; i++) {
        ARENA_PUSH(mender->arena, &names, mender->error, mender->names.items[i]);
    }
    for (size_t i = 0; i < mender->words.count; i++) {
        const EnglishWord *word = &mender->words.items[i];
        bool opens = i == 0 || *word[-1].form == ':';
        bool is_common = !opens && text_equal(word[-1].form, "a");
        if (word->is_capitalised && strlen(word->form) > 1 && !is_common &&
            (!opens || chart_word_is(chart, i, BUILTIN_HARMLESS))) {
            Name name = {BUILTIN_SIDE_NAME, english_singular(word, mender->arena, mender->error),
                         word->stem};
            ARENA_PUSH(mender->arena, &names, mender->error, name);
        }
    }
    return names;
}

Mended mend_sentence(const Grammar *grammar, EnglishWords words, Names names, const char *symbol,
                     Arena *arena, Error *error) {
    Mender mender = {grammar, words, names, symbol, arena, error, 0};
    Chart *chart = chart_for(&mender, words);
    if (!chart) {
        return (Mended){0};
    }
    Mended mended = chart_contains(chart, "NO_GAP") ? (Mended){0} : fill_gap(&mender, chart);
    if (is_strict(mended)) {
        return mended;
    }
    Wordings wordings = words.count <= MOST_WORDS_REWORDED
                            ? other_wordings(grammar, chart, words, MOST_TRIES, arena, error)
                            : (Wordings){0};
    mender.tries = 0;
    mended = cheaper(parse_loosely(&mender, chart, words), mended);
    for (size_t i = 0; !mended.parse && i < wordings.count; i++) {
        mended = try_words(&mender, wordings.items[i]);
    }
    mender.names = with_capitals_as_sides(&mender, chart);
    mender.tries = 0;
    return is_strict(mended) || mender.names.count == names.count
               ? mended
               : cheaper(mended, try_words(&mender, words));
}
