/* Moves as people write them: `b2` for (place 2 2), and `a2-a4` for (move wp a 2 a 4). */
#ifndef LUDOLEX_CLI_MOVES_H
#define LUDOLEX_CLI_MOVES_H

#include "cli/board.h"

/* Like "step a2 a3". */
const char *move_spelling(App *app, const Board *board, const char *move);

/* A move of chance, by what it shows: "throws 3+5", "draws red". */
const char *throw_spelling(App *app, const Board *board, const char *move);

/* Those of `legal` that `typed` spells letter for letter. */
Texts moves_spelled(App *app, const Board *board, Texts legal, const char *typed);

/* Those of `legal` that `typed` could mean: the ones that it spells out, with or without their
 * verb, or else the ones that it is a part of. */
Texts moves_meant(App *app, const Board *board, Texts legal, const char *typed);

#endif
