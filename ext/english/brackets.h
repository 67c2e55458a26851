/* Parses as text, for people to read. */
#ifndef LUDOLEX_ENGLISH_BRACKETS_H
#define LUDOLEX_ENGLISH_BRACKETS_H

#include "english/chart.h"

/* Up to five parses like (NUM (DIGITS 4)), in `arena`: the cheapest, and then the cheapest that do
 * without one of its rules. */
Texts best_parses(const Grammar *grammar, EnglishWords words, const char *symbol, Arena *arena,
                  Error *error);

#endif
