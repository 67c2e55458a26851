/* The words that a text introduces, which join the grammar for that text. */
#ifndef LUDOLEX_ENGLISH_NAMES_H
#define LUDOLEX_ENGLISH_NAMES_H

#include "english/strangers.h"

/* Adds the names and topics in `node` and below it to `names`, in the tree's arena. */
void names_learn(const Tree *tree, const Grammar *grammar, const Node *node, Names *names);

/* Takes for a side's name the first word of each SIDE_CUE and SIDE_ALIAS, if it is harmless and
 * among `proper`. The BADGE in the latter becomes another word for that side. */
void names_add_sides(const Tree *tree, const Grammar *grammar, Chart *chart, EnglishWords words,
                     const Census *proper, Names *names);

void names_add_topics(const Tree *tree, const Grammar *grammar, Topics topics, Names *names);

#endif
