/* Counts each clue's pairs, in one pass and bounded memory. Whenever it holds too many sightings it
 * adds them up into a run of rows and spools that; at the end it merges the runs. */
#ifndef LUDOLEX_GHIGLIOTTINA_PAIR_COUNTER_H
#define LUDOLEX_GHIGLIOTTINA_PAIR_COUNTER_H

#include "ghigliottina/survey.h"
#include "ghigliottina/tallies.h"

typedef struct PairCounter PairCounter;

/* Borrows a finished `survey`, and `format.kinds`. A run is made of about `run_size` sightings, of
 * 16 bytes each. NULL exactly when `error` is set. */
PairCounter *pair_counter_new(const Survey *survey, PairFormat format, size_t run_size,
                              const Monitor *monitor, Error *error);

/* It must be given what the survey was, in order of origin. */
void pair_counter_add_passage(PairCounter *counter, const Passage *passage, Error *error);
void pair_counter_add_compound(PairCounter *counter, const ClueLink *link, Error *error);

/* Once all has been added: the row of the next clue that has pairs, which lasts until the next is
 * asked for. NULL after the last, or with `error` set. */
const PairRow *pair_counter_next_row(PairCounter *counter, Error *error);

/* Hands `sink` the joiners that the evidence refers to, numbered on from the links' phrases. */
void pair_counter_write_joiners(const PairCounter *counter, const LinkSink *sink, Error *error);

void pair_counter_free(PairCounter *counter);

#endif
