/* Counts each clue's pairs. To bound memory it works in rounds: each reads all the sources, and
 * keeps the sightings of as many clues as fit. */
#ifndef LUDOLEX_GHIGLIOTTINA_PAIR_COUNTER_H
#define LUDOLEX_GHIGLIOTTINA_PAIR_COUNTER_H

#include "ghigliottina/survey.h"

typedef struct PairCounter PairCounter;

/* Lasts until the next is asked for. */
typedef struct {
    uint32_t clue;
    Pairs pairs;
    Buffer packed;
    Buffer evidence; /* a packed PairEvidence for each pair that has one */
} PairRow;

/* Borrows a finished `survey`, and `kinds`, which is by origin. A round keeps `round_size`
 * sightings of 12 bytes, or all of one clue. NULL exactly when `error` is set. */
PairCounter *pair_counter_new(const Survey *survey, const uint8_t *kinds, size_t round_size,
                              Error *error);

/* Starts a round. False after the last, or with `error` set. */
bool pair_counter_next_round(PairCounter *counter, Error *error);

/* Each round must be given what the survey was, in order of origin. */
void pair_counter_add_passage(PairCounter *counter, const Passage *passage, Error *error);
void pair_counter_add_compound(PairCounter *counter, const ClueLink *link);

/* The round's next clue that has pairs. NULL after the last, or with `error` set. */
const PairRow *pair_counter_next_row(PairCounter *counter, Error *error);

/* Hands `sink` the joiners that the evidence refers to, numbered on from the links' phrases. */
void pair_counter_write_joiners(const PairCounter *counter, const LinkSink *sink, Error *error);

void pair_counter_free(PairCounter *counter);

#endif
