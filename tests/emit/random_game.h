/* Small random games that mix every mechanic. Most of them pass tree_check(). */
#ifndef LUDOLEX_TESTS_EMIT_RANDOM_GAME_H
#define LUDOLEX_TESTS_EMIT_RANDOM_GAME_H

#include "tests/emit/games.h"

/* The texts live in `arena`. Players are numbers, squares are columns and rows, and attributes
 * whose default is not 0 are written out, so that the tree can be read without a schema. */
Game random_game(uint64_t seed, Arena *arena);

#endif
