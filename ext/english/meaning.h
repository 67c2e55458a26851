/* Turns a parse into pieces of rule tree, by the meanings of its rules. */
#ifndef LUDOLEX_ENGLISH_MEANING_H
#define LUDOLEX_ENGLISH_MEANING_H

#include "english/chart.h"

/* What a sentence says: nodes that are yet to be filed into a tree. */
typedef struct {
    Nodes statements;
    const char *fault; /* NULL, or why the parse makes no sense */
} Reading;

/* The nodes get `origin` and live in the arena of `scratch`, which needs no roots. */
Reading meaning_of(const Tree *scratch, const Phrase *parse, EnglishWords words, Origin origin);

/* Whether two values of an attribute agree; the order of a list of choices does not matter. */
bool values_agree(const Tree *tree, const Node *node, const char *name, const char *a,
                  const char *b);

#endif
