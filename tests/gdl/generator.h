/* Random valid games that use every feature of the language. */
#ifndef LUDOLEX_TESTS_GDL_GENERATOR_H
#define LUDOLEX_TESTS_GDL_GENERATOR_H

#include "base/buffer.h"

#include <stdint.h>

/* The game always ends, and every role always has a move; its goals may be missing or several. */
Buffer generate_game(uint64_t seed, Error *error);

#endif
