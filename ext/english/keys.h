/* A rule's keys are rare words of which each of its phrases has at least one. The parser tries a
 * rule only where one of its keys is still to come, which spares it most rules in most sentences.
 */
#ifndef LUDOLEX_ENGLISH_KEYS_H
#define LUDOLEX_ENGLISH_KEYS_H

#include "english/grammar.h"

/* Numbers the rules symbol by symbol, and fills in the grammar's `keyed_by` and `keyless`. */
void keys_index(Grammar *grammar, Error *error);

#endif
