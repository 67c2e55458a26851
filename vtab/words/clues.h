/* Clues as people type them, and the linked words that they stand for. */
#ifndef LUDOLEX_VTAB_WORDS_CLUES_H
#define LUDOLEX_VTAB_WORDS_CLUES_H

#include "vtab/words/link_store.h"

enum { MOST_CLUES = 10 };

/* Normalised, from a JSON array or from text, in the call's arena. An error, and none, unless
 * there are 1 to MOST_CLUES. */
Texts clues_split(Call *call, const char *typed);

/* Fills in `links[i]`, on the heap, for each clue: the links of all its words, but for those that
 * lead to a word of any clue. */
void clues_read_links(const LinkStore *store, Texts clues, Links *links);

#endif
