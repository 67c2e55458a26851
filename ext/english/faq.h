/* A question in a rulebook states a rule only together with its answer. */
#ifndef LUDOLEX_ENGLISH_FAQ_H
#define LUDOLEX_ENGLISH_FAQ_H

#include "english/reader.h"

/* Judges a question that is answered yes, no or by a number, or that asks yes or no and would parse
 * as a rule. Returns false for any other sentence, which is to be read as it stands. */
bool read_as_question(Reader *reader, Sentence *sentence, Chart *chart);

#endif
