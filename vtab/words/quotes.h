/* Finds in a stored corpus the words that tie a clue to an answer. */
#ifndef LUDOLEX_VTAB_WORDS_QUOTES_H
#define LUDOLEX_VTAB_WORDS_QUOTES_H

#include "vtab/core/call.h"

typedef struct Quoter Quoter;

/* Lives as long as the call. NULL if its schema has no such corpus, or with its error set. */
Quoter *quoter_open(Call *call, const char *corpus);

/* The shortest stretch of a sentence that runs from one of the two words to the other, in one slice
 * of the corpus. A verb may be inflected. In the call's arena; NULL if there is none. */
const char *quoter_find(Quoter *quoter, uint32_t slice, const char *one, const char *other);

#endif
