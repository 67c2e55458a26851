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
} Role;

/* One list entry, or whole sentences of a corpus. */
typedef struct {
    const WordNumber *words;
    size_t count;
    uint32_t origin;
    SourceKind kind;
    uint32_t phrase; /* an entry's stored text */
    uint8_t fame;    /* see Pair */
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

typedef VECTOR(Sighting) Sightings;

/* Replaces the contents of `sightings`. `roles` is by word number. */
void sightings_find(const Passage *passage, const Role *roles, Sightings *sightings, Error *error);

#endif
