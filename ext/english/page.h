/* A tree beside its rulebook, as one HTML page that loads nothing and runs no script. */
#ifndef LUDOLEX_ENGLISH_PAGE_H
#define LUDOLEX_ENGLISH_PAGE_H

#include "english/rulebook.h"

/* `sentences` are those that rulebook_read() finds in the tree's text, if it has one. Where the
 * tree has since come to differ from their readings, the tree counts. The page lives in its arena.
 */
const char *tree_to_page(const Tree *tree, Sentences sentences);

#endif
