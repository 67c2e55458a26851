/* Second tries at a sentence that does not parse as it stands. */
#ifndef LUDOLEX_ENGLISH_MENDING_H
#define LUDOLEX_ENGLISH_MENDING_H

#include "english/chart.h"

typedef struct {
    const Phrase *parse; /* NULL if nothing helped */
    EnglishWords words;  /* that the parse counts in */
} Mended;

/* Supplies the verb that a second clause leaves out, as in "Red starts on the left and Blue on the
 * right"; takes words with capitals for names of sides; drops SCENERY; and skips a few SLACK words.
 * The result lives in `arena`. */
Mended mend_sentence(const Grammar *grammar, EnglishWords words, Names names, const char *symbol,
                     Arena *arena, Error *error);

#endif
