/* Takes what is safe to take from a sentence that was not read as a whole, such as the size of the
 * board, so that it need not be asked for. */
#ifndef LUDOLEX_ENGLISH_GLEANING_H
#define LUDOLEX_ENGLISH_GLEANING_H

#include "english/chart.h"

/* Files each phrase of `symbol` that agrees with the tree, up to the first of `stop_symbol`, which
 * may be NULL, that is not inside one. `scratch` is the chart's arena. Returns whether that added a
 * rule or a stated value. */
bool glean(const Tree *tree, Chart *chart, EnglishWords words, const char *symbol,
           const char *stop_symbol, Arena *scratch);

#endif
