/* The numbers that the model `learned` weighs, for each answer on a game's shortlist. */
#ifndef LUDOLEX_GHIGLIOTTINA_FEATURES_H
#define LUDOLEX_GHIGLIOTTINA_FEATURES_H

#include "ghigliottina/contest.h"

/* Compounds have one feature, so their kind is left out of those that every kind has. */
enum { WEIGHED_KINDS = KIND_LEXICON };

/* Of an answer. */
enum {
    WORD_CONSTANT,
    WORD_FREQUENCY,
    WORD_USES,
    WORD_USES_SQUARED,
    WORD_AS_NOUN,
    WORD_AS_ADJECTIVE,
    WORD_AS_VERB,
    WORD_IS_NOUN,
    WORD_IS_ADJECTIVE,
    WORD_IS_NAME,
    WORD_IS_LEMMA,
    WORD_LENGTH,
    WORD_IS_OF_CLUE,
    WORD_UNKNOWN_CLUES, /* the same for all answers, so it weighs them against "none of these" */
    WORD_BY_KIND,       /* for each kind, its share of each relation */
    WORD_FEATURES = WORD_BY_KIND + WEIGHED_KINDS * RELATION_COUNT,
};

/* For each kind: whether the two were seen together, then each relation's count and PMI. */
enum { KIND_FEATURES = 1 + 2 * RELATION_COUNT };

/* Of an answer with one clue. */
enum {
    LINK_CONSTANT,
    LINK_CLUE_SIZE,
    LINK_ANSWER_SIZE,
    LINK_SIMILARITY,
    LINK_COMPOUND,
    LINK_FAME,
    LINK_ADJACENT,
    LINK_NEAR,
    LINK_ADJACENT_PMI,
    LINK_NEAR_PMI,
    LINK_FAMILY_ADJACENT,
    LINK_FAMILY_NEAR,
    LINK_CORPORA,
    LINK_BINDING_CORPORA,
    LINK_LISTS,
    LINK_BY_KIND,
    LINK_FEATURES = LINK_BY_KIND + WEIGHED_KINDS * KIND_FEATURES,
};

typedef float WordFeatures[WORD_FEATURES];
typedef float LinkFeatures[LINK_FEATURES];

/* Owns its arrays until lineup_free(). */
typedef struct {
    Answers answers;
    size_t clue_count;   /* the known clues, made up to USUAL_CLUES with unknown ones */
    WordFeatures *words; /* by place in `answers` */
    LinkFeatures *links; /* by that place, then by clue */
} Lineup;

/* The contest's shortlist with its features. Empty if `error` is set. */
Lineup lineup_new(const Contest *contest, Error *error);

void lineup_free(Lineup *lineup);

/* Under which weights are stored. In `arena`. */
const char *word_feature_name(size_t feature, Arena *arena, Error *error);
const char *link_feature_name(size_t feature, Arena *arena, Error *error);

#endif
