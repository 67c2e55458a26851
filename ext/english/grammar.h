/* The semantic grammar, compiled from the rows of grammar_rules. docs/grammar.md has the syntax. */
#ifndef LUDOLEX_ENGLISH_GRAMMAR_H
#define LUDOLEX_ENGLISH_GRAMMAR_H

#include "english/words.h"
#include "tree/notation.h"

/* Symbols that match one word by its nature and have no rules. They are numbered first, both among
 * the symbols and among the words. */
typedef enum {
    BUILTIN_DIGITS,
    BUILTIN_CAPITALISED,
    BUILTIN_UNKNOWN, /* a word that no rule has */
    BUILTIN_UNKNOWN_PLURAL,
    BUILTIN_PLAIN,    /* a word that is no TERM, BINDING word or number */
    BUILTIN_HARMLESS, /* a PLAIN word that is neither GRAVE nor a name */
    BUILTIN_ANY,      /* any word but a dash, bracket or semicolon */
    BUILTIN_SIDE_NAME,
    BUILTIN_LINK_NAME,
    BUILTIN_SQUARE_NAME,
    BUILTIN_PIECE_NAME,
    BUILTIN_REGION_NAME,
    BUILTIN_KNOWN_GAME,
    BUILTIN_COUNT,
} Builtin;

typedef struct {
    Symbol word;
    const char *spelling;
} Terminal;

/* A place in a pattern: a choice of words, or a symbol. */
typedef struct {
    VECTOR(Terminal) words;
    uint64_t word_mask;  /* word_mask() of each of them */
    uint64_t *word_bits; /* a bit per word, if the choice is long; else NULL */
    Symbol symbol;       /* NO_SYMBOL for words */
    const char *label;   /* what the meaning calls it: the symbol as written, like NUM2 */
    uint64_t next;       /* a bit per slot that may follow */
} Slot;

enum { RULE_MOST_SLOTS = 64 };

/* A bit for each of the grammar's `topics`. */
typedef uint32_t Topics;

/* The pattern is kept as its Glushkov automaton, whose states are the slots. */
typedef struct {
    Symbol symbol;
    const char *pattern;
    int cost;
    bool has_meaning;
    Forms meaning;
    Topics needs, bars; /* it applies in a text on all of the first and none of the second */
    Topics chief;       /* the first that it needs, to which its words belong */
    VECTOR(Slot) slots;
    uint64_t first, last; /* the slots that it may begin and end with */
    uint64_t *openers;    /* a bit per word that it may begin with */
} GrammarRule;

typedef struct {
    VECTOR(GrammarRule *) rules;
    size_t first_rule; /* the number of the first among all the rules */
    uint64_t *openers;
    Topics topics; /* of the texts in which it can be reached */
    bool is_used, is_being_opened, is_pending;
} Nonterminal;

/* Starts as `{0}`. Everything in it lives until grammar_free(). */
typedef struct {
    Arena arena;
    Symbols words; /* stems, and exact forms after a "=" */
    Symbols symbols;
    VECTOR(Nonterminal) nonterminals; /* numbered like `symbols` */
    VECTOR(Symbol) topics;
    Topics *word_topics; /* by word: the topics that know it */
    uint64_t *opened_by; /* by word, grammar_symbol_blocks() each: a bit per symbol it may begin */
    size_t rule_count;
    uint64_t
        *keyed_by;     /* by word, grammar_rule_blocks() each: a bit per rule that it is a key of */
    uint64_t *keyless; /* a bit per rule that has no keys */
    Stemmer *stemmer;
} Grammar;

/* `meaning` may be NULL. A malformed rule is an error that quotes it. */
void grammar_add(Grammar *grammar, const char *symbol, const char *pattern, const char *meaning,
                 int cost, Error *error);

/* Ends the adding. A symbol that has no rules, or that can begin with itself, is an error. */
void grammar_finish(Grammar *grammar, Error *error);

/* NO_SYMBOL if there is none of this name. */
Symbol grammar_symbol(const Grammar *grammar, const char *name);

static inline size_t grammar_symbol_blocks(const Grammar *grammar) {
    return grammar->nonterminals.count / 64 + 1;
}

static inline size_t grammar_rule_blocks(const Grammar *grammar) {
    return grammar->rule_count / 64 + 1;
}

/* One of 64 bits, which rules most words out of a choice without a search. */
static inline uint64_t word_mask(Symbol word) {
    return word == NO_SYMBOL ? 0 : UINT64_C(1) << (word % 64);
}

static inline bool has_bit(const uint64_t *bits, Symbol index) {
    return bits && index != NO_SYMBOL && (bits[index / 64] >> (index % 64) & 1U);
}

static inline void set_bit(uint64_t *bits, size_t index) {
    bits[index / 64] |= UINT64_C(1) << (index % 64);
}

static inline void unite_bits(uint64_t *restrict bits, const uint64_t *restrict more,
                              size_t blocks) {
    /* Compilers make vector code of a pair at -O2, but not of the plain loop. */
    for (size_t i = 0; i + 1 < blocks; i += 2) {
        bits[i] |= more[i];
        bits[i + 1] |= more[i + 1];
    }
    if (blocks % 2) {
        bits[blocks - 1] |= more[blocks - 1];
    }
}

void grammar_free(Grammar *grammar);

/* For pattern.c: the symbol's number, new if need be; NO_SYMBOL on failure. */
Symbol grammar_add_symbol(Grammar *grammar, const char *name, size_t length, Error *error);

/* In pattern.c: fills in the rule's slots from its pattern. */
void pattern_compile(Grammar *grammar, GrammarRule *rule, Error *error);

#endif
