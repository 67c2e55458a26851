/* The paper's scoring system (equations 5 to 11). */
#ifndef LUDOLEX_GHIGLIOTTINA_ROBOSPIERRE_H
#define LUDOLEX_GHIGLIOTTINA_ROBOSPIERRE_H

#include "ghigliottina/links.h"
#include "ghigliottina/ranking.h"

/* The best `k` words, best first, given each clue's links in any order; these must not lead to a
 * clue. `confidence` is the share of the highest score that any word could get. Release the result
 * with VECTOR_FREE(), even if `error` is set. */
Answers robospierre_rank(const Links *clues, size_t clue_count, size_t k, Error *error);

#endif
