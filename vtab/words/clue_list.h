/* Tells apart the clues of a game that is given as one text. */
#ifndef LUDOLEX_VTAB_WORDS_CLUE_LIST_H
#define LUDOLEX_VTAB_WORDS_CLUE_LIST_H

#include "vtab/core/call.h"

/* Normalised, from a JSON array or from text, in the call's arena. An error, and none, unless
 * there are 1 to MOST_CLUES. */
Texts clues_split(Call *call, const char *typed);

/* Makes them the call's result, as a JSON array. */
void clues_give(Call *call, Texts clues);

#endif
