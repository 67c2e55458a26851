/* A chart parser: top-down, memoised, and keeping the cheapest phrase of each symbol over each
 * stretch of words. Unless it is loosened, only FILLER words can be skipped, at a cost of 1 each,
 * so a negation, a number or an unknown action that no rule accounts for makes the parse fail. */
#ifndef LUDOLEX_ENGLISH_CHART_H
#define LUDOLEX_ENGLISH_CHART_H

#include "english/grammar.h"

/* A liberty costs more than all the rules of a parse. */
enum { CHART_MOST_WORDS = 200, CHART_LIBERTY_COST = 100000 };

typedef struct Phrase Phrase;

/* What matched one slot of a rule. */
typedef struct Match {
    const struct Match *earlier;
    const Slot *slot;
    const Phrase *phrase; /* NULL where the slot holds words */
    const char *spelling; /* the grammar's, for a word */
    size_t first, end;    /* words, without the fillers before them */
} Match;

struct Phrase {
    const GrammarRule *rule; /* NULL for a built-in symbol */
    const Match *last_match;
    const char *value; /* what a built-in symbol means; may be NULL */
    size_t first, end;
    int cost;
    Symbol symbol;
};

typedef VECTOR(Phrase) Phrases;

/* Leave to skip the words from `first` to before `end`, or to read them as `word`. */
typedef struct {
    size_t first, end;
    const char *word; /* NULL to skip them */
    int cost;         /* above 0 for a bold one, which counts as two */
} Liberty;

typedef VECTOR(Liberty) Liberties;

/* A word that the text has introduced, for one of the built-in NAME symbols; or a topic that it
 * has raised, which has a `kind` only. */
typedef struct {
    Symbol kind;
    const char *name, *stem;
} Name;

typedef VECTOR(Name) Names;

typedef struct Chart Chart;

/* Borrows everything, and lives in `arena`. NULL exactly when `error` is set. */
Chart *chart_new(const Grammar *grammar, EnglishWords words, Names names, Arena *arena,
                 Error *error);

/* Later parses do without this rule, and no longer without any other. */
void chart_ban(Chart *chart, const GrammarRule *rule);

/* From now on a parse may take up to six of the first 256 of these, and takes as few as it can. */
void chart_loosen(Chart *chart, Liberties liberties);

/* The cheapest parse of all the words as `symbol`, or NULL. */
const Phrase *chart_parse(Chart *chart, const char *symbol);

/* Of skipping all the words from `start` on, where a parse ends. */
int chart_cost_to_end(const Chart *chart, size_t start);

/* Every phrase of each of the symbol's rules, from left to right. */
Phrases chart_all_phrases(Chart *chart, const char *symbol);

/* Whether the words begin with a phrase of `symbol`; or hold one that is unbroken. */
bool chart_begins_with(Chart *chart, const char *symbol);
bool chart_contains(Chart *chart, const char *symbol);

/* Whether it has no punctuation inside, but for what its own pattern spells out. */
bool phrase_is_unbroken(const Phrase *phrase, EnglishWords words);

/* The longest phrase of `symbol` from word `start` on, or NULL; and where it ends, or 0. */
const Phrase *chart_longest_phrase(Chart *chart, const char *symbol, size_t start);
size_t chart_longest(Chart *chart, const char *symbol, size_t start);

bool chart_word_is(const Chart *chart, size_t index, Builtin kind);
bool chart_word_is_filler(const Chart *chart, size_t index);

/* Whether the word at `index` is one that the grammar knows and cannot skip. */
bool chart_word_matters(const Chart *chart, size_t index);

/* The topics that hold for the sentence. */
Topics chart_topics(const Chart *chart);

/* Whether the sentence was too long or took too much work; nothing is found in it then. */
bool chart_gave_up(const Chart *chart);

/* Why chart_parse() failed, naming the words at fault; in the arena. */
const char *chart_fault(const Chart *chart);

#endif
