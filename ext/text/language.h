/* What the tagger knows of a language besides its words. It chooses among word classes, which are
 * finer than tags: a participle follows `ha` where another verb would not. Weights add up like
 * logarithms of odds, and 0 is neutral. */
#ifndef LUDOLEX_TEXT_LANGUAGE_H
#define LUDOLEX_TEXT_LANGUAGE_H

#include "base/symbols.h"
#include "text/tag.h"

enum { LANGUAGE_MOST_CLASSES = 64 };

typedef uint32_t ClassNumber;

typedef struct {
    Tag tag;
    float weight;
    bool content;       /* links to the other words of a list entry or stands for a clue */
    bool transparent;   /* its neighbours see each other through it, as with an adverb */
    bool takes_clitics; /* as an infinitive does in `darlo` */
    uint32_t name_hash; /* filled in; unlike its number, it stays when classes are added */
} WordClass;

/* A guess for unknown words with some ending. */
typedef struct {
    Symbol ending;
    ClassNumber word_class;
    const char *lemma_ending; /* replaces the ending */
    float weight;
} Guess;

/* Starts as `{0}`, and owns copies of what it is given until language_free(). */
typedef struct {
    bool elides;          /* see Tokenizer */
    bool has_short_stems; /* one letter may stand before an ending, as in `h-oping` */
    Symbols class_names;
    WordClass classes[LANGUAGE_MOST_CLASSES];
    float contexts[LANGUAGE_MOST_CLASSES][LANGUAGE_MOST_CLASSES]; /* by left, then right class */
    Symbols endings, clitics, abbreviations;
    VECTOR(Guess) guesses;
    Arena arena;
} Language;

/* Classes come first: the other calls name them. */
void language_add_class(Language *language, const char *name, WordClass word_class, Error *error);
void language_add_context(Language *language, const char *left, const char *right, double weight,
                          Error *error);
void language_add_guess(Language *language, const char *ending, const char *class_name,
                        const char *lemma_ending, double weight, Error *error);

/* An unknown name is an error, and gives 0. */
ClassNumber language_class(const Language *language, const char *name, Error *error);

/* The longest known ending that leaves `form` a stem, or NO_SYMBOL. */
Symbol language_ending(const Language *language, const char *form);

void language_free(Language *language);

#endif
