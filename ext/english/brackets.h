/* Shows the parser's work. */
#ifndef LUDOLEX_ENGLISH_BRACKETS_H
#define LUDOLEX_ENGLISH_BRACKETS_H

#include "english/chart.h"

/* The parse as `(SYMBOL word (SYMBOL ...))`, without the words that it skipped; in `arena`. */
const char *parse_brackets(const Grammar *grammar, const Phrase *parse, EnglishWords words,
                           Arena *arena, Error *error);

#endif
