/* Finds an unknown noun that a parse takes for a player's piece, though the text gives no reason
 * to. */
#ifndef LUDOLEX_ENGLISH_STRANGERS_H
#define LUDOLEX_ENGLISH_STRANGERS_H

#include "english/chart.h"

/* The stems of a text, and those that it has more than once. Starts as `{0}`. */
typedef struct {
    Symbols seen, repeated;
} Census;

void census_add(Census *census, EnglishWords words, Error *error);
bool census_has(const Census *census, const EnglishWord *word);
void census_free(Census *census);

/* The noun of "a bomb" or "the dragon" in the place of a PIECE, if the text has that word nowhere
 * else; or NULL. */
const char *find_stranger(const Grammar *grammar, const Census *census, const Phrase *parse,
                          EnglishWords words);

/* The name of a side that the parse takes for any player or for a mere label, or NULL. */
const char *find_side_as_anyone(const Grammar *grammar, Names names, const Phrase *parse,
                                EnglishWords words);

/* The first word of a side whose second clause, after "and", the parse takes to be about every
 * player; or NULL. */
const char *find_lost_subject(Chart *chart, const Phrase *parse, EnglishWords words);

#endif
