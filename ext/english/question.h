/* What to ask next about a tree. */
#ifndef LUDOLEX_ENGLISH_QUESTION_H
#define LUDOLEX_ENGLISH_QUESTION_H

#include "tree/tree.h"

/* A dialog's `script` counts the optional questions that were answered, or is this. */
enum { OFF_SCRIPT = -1 };

typedef struct {
    const char *text; /* NULL when there is nothing left to ask */
    /* What a short answer would be about, even while `text` asks about something else. */
    const char *topic; /* NULL, or a topic of rule_gaps */
    const Node *node;
    bool is_optional;
    int seat;          /* for an optional question about one player */
    Node *unread;      /* the Unread node that `text` asks about, if it does */
    Texts open_topics; /* of all the gaps */
} Question;

/* The result lives in the tree's arena. */
Question next_question(const Tree *tree, int script);

#endif
