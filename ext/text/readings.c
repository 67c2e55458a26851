#include "text/readings.h"

#include <math.h>

#include "base/strings.h"

/* What its case adds to a word's reading as a name, by LetterCase. */
static const float KNOWN_NAME_WEIGHTS[] = {-6, -1, 5};
static const float NEW_NAME_WEIGHTS[] = {0, 1, 3};

typedef struct {
    const Language *language;
    const Lexicon *lexicon;
    Arena *arena;
    Error *error;
    Readings found;
} Search;

static const WordClass *class_of(const Search *search, ClassNumber number) {
    return &search->language->classes[number];
}

static ClassNumber class_named(const Search *search, const char *name) {
    return language_class(search->language, name, search->error);
}

static LexiconEntries look_up(const Search *search, const char *form) {
    return search->lexicon->look_up(search->lexicon->context, form, search->arena, search->error);
}

static void add(Search *search, ClassNumber word_class, const char *lemma, float weight) {
    Reading reading = {word_class, lemma, weight + class_of(search, word_class)->weight};
    Readings *found = &search->found;
    for (size_t i = 0; i < found->count; i++) {
        if (found->items[i].word_class == word_class) {
            found->items[i] = reading.weight > found->items[i].weight ? reading : found->items[i];
            return;
        }
    }
    if (found->count < MOST_READINGS) {
        found->items[found->count++] = reading;
    }
}

/* A form far commoner than its infinitive is seldom that verb: `casa` is not from `casare`. A
 * little is added for a common lemma, to choose `dare` and not `datare` for `dato`. */
static float weight_of(const LexiconEntry *entry, Tag tag) {
    static const double UNSEEN = 20, USUAL_EXCESS = 1, MOST_PENALTY = 4;
    double lemma = log(fmax((double)entry->lemma_frequency, 0) + UNSEEN);
    double excess = log(fmax((double)entry->form_frequency, 0) + UNSEEN) - lemma - USUAL_EXCESS;
    double penalty = tag == TAG_V ? fmin(fmax(excess, 0), MOST_PENALTY) : 0;
    return (float)(entry->weight - penalty + lemma / 1000);
}

static void add_guesses(Search *search, const char *form) {
    const Language *language = search->language;
    Symbol ending = language_ending(language, form);
    int stem = (int)(strlen(form) - symbols_length(&language->endings, ending));
    for (size_t i = 0; i < language->guesses.count; i++) {
        const Guess *guess = &language->guesses.items[i];
        if (guess->ending == ending) {
            add(search, guess->word_class,
                arena_format(search->arena, search->error, "%.*s%s", stem, form,
                             guess->lemma_ending),
                guess->weight);
        }
    }
}

/* A lexicon that only says "verb" leaves it to the ending to suggest which kind. */
static void add_kinds_of_verb(Search *search, const char *form, const char *lemma, float weight) {
    Search guessed = *search;
    guessed.found.count = 0;
    add_guesses(&guessed, form);
    for (size_t i = 0; i < guessed.found.count; i++) {
        if (class_of(search, guessed.found.items[i].word_class)->tag == TAG_V) {
            add(search, guessed.found.items[i].word_class, lemma, weight);
        }
    }
}

static void add_entries(Search *search, const char *form, LexiconEntries entries,
                        LetterCase letter_case) {
    for (size_t i = 0; i < entries.count; i++) {
        const LexiconEntry *entry = &entries.items[i];
        ClassNumber word_class = class_named(search, entry->class_name);
        float weight = weight_of(entry, class_of(search, word_class)->tag);
        bool is_name = text_equal(entry->class_name, "NAME");
        add(search, word_class, entry->lemma,
            weight + (is_name ? KNOWN_NAME_WEIGHTS[letter_case] : 0));
        if (!entry->settled && text_equal(entry->class_name, "V")) {
            add_kinds_of_verb(search, form, entry->lemma, weight);
        }
    }
}

static void add_if_takes_clitics(Search *search, const char *host, bool guessing) {
    Search alone = *search;
    alone.found.count = 0;
    if (guessing) {
        add_guesses(&alone, host);
    } else {
        add_entries(&alone, host, look_up(search, host), CASE_LOWER);
    }
    for (size_t i = 0; i < alone.found.count; i++) {
        const Reading *reading = &alone.found.items[i];
        const WordClass *word_class = class_of(search, reading->word_class);
        if (word_class->takes_clitics) {
            add(search, reading->word_class, reading->lemma, reading->weight - word_class->weight);
        }
    }
}

/* Before a clitic an infinitive loses its last letters: `dare` gives `darlo`, `porre` `porlo`. */
static void add_verbs_with_clitics(Search *search, const char *form, bool guessing) {
    enum { LONGEST_CLITIC = 8, SHORTEST_HOST = 2 };
    static const char *const LOST[] = {"", "e", "re"};
    size_t length = strlen(form);
    for (size_t size = 1; size <= LONGEST_CLITIC && size + SHORTEST_HOST <= length; size++) {
        if (symbols_find(&search->language->clitics, form + length - size, size) == NO_SYMBOL) {
            continue;
        }
        size_t choices = form[length - size - 1] == 'r' ? COUNT_OF(LOST) : 1;
        for (size_t i = 0; i < choices && !search->found.count; i++) {
            const char *host = arena_format(search->arena, search->error, "%.*s%s",
                                            (int)(length - size), form, LOST[i]);
            add_if_takes_clitics(search, host, guessing);
        }
    }
}

static void add_word(Search *search, const char *form, LexiconEntries entries,
                     LetterCase letter_case) {
    if (!search->found.count) {
        add_verbs_with_clitics(search, form, false);
    }
    bool known = search->found.count > 0;
    if (!known) {
        add_verbs_with_clitics(search, form, true);
    }
    if (!search->found.count) {
        add_guesses(search, form);
    }
    bool settled = entries.count && entries.items[0].settled;
    search->found.origin = settled ? READINGS_SETTLED : known ? READINGS_LISTED : READINGS_GUESSED;
    if (!settled && (letter_case == CASE_CAPITAL || (letter_case == CASE_OPENING && !known))) {
        add(search, class_named(search, "NAME"), form, NEW_NAME_WEIGHTS[letter_case]);
    }
}

Readings readings_of(const Language *language, const Lexicon *lexicon, const char *form,
                     TokenKind kind, LetterCase letter_case, Arena *arena, Error *error) {
    static const char *const FALLBACKS[] = {
        [TOKEN_WORD] = "X", [TOKEN_NUMBER] = "NUM", [TOKEN_PUNCTUATION] = "PUNCT"};
    Search search = {.language = language, .lexicon = lexicon, .arena = arena, .error = error};
    LexiconEntries entries = look_up(&search, form);
    if (kind == TOKEN_WORD || (entries.count && entries.items[0].settled)) {
        add_entries(&search, form, entries, letter_case);
    }
    if (kind == TOKEN_WORD) {
        add_word(&search, form, entries, letter_case);
    }
    if (!search.found.count) {
        add(&search, class_named(&search, FALLBACKS[kind]), form, 0);
    }
    return search.found;
}

Reading reading_with_tag(const Language *language, const char *form, Tag tag, Arena *arena,
                         Error *error) {
    Search search = {.language = language, .arena = arena, .error = error};
    add_guesses(&search, form);
    for (size_t i = 0; i < search.found.count; i++) {
        if (class_of(&search, search.found.items[i].word_class)->tag == tag) {
            return search.found.items[i];
        }
    }
    return (Reading){.word_class = class_named(&search, tag_name(tag)), .lemma = form};
}
