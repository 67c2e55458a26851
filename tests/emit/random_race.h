/* Small random races with loops, cards, tables, blockades and dice that are spent one at a time. */
#ifndef LUDOLEX_TESTS_EMIT_RANDOM_RACE_H
#define LUDOLEX_TESTS_EMIT_RANDOM_RACE_H

#include "tests/emit/games.h"

/* Like random_game(). */
Game random_race(uint64_t seed, Arena *arena);

#endif
