/* A tree's rules as English sentences, by the templates of mechanic_phrases, which come with the
 * tree's schema. english/recital.h reads them back. */
#ifndef LUDOLEX_TREE_DESCRIBE_H
#define LUDOLEX_TREE_DESCRIBE_H

#include "tree/tree.h"

/* The label of a sentence about a node that would otherwise pass for an earlier one. */
#define SEPARATE_LABEL "Separately"

typedef struct {
    /* "Step 2", "Step 2a.1" or "Ending 1" where order matters, else NULL. It is kept apart from
     * the text because it changes whenever an earlier rule is added. */
    const char *label;
    const char *text; /* "A player who has at least 4 pieces in a line wins." */
    const Node *node; /* the highest node that it speaks of */
    bool assumed;     /* nobody said any of it */
} Described;

typedef VECTOR(Described) Description;

/* In preorder, for any tree, however incomplete or invalid. It lives in the tree's arena. */
Description tree_description(const Tree *tree);

/* The whole description, a labelled sentence to a line, opened by the sentence that has it read
 * back literally. Marks the Game as Literal. */
const char *tree_in_english(const Tree *tree);

/* Whether a statement about one of the two would be taken to be about the other. */
bool nodes_are_namesakes(const Tree *tree, const Node *a, const Node *b);

#endif
