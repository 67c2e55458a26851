/* Turns a parse into pieces of rule tree, by the meanings of its rules. */
#ifndef LUDOLEX_ENGLISH_MEANING_H
#define LUDOLEX_ENGLISH_MEANING_H

#include "english/chart.h"

/* What a sentence is read against. */
typedef struct {
    Origin origin;       /* for the nodes */
    Texts earlier;       /* earlier statements in notation, oldest first, for "it" and "one" */
    const char *subject; /* for a short answer: the mechanic that the question is about */
    size_t reading;      /* which one to take, from 0, where the meaning has an `either` */
} Context;

/* What a sentence says: nodes that are yet to be filed into a tree. */
typedef struct {
    Nodes statements;
    Nodes denials;        /* what it says that the game does not have */
    Node *about_subject;  /* NULL, or the loose settings and children that fit the subject */
    Texts values;         /* bare values, as in a short answer */
    Texts acts;           /* what it does in a dialog, like `undo` */
    size_t reading_count; /* more than 1 where it can be read in several ways */
    const char *fault;    /* NULL, or why the parse makes no sense */
} Reading;

/* The result lives in the arena of `scratch`, which needs no roots; if it has any, they count as
 * spoken of before the `earlier` statements. */
Reading meaning_of(const Tree *scratch, const Phrase *parse, EnglishWords words, Context context);

/* Adds the statements to `earlier`, for a later Context, in the tree's arena. */
void remember_statements(const Tree *tree, Nodes statements, Texts *earlier);

#endif
