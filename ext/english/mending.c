#include "english/mending.h"

#include <string.h>

enum { MOST_WORDS_SUPPLIED = 4, MOST_TRIES = 12 };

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
    for (size_t count = 1; count <= MOST_WORDS_SUPPLIED && verb + count < clause; count++) {
        EnglishWords words = with_repeat(mender, verb, count, gap);
        Chart *chart = mender->tries++ < MOST_TRIES ? chart_for(mender, words) : NULL;
        const Phrase *parse = chart ? chart_parse(chart, mender->symbol) : NULL;
        if (parse) {
            return (Mended){parse, words};
        }
    }
    return (Mended){0};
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
static Mended take_capitals_as_sides(Mender *mender) {
    Names names = {0};
    for (size_t i = 0; i < mender->names.count; i++) {
        ARENA_PUSH(mender->arena, &names, mender->error, mender->names.items[i]);
    }
    for (size_t i = 1; i < mender->words.count; i++) {
        const EnglishWord *word = &mender->words.items[i];
        if (word->is_capitalised && strlen(word->form) > 1) {
            Name name = {BUILTIN_SIDE_NAME, english_singular(word, mender->arena, mender->error),
                         word->stem};
            ARENA_PUSH(mender->arena, &names, mender->error, name);
        }
    }
    Chart *chart =
        names.count > mender->names.count
            ? chart_new(mender->grammar, mender->words, names, mender->arena, mender->error)
            : NULL;
    return (Mended){chart ? chart_parse(chart, mender->symbol) : NULL, mender->words};
}

/* "We chalk a grid on the ground" says no more than "we chalk a grid". */
static Mended drop_scenery(Mender *mender, Chart *chart) {
    Mended mended = {0};
    for (size_t at = 0; !mended.parse && at < mender->words.count; at++) {
        const Phrase *scenery = chart_longest_phrase(chart, "SCENERY", at);
        if (scenery && scenery->first == at && mender->tries++ < MOST_TRIES) {
            mended.words = (EnglishWords){0};
            for (size_t i = 0; i < mender->words.count; i++) {
                if (i < at || i >= scenery->end) {
                    ARENA_PUSH(mender->arena, &mended.words, mender->error, mender->words.items[i]);
                }
            }
            Chart *shorter = chart_for(mender, mended.words);
            mended.parse = shorter ? chart_parse(shorter, mender->symbol) : NULL;
        }
    }
    return mended;
}

Mended mend_sentence(const Grammar *grammar, EnglishWords words, Names names, const char *symbol,
                     Arena *arena, Error *error) {
    Mender mender = {grammar, words, names, symbol, arena, error, 0};
    Chart *chart = chart_for(&mender, words);
    if (!chart) {
        return (Mended){0};
    }
    Mended mended = chart_contains(chart, "NO_GAP") ? (Mended){0} : fill_gap(&mender, chart);
    mended = mended.parse ? mended : take_capitals_as_sides(&mender);
    mended = mended.parse ? mended : drop_scenery(&mender, chart);
    if (mended.parse || chart_contains(chart, "NO_SLACK")) {
        return mended;
    }
    chart_loosen(chart);
    return (Mended){chart_parse(chart, symbol), words};
}
