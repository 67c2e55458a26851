/* The words that a text introduces, which join the grammar for that text. */
#ifndef LUDOLEX_ENGLISH_NAMES_H
#define LUDOLEX_ENGLISH_NAMES_H

#include "english/chart.h"

/* Adds the names and topics in `node` and below it to `names`, in the tree's arena. */
void names_learn(const Tree *tree, const Grammar *grammar, const Node *node, Names *names);

void names_add_topics(const Tree *tree, const Grammar *grammar, Topics topics, Names *names);

#endif
