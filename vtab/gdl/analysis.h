/* The GDL functions that work through many states. */
#ifndef LUDOLEX_VTAB_GDL_ANALYSIS_H
#define LUDOLEX_VTAB_GDL_ANALYSIS_H

#include "vtab/gdl/arguments.h"

void answer_perft(Call *call, GdlAsk ask);
void answer_playouts(Call *call, GdlAsk ask);
void answer_wellformed(Call *call, GdlAsk ask);
void answer_best_move(Call *call, GdlAsk ask);

#endif
