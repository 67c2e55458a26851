/* A dialog that starts from a known game: "It is like Connect Four". */
#ifndef LUDOLEX_ENGLISH_RECALL_H
#define LUDOLEX_ENGLISH_RECALL_H

#include "english/utterance.h"

/* Puts the named game into `base`, in its arena. What was said before still holds, unless it was
 * about another named game. Returns why that cannot be done, or NULL. */
const char *recall_game(const Dialog *dialog, const char *name, Tree *base);

/* Removes the recalled ladders and sides that `reading` replaces with the user's own. */
void recall_give_way(const Tree *base, const Reading *reading, bool adds);

#endif
