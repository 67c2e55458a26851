/* Finds a clause that a parse has freed from the condition before it. */
#ifndef LUDOLEX_ENGLISH_CONDITIONS_H
#define LUDOLEX_ENGLISH_CONDITIONS_H

#include "english/chart.h"

/* In "if A, B and C", a parse that makes a clause of C takes it to hold always. Gives why that may
 * be wrong, or NULL. `chart` is of the words that were parsed. */
const char *condition_fault(Chart *chart, const Phrase *parse, EnglishWords words);

#endif
