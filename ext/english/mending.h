/* Second tries at a sentence that does not parse as it stands. */
#ifndef LUDOLEX_ENGLISH_MENDING_H
#define LUDOLEX_ENGLISH_MENDING_H

#include "english/chart.h"

typedef struct {
    const Phrase *parse; /* NULL if nothing helped */
    EnglishWords words;  /* that the parse counts in */
    int liberties;       /* a bold one counts as two */
} Mended;

/* Takes the grammar's liberties, tries its other wordings, supplies the verb that a second clause
 * leaves out, and takes words with capitals for names of sides; see docs/grammar.md. The result
 * lives in `arena`. */
Mended mend_sentence(const Grammar *grammar, EnglishWords words, Names names, const char *symbol,
                     Arena *arena, Error *error);

#endif
