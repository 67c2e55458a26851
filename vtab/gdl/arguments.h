/* The GDL functions' arguments and results: games, which are cached, and JSON arrays of terms. */
#ifndef LUDOLEX_VTAB_GDL_ARGUMENTS_H
#define LUDOLEX_VTAB_GDL_ARGUMENTS_H

#include "gdl/game.h"
#include "vtab/core/call.h"

/* Runs `answer` on the game in the call's first argument, unless that is not a valid game. */
void with_game(Call *call, void (*answer)(Call *call, GdlAsk ask));

/* The strings of a JSON array, in the call's arena. `name` is for the error about anything else. */
Texts terms_from_json(Call *call, const char *json, const char *name);

/* terms_from_json() of an argument. */
Texts terms_argument(Call *call, int index);

/* A JSON array of strings, in the call's arena. */
const char *terms_to_json(Call *call, Texts terms);

#endif
