/* Finds the words of a tagged text that are seen together. */
#ifndef LUDOLEX_GHIGLIOTTINA_SIGHTINGS_H
#define LUDOLEX_GHIGLIOTTINA_SIGHTINGS_H

#include "ghigliottina/pairs.h"
#include "text/vocabulary.h"

typedef enum {
    PART_PUNCTUATION,
    PART_JOINER,
    PART_MINOR, /* an adverb, a pronoun or the like */
    PART_MAJOR, /* a noun, adjective, verb or number */
} Part;

enum { MOST_JOINERS = 2 }; /* between two adjacent words */

#define NO_TERM UINT32_MAX

/* What a word of the vocabulary counts as. */
typedef struct {
    uint32_t term;  /* its form, or the lemma of a verb */
    uint32_t alias; /* the form of a verb that can also be a noun or adjective, or NO_TERM */
    uint8_t part, tag;
    bool is_inflected; /* `term` is not its form */
} Role;

/* Whether the word is written as `term`, which is its term or alias. */
static inline bool role_spells(const Role *role, uint32_t term) {
    return !role->is_inflected || term == role->alias;
}

/* One list entry, or whole sentences of a corpus. */
typedef struct {
    const WordNumber *words;
    size_t count;
    uint32_t origin;
    SourceKind kind;
    PairEvidence evidence; /* an entry's stored text, or the corpus's slice */
    uint8_t fame;          /* see Pair */
} Passage;

typedef uint8_t RelationSet; /* a bit for each */

static inline bool relation_set_has(RelationSet set, Relation relation) {
    return ((unsigned)set >> relation) & 1U;
}

/* Two positions in a passage, the earlier first. */
typedef struct {
    uint32_t left, right;
    RelationSet relations;
} Sighting;

/* Starts as `{0}`, and owns its arrays until sightings_free(). */
typedef struct {
    VECTOR(Role) roles; /* by position */
    VECTOR(Sighting) found;
} Sightings;

/* Replaces the contents of `sightings`. `roles` is by word number. */
void sightings_find(const Passage *passage, const Role *roles, Sightings *sightings, Error *error);

void sightings_free(Sightings *sightings);

typedef struct {
    uint32_t left, right;
} TermPair;

enum { MOST_TERM_PAIRS = 3 };

/* The pairs of different terms that a sighting stands for. Returns how many. */
static inline size_t sighting_terms(const Role *left, const Role *right,
                                    TermPair terms[MOST_TERM_PAIRS]) {
    terms[0] = (TermPair){left->term, right->term};
    size_t count = left->term != right->term;
    if (left->alias != NO_TERM && left->alias != right->term) {
        terms[count++] = (TermPair){left->alias, right->term};
    }
    if (right->alias != NO_TERM && right->alias != left->term) {
        terms[count++] = (TermPair){left->term, right->alias};
    }
    return count;
}

#endif
