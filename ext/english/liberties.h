/* What the grammar allows to be done to a sentence that does not parse as it stands. */
#ifndef LUDOLEX_ENGLISH_LIBERTIES_H
#define LUDOLEX_ENGLISH_LIBERTIES_H

#include "english/chart.h"

typedef VECTOR(EnglishWords) Wordings;

/* Each OMISSION, OMITTED_CLAUSE, SLACK word and STAND_IN of the chart's sentence, in `arena`. */
Liberties liberties_in(Chart *chart, EnglishWords words, Arena *arena, Error *error);

/* The sentence with one REWORDING made or one MOVABLE phrase put last, for up to `most` of them; in
 * `arena`. */
Wordings other_wordings(const Grammar *grammar, Chart *chart, EnglishWords words, size_t most,
                        Arena *arena, Error *error);

#endif
