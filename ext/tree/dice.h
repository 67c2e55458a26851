/* What the Randomizer can show. */
#ifndef LUDOLEX_TREE_DICE_H
#define LUDOLEX_TREE_DICE_H

#include "tree/tree.h"

enum {
    DICE_MOST_COUNT = 6,
    DICE_MOST_SPENT_SINGLY = 4,
    DICE_MOST_SIDES = 100,
    DICE_MOST_FACE = 100,
    DICE_MOST_TOTAL = DICE_MOST_COUNT * DICE_MOST_FACE,
};

/* All zero for a tree with no Randomizer, or with one beyond the limits above. A deck is one die
 * with a side for each card. The totals take in whatever a LookupTable can make of one. */
typedef struct {
    int count, sides;
    int faces[DICE_MOST_SIDES];
    int least_total, most_total;
    bool totals[DICE_MOST_TOTAL + 1];
} Dice;

Dice dice_of(const Tree *tree);

/* Whether the tree says what the Randomizer shows, or may be assumed to. */
bool dice_faces_are_known(const Tree *tree);

bool dice_can_total(const Dice *dice, int64_t total);

/* The equally likely outcomes of one throw. */
int64_t dice_outcomes(const Dice *dice);

#endif
