/* Finds a clause that a parse has freed from the condition before it. */
#ifndef LUDOLEX_ENGLISH_CONDITIONS_H
#define LUDOLEX_ENGLISH_CONDITIONS_H

#include "english/meaning.h"

/* In "if A, B and C", a parse that makes a clause of C takes it to hold always. Gives why that may
 * be wrong, or NULL. `chart` is of the parsed words, and `reading` is not yet in `tree`. */
const char *condition_fault(Chart *chart, const Phrase *parse, EnglishWords words, const Tree *tree,
                            const Reading *reading, Arena *scratch);

#endif
