/* Reads English by the templates that phrase_writer.h fills, and by no others. */
#ifndef LUDOLEX_TREE_PHRASE_READER_H
#define LUDOLEX_TREE_PHRASE_READER_H

#include "tree/phrasebook.h"

/* The node of this mechanic or class (NULL for any) that all of `text` words in this role, or NULL.
 * Letter case and the amount of white space are free. It lives in the tree's arena and is not in
 * the tree, which only supplies the names of its sides. */
Node *phrase_read(const Tree *tree, const char *text, const PhraseRole *role, const char *mechanic);

#endif
