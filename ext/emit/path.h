/* What the files about the track share. With one piece each, (at ?p ?s) is a piece. With more,
 * (at ?p ?s ?n) says that ?p has at least ?n there, so like pieces are not told apart. Squares and
 * stages are those of tree/track.h, and (route ?p ?stage ?s) links the two. */
#ifndef LUDOLEX_EMIT_PATH_H
#define LUDOLEX_EMIT_PATH_H

#include "emit/compiler.h"

/* Whether moving is a decision: a player has several pieces, or spends dice one at a time. */
bool has_several_pieces(const Compiler *compiler);

/* The literal for a piece, or more, of `player` on `square`. */
const char *piece_at(Compiler *compiler, View view, const char *player, const char *square);

/* Writes (`name` ?p ?n): at least ?n of the player's pieces are home. */
void write_pieces_home(Compiler *compiler, View view, const char *name);

/* path_reach.c: the static literal that takes a piece of ?p from ?from to ?to by the distance ?d of
 * a MovePiecesFixedDistance. Distances in it have no sign. */
const char *path_reach(Compiler *compiler, const Node *move);

/* path_marks.c */
void write_marks(Compiler *compiler);

/* The like of path_reach() for a MovePiecesToMatch, where ?d is the card. */
const char *match_reach(Compiler *compiler, const Node *move);

/* Literals that bind ?to to the square that a GetLocationFromQuery finds for ?p from ?from. */
const char *square_found(Compiler *compiler, const Node *query);

/* path_room.c: writes `head` for each ?p ?from ?to that `literals` bind, unless ?p may not share
 * ?to. */
void write_if_room(Compiler *compiler, View view, const char *head, const char *literals);

/* A literal that holds unless a blockade stands between ?from and ?to, which `reach` links. */
const char *way_is_clear(Compiler *compiler, const Node *move, const char *reach, View view);

/* The state behind (rejoins ?from ?to): moves that would bring a parted blockade together again. */
void write_parted_blockades(Compiler *compiler);

/* path_dice.c: the RepeatPerDie whose dice this move spends, or NULL. */
const Node *dice_spent_by(const Node *move);

/* The literal that binds ?d to each distance that the RepeatPerDie could ever offer. */
const char *spendable(Compiler *compiler, const Node *repeat);

/* Literals that bind ?d to what the mover may spend now on a piece on ?from. */
const char *spendable_now(Compiler *compiler, const Node *repeat);

/* Takes the distance of the move made under `guard` out of those left. */
void write_spending(Compiler *compiler, const char *guard, View *view);

#endif
