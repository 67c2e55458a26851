/* Small random games of moving, capturing, enclosing and tiling on the grid. */
#ifndef LUDOLEX_TESTS_EMIT_RANDOM_BOARD_H
#define LUDOLEX_TESTS_EMIT_RANDOM_BOARD_H

#include "tests/emit/games.h"

/* Like random_game(). */
Game random_board(uint64_t seed, Arena *arena);

#endif
