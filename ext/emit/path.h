/* What the files about the track share. With one piece each, (at ?p ?s) is a piece. With more,
 * (at ?p ?s ?n) says that ?p has at least ?n there, so like pieces are not told apart. */
#ifndef LUDOLEX_EMIT_PATH_H
#define LUDOLEX_EMIT_PATH_H

#include "emit/compiler.h"

int path_start(const Compiler *compiler);
int path_end(const Compiler *compiler);

/* Whether any player has more than one. */
bool has_several_pieces(const Compiler *compiler);

/* The literal for a piece, or more, of `player` on `square`. */
const char *piece_at(Compiler *compiler, View view, const char *player, const char *square);

/* The name of the static relation (?from ?distance ?to) of a MovePiecesFixedDistance. Distances
 * in it have no sign. */
const char *path_reach(Compiler *compiler, const Node *move);

#endif
