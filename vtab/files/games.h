/* Fills the table ghigliottina_games from files. */
#ifndef LUDOLEX_VTAB_FILES_GAMES_H
#define LUDOLEX_VTAB_FILES_GAMES_H

#include "vtab/core/call.h"

void run_games_load(Call *call);

#endif
