/* Sentences worded as tree/describe.h words them. They are read by the same templates, apart from
 * the grammar, and filed just where they say. */
#ifndef LUDOLEX_ENGLISH_RECITAL_H
#define LUDOLEX_ENGLISH_RECITAL_H

#include "english/passages.h"

typedef struct {
    Node *statement;     /* NULL if the sentence is not so worded */
    const char *address; /* "2a.1" after a label such as Step; else NULL */
    bool is_claimed;     /* it is so worded, or has a number that the grammar would pass over */
    bool is_separate;    /* it is not about an earlier node, however alike */
    bool is_exact;       /* the Game is Literal, and this leaves nothing for tree_settle() */
} Recital;

/* Whether the tree is Literal, or this is the sentence that makes it so. Works in `scratch`. */
bool recital_is_due(const Tree *tree, Passage sentence, Arena *scratch);

/* The result lives in `scratch`. Its nodes have this origin, and the sentence's span. */
Recital recital_read(const Tree *tree, Passage sentence, Origin origin, Arena *scratch);

/* For a claimed sentence. Copies the statement into `tree`, or else says why not, in `scratch`.
 * With `revises` it replaces what it contradicts. */
const char *recital_file(const Tree *tree, Recital recital, bool revises, Arena *scratch);

#endif
