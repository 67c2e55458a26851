/* Plays a tree on the model and its GDL on the evaluator, side by side. */
#ifndef LUDOLEX_TESTS_EMIT_REFEREE_H
#define LUDOLEX_TESTS_EMIT_REFEREE_H

#include "gdl/game.h"
#include "tree/tree.h"

/* Whether the model knows every mechanic of the tree: it can look ahead for moves only if
 * a turn is one Choice on the grid. */
bool referee_can_judge(const Tree *tree);

/* Plays one random game, and sets the tree's error at the first step where the two differ in
 * pieces, legal moves, being over or goals. Returns the number of steps. */
int referee_game(const Tree *tree, GdlGame *game, int max_turns, uint64_t seed);

#endif
