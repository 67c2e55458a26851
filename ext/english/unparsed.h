/* Tells the asides from the unread rules among the sentences that do not parse. */
#ifndef LUDOLEX_ENGLISH_UNPARSED_H
#define LUDOLEX_ENGLISH_UNPARSED_H

#include "english/reader.h"

/* Whether its PLAY_SIGN phrases well outweigh its ASIDE_SIGN phrases, or those weigh little. */
bool is_clearly_about_play(const Reader *reader, Chart *chart, EnglishWords words);

/* Whether the sentence goes on with the example before it, by a pronoun or by working with one of
 * its numbers. */
bool continues_example(Reader *reader, Chart *chart, EnglishWords words);

/* A first verdict, by the sentence's own words. */
void judge_unparsed(Reader *reader, Sentence *sentence, Chart *chart);

/* Once all are read: weighs where each stands among the rules, and takes what it can from those
 * that stay unread. This comes last, so that a part of a sentence never contradicts a whole one. */
void judge_unparsed_again(Reader *reader);

#endif
