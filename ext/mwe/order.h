/* Puts rules in order: by falling score, then by pattern, then in the byte order of their sides. */
#ifndef LUDOLEX_MWE_ORDER_H
#define LUDOLEX_MWE_ORDER_H

#include "mwe/rule.h"

/* A rule with enough of it at hand to settle nearly every comparison. */
typedef struct {
    double score;
    uint64_t text[2]; /* the first bytes of the two sides, highest first */
    const MweRule *rule;
} MwePlace;

typedef VECTOR(MwePlace) MwePlaces;

MwePlace mwe_place_of(const MweRule *rule);

/* Sorts the rules of one pattern. */
void mwe_places_sort(MwePlaces *places, Error *error);

/* Merges the sorted rules of `count` patterns. The caller frees the result. */
MweRules mwe_places_merge(const MwePlaces *patterns, size_t count, Error *error);

#endif
