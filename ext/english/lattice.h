/* The ways through a sentence: from each place, the words that can be the next one matched, once
 * others have been skipped or read as different words. */
#ifndef LUDOLEX_ENGLISH_LATTICE_H
#define LUDOLEX_ENGLISH_LATTICE_H

#include "english/grammar.h"

typedef struct {
    Symbol stem, form; /* among the grammar's words */
    uint64_t builtins; /* a bit per Builtin */
} Token;

/* The words from `first` to before `end`, read as one token, or skipped if that is NULL. */
typedef struct {
    const Token *token;
    size_t first, end;
    int cost;
} Step;

typedef VECTOR(Step) Steps;

enum { NO_WAY_OUT = INT32_MAX / 2 };

typedef struct {
    Steps steps;         /* those that begin here */
    Steps onward;        /* those with a token that can come next; costs include the skips */
    uint64_t word_masks; /* word_mask() of each of their words */
    uint64_t *openable;  /* a bit per symbol that one of them may begin */
    uint64_t *keyed;     /* a bit per rule that has no keys, or one from here on */
    int cost_to_end;     /* of skipping all that is left, or NO_WAY_OUT */
} Place;

/* `places` has one for each of `count` words, and one for the end. Works out the rest of each from
 * its `steps`, in `arena`. */
void lattice_connect(const Grammar *grammar, Place *places, size_t count, Arena *arena,
                     Error *error);

#endif
