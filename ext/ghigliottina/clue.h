/* A clue as the models `pmi` and `learned` see it: a weighted mean of the words that it stands for.
 * The rarest says most about it, as `martino` does of `san martino`. */
#ifndef LUDOLEX_GHIGLIOTTINA_CLUE_H
#define LUDOLEX_GHIGLIOTTINA_CLUE_H

#include "ghigliottina/profile.h"

typedef struct {
    int64_t id;
    size_t place; /* in the clue as written; a form shares it with its lemma and aliases */
    Profile profile;
    float weight; /* 1 at the rarest place, and less elsewhere */
} ClueWord;

typedef VECTOR(ClueWord) WeighedWords;

/* Gives the words of one clue their weights, and puts the first of the rarest place in front. */
void clue_words_weigh(WeighedWords words);

/* Whether any of a pair's sightings is left at its word's weight. */
bool pair_counts_at(const Pair *pair, float weight);

/* Starts as `{0}`. All but `lead_pairs` are sums over the words, each at its weight. */
typedef struct {
    Pairs pairs;
    size_t lead_pairs; /* how many of them are the first word's */
    float sightings[KIND_COUNT][RELATION_COUNT], worth[2];
    float meaning[MEANING_SIZE];
    float weight; /* 0 for an unknown clue */
} Clue;

/* The word's pairs must just have been added to the clue's, from `first_pair` on. Words come in the
 * order that clue_words_weigh() left. */
void clue_add_word(Clue *clue, const ClueWord *word, size_t first_pair);

#endif
