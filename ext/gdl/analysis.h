/* Work over many states, on the engine that suits it. Whatever is small enough goes to the
 * evaluator, and so needs no compile. A 0 for playouts or transitions asks for the default. */
#ifndef LUDOLEX_GDL_ANALYSIS_H
#define LUDOLEX_GDL_ANALYSIS_H

#include "gdl/game.h"
#include "gdl/perft.h"
#include "gdl/playouts.h"
#include "gdl/search.h"
#include "gdl/wellformed.h"

PerftRows gdl_count_paths(GdlAsk ask, Engine engine, PerftOptions options);

/* Here 0 games are none. */
PlayoutRows gdl_play_randomly(GdlAsk ask, Engine engine, Texts state, PlayoutOptions options);

void gdl_check_properties(GdlAsk ask, Engine engine, WellformedOptions options,
                          Judgement *judgements);

/* "" once the error is set. */
const char *gdl_best_move(GdlAsk ask, Engine engine, Texts state, SearchOptions options);

#endif
