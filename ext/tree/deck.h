/* The cards of a deck, or the coloured sides of a die or spinner, one by one. */
#ifndef LUDOLEX_TREE_DECK_H
#define LUDOLEX_TREE_DECK_H

#include "tree/tree.h"

enum { DECK_MOST_CARDS = 100 };

/* At most one of `colour` and `picture` is set. */
typedef struct {
    const char *colour, *picture;
    int steps, value;
} Card;

typedef VECTOR(Card) Deck;

/* Whether the tree's Randomizer is a deck or shows colours. */
bool has_deck(const Tree *tree);

/* In the tree's arena; empty without has_deck(). A deck past the limit is cut to one card more. */
Deck deck_of(const Tree *tree);

#endif
