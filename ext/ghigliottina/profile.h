/* What is known of one word, apart from its pairs. */
#ifndef LUDOLEX_GHIGLIOTTINA_PROFILE_H
#define LUDOLEX_GHIGLIOTTINA_PROFILE_H

#include "ghigliottina/pairs.h"

enum { MEANING_SIZE = 64, MEANING_UNIT = 127 };

typedef enum { USE_NOUN, USE_ADJECTIVE, USE_VERB, USE_MODIFIER, USE_OTHER, USE_COUNT } Use;

typedef enum {
    TRAIT_NOUN = 1, /* the lexicon has it as a common noun */
    TRAIT_ADJECTIVE = 2,
    TRAIT_NAME = 4,
    TRAIT_LEMMA = 8, /* it is its own lemma */
} Trait;

typedef struct {
    uint32_t sightings[KIND_COUNT][RELATION_COUNT]; /* with any other word */
    uint32_t uses[USE_COUNT];
    uint32_t frequency; /* by the lexicon, in a thousand million words */
    uint32_t traits;
    int8_t meaning[MEANING_SIZE]; /* of length MEANING_UNIT or 0; see meanings.h */
} Profile;

/* The sightings in all kinds of source, each at its worth. */
float profile_worth(const Profile *profile, Relation relation);

double profile_uses(const Profile *profile);

void profile_pack(const Profile *profile, Buffer *blob, Error *error);

/* A damaged blob is an error. */
Profile profile_unpack(const void *blob, size_t length, Error *error);

#endif
