/* Seeded text with Italian's function words and syntax, and made-up content words. Their ranks
 * follow Zipf's law with an endless tail, so the vocabulary grows by Heaps' law, and some depend on
 * the word before, so there are expressions to find. The constants were set so that, at the size of
 * ELTeC-ita, it has about as many distinct words and rules as those novels. */
#ifndef LUDOLEX_TESTS_MADE_UP_ITALIAN_H
#define LUDOLEX_TESTS_MADE_UP_ITALIAN_H

#include <stdint.h>
#include <stdio.h>

/* Each of the first two ends with the sentence that reaches `tokens`. */
void made_up_prose(FILE *file, int64_t tokens);

/* Other sentences, in the vertical format: form, tag, lemma. */
void made_up_treebank(FILE *file, int64_t tokens);

/* Form, lemma and tag of the commonest words. */
void made_up_lexicon(FILE *file);

#endif
