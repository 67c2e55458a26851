/* The first stage of the model `learned`: a quick, fixed score picks the answers worth weighing. */
#ifndef LUDOLEX_GHIGLIOTTINA_SHORTLIST_H
#define LUDOLEX_GHIGLIOTTINA_SHORTLIST_H

#include "ghigliottina/contest.h"

enum { SHORTLIST_SIZE = 150 };

/* In no order, by their numbers in the contest's list. Release the result with VECTOR_FREE(), even
 * if `error` is set. */
Answers shortlist_choose(const Contest *contest, Error *error);

#endif
