/* The dialog is a frame over the tree: whatever stops the tree from compiling is asked about. */
#ifndef LUDOLEX_ENGLISH_QUESTION_H
#define LUDOLEX_ENGLISH_QUESTION_H

#include "tree/tree.h"

/* In the tree's arena; NULL when there is nothing left to ask. */
const char *next_question(const Tree *tree);

#endif
