/* The second stage of the model `learned`. An answer's score is a weighted sum of its own features
 * plus, for each clue, the output of a small network on the features of their link. A softmax over
 * the shortlist and "none of these", whose score is 0, makes scores probabilities. */
#ifndef LUDOLEX_GHIGLIOTTINA_NETWORK_H
#define LUDOLEX_GHIGLIOTTINA_NETWORK_H

#include "ghigliottina/features.h"

/* Unit 0 is linear and the others saturate. */
enum { UNITS = 8 };

enum { WEIGHT_COUNT = WORD_FEATURES + (LINK_FEATURES + 1) * UNITS };

typedef union {
    struct {
        float word[WORD_FEATURES];
        float link[LINK_FEATURES][UNITS];
        float output[UNITS]; /* that of unit 0 is not used */
    };
    float all[WEIGHT_COUNT];
} Weights;

/* How a weight is stored. `feature` is NULL for the one that is not used. */
typedef struct {
    const char *feature;
    int unit;
} WeightName;

/* For an index of `all`. In `arena`. */
WeightName weight_name(size_t index, Arena *arena, Error *error);

typedef float Activations[UNITS];

/* Gives the answers their `score` and `confidence`. `activations`, unless NULL, gets those of each
 * link. */
void network_score(const Weights *weights, Lineup *lineup, Activations *activations);

/* The best `k`, best first, by their numbers in the contest's list. Release the result with
 * VECTOR_FREE(), even if `error` is set. */
Answers learned_rank(const Contest *contest, const Weights *weights, size_t k, Error *error);

#endif
