#include "english/liberties.h"

#include "base/strings.h"

typedef struct {
    size_t first, end;
} Stretch;

typedef struct {
    const Grammar *grammar;
    EnglishWords words;
    Arena *arena;
    Error *error;
} Rewriter;

static bool is_reference(const Form *form) {
    return form->word && form->word[0] == '$';
}

/* The words that the part matched; none if it is absent. */
static Stretch stretch_of(const Phrase *phrase, const Form *reference) {
    Stretch stretch = {0};
    for (const Match *match = phrase->last_match; match; match = match->earlier) {
        if (text_equal(match->slot->label, reference->word + 1)) {
            stretch = (Stretch){match->first, stretch.end ? stretch.end : match->end};
        }
    }
    return stretch;
}

/* The part that the meaning names first, the rest being its context; or else the whole phrase. */
static Stretch focus_of(const Phrase *phrase) {
    Forms meaning = phrase->rule->meaning;
    return meaning.count > 0 && is_reference(meaning.items) ? stretch_of(phrase, meaning.items)
                                                            : (Stretch){phrase->first, phrase->end};
}

/* A word that the text has given a meaning keeps it. */
static bool has_name(const Chart *chart, Stretch stretch) {
    bool has = false;
    for (size_t at = stretch.first; at < stretch.end; at++) {
        has = has || chart_word_is(chart, at, BUILTIN_REGION_NAME) ||
              chart_word_is(chart, at, BUILTIN_SQUARE_NAME) ||
              chart_word_is(chart, at, BUILTIN_LINK_NAME);
    }
    return has;
}

static void add_liberty(const Chart *chart, Liberties *liberties, const Phrase *phrase,
                        const char *word, Arena *arena, Error *error) {
    Stretch focus = focus_of(phrase);
    if (focus.first < focus.end && !has_name(chart, focus)) {
        ARENA_PUSH(arena, liberties, error,
                   (Liberty){focus.first, focus.end, word, phrase->rule->cost});
    }
}

static void add_omissions(Chart *chart, Liberties *liberties, const char *symbol, Arena *arena,
                          Error *error) {
    Phrases phrases = chart_all_phrases(chart, symbol);
    for (size_t i = 0; i < phrases.count; i++) {
        add_liberty(chart, liberties, &phrases.items[i], NULL, arena, error);
    }
}

/* Half of a concession, left behind, could read as a rule. */
static void add_omitted_clauses(Chart *chart, EnglishWords words, Liberties *liberties,
                                Arena *arena, Error *error) {
    Phrases phrases = chart_all_phrases(chart, "OMITTED_CLAUSE");
    for (size_t i = 0; i < phrases.count; i++) {
        size_t end = phrases.items[i].end;
        if (end == words.count || words.items[end].kind == WORD_MARK) {
            add_liberty(chart, liberties, &phrases.items[i], NULL, arena, error);
        }
    }
}

Liberties liberties_in(Chart *chart, EnglishWords words, Arena *arena, Error *error) {
    Liberties liberties = {0};
    add_omissions(chart, &liberties, "OMISSION", arena, error);
    add_omitted_clauses(chart, words, &liberties, arena, error);
    if (!chart_contains(chart, "NO_SLACK")) {
        add_omissions(chart, &liberties, "SLACK", arena, error);
    }
    Phrases stand_ins = chart_all_phrases(chart, "STAND_IN");
    for (size_t i = 0; i < stand_ins.count; i++) {
        Forms meaning = stand_ins.items[i].rule->meaning;
        bool has_context = meaning.count > 0 && is_reference(meaning.items);
        if (has_context && !phrase_is_unbroken(&stand_ins.items[i], words)) {
            continue;
        }
        for (size_t j = 0; j < meaning.count; j++) {
            if (meaning.items[j].word && !is_reference(&meaning.items[j])) {
                add_liberty(chart, &liberties, &stand_ins.items[i], meaning.items[j].word, arena,
                            error);
            }
        }
    }
    return liberties;
}

static void copy_words(const Rewriter *rewriter, EnglishWords *words, Stretch stretch) {
    for (size_t at = stretch.first; at < stretch.end; at++) {
        ARENA_PUSH(rewriter->arena, words, rewriter->error, rewriter->words.items[at]);
    }
}

/* A word that the text lacks points at the one at `place`. */
static void supply_word(const Rewriter *rewriter, EnglishWords *words, const char *form,
                        size_t place) {
    const char *stem =
        stemmer_stem(rewriter->grammar->stemmer, form, rewriter->arena, rewriter->error);
    WordKind kind = *form >= 'a' && *form <= 'z' ? WORD_LETTERS : WORD_MARK;
    ARENA_PUSH(rewriter->arena, words, rewriter->error,
               (EnglishWord){form, stem, kind, false, rewriter->words.items[place].span});
}

static EnglishWords reworded(const Rewriter *rewriter, const Phrase *phrase) {
    EnglishWords words = {0};
    Forms meaning = phrase->rule->meaning;
    copy_words(rewriter, &words, (Stretch){0, phrase->first});
    for (size_t i = 0; i < meaning.count; i++) {
        if (is_reference(&meaning.items[i])) {
            copy_words(rewriter, &words, stretch_of(phrase, &meaning.items[i]));
        } else if (meaning.items[i].word) {
            supply_word(rewriter, &words, meaning.items[i].word, phrase->first);
        }
    }
    copy_words(rewriter, &words, (Stretch){phrase->end, rewriter->words.count});
    return words;
}

static EnglishWords moved_to_end(const Rewriter *rewriter, const Phrase *phrase) {
    EnglishWords words = {0};
    copy_words(rewriter, &words, (Stretch){0, phrase->first});
    copy_words(rewriter, &words, (Stretch){phrase->end, rewriter->words.count});
    supply_word(rewriter, &words, ",", phrase->first);
    copy_words(rewriter, &words, focus_of(phrase));
    return words;
}

Wordings other_wordings(const Grammar *grammar, Chart *chart, EnglishWords words, size_t most,
                        Arena *arena, Error *error) {
    Rewriter rewriter = {grammar, words, arena, error};
    Wordings wordings = {0};
    Phrases phrases = chart_all_phrases(chart, "REWORDING");
    for (size_t i = 0; i < phrases.count && wordings.count < most; i++) {
        EnglishWords wording = reworded(&rewriter, &phrases.items[i]);
        ARENA_PUSH(arena, &wordings, error, wording);
    }
    phrases = chart_all_phrases(chart, "MOVABLE");
    for (size_t i = 0; i < phrases.count && wordings.count < most; i++) {
        if (phrases.items[i].end < words.count) {
            EnglishWords wording = moved_to_end(&rewriter, &phrases.items[i]);
            ARENA_PUSH(arena, &wordings, error, wording);
        }
    }
    return wordings;
}
