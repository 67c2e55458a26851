/* The kinds of piece on a grid: who has which, and how many. */
#ifndef LUDOLEX_TREE_KINDS_H
#define LUDOLEX_TREE_KINDS_H

#include "tree/seats.h"

enum { MOST_KINDS = 16, NO_KIND = -1 };

typedef struct {
    const char *name; /* NULL for the unnamed pieces */
    bool is_shared, is_declared;
    bool is_owned[MOST_SEATS + 1]; /* by seat; never if it is shared */
} Kind;

/* Borrows the tree and the seats. There is always one kind at least. */
typedef struct {
    const Seats *seats;
    Kind items[MOST_KINDS];
    int count;
    bool are_too_many;
} Kinds;

Kinds kinds_of(const Tree *tree, const Seats *seats);

/* Whether the node's Piece names this kind, or is absent and so means every kind. */
bool kind_is_meant(const Kinds *kinds, const Node *node, int kind);

/* Whether the seat may place or move the kind: its own, or a shared one. */
bool kind_is_handled(const Kinds *kinds, int kind, int seat);

/* How many kinds that the node means the seat may place or move. */
int kinds_handled(const Kinds *kinds, const Node *node, int seat);

bool kinds_include_shared(const Kinds *kinds);

/* Whether some player may place or move several kinds. */
bool kinds_are_chosen(const Kinds *kinds);

/* Whether some player owns several kinds, so that a piece's owner does not tell its kind. */
bool kinds_are_mixed(const Kinds *kinds);

/* The kind that a StartingPieces gives the seat, or NO_KIND if the tree does not say. */
int kind_at_start(const Kinds *kinds, const Node *setup, int seat);

/* Whether the node is a move that puts a new piece on the grid; that moves one which is there. */
bool move_places(const Node *move);
bool move_shifts(const Node *move);

/* Whether one of `moves` lets the seat place the kind. If none lets it place anything, whether it
 * has the kind. */
bool kind_is_placed(const Kinds *kinds, Nodes moves, int kind, int seat);

/* How many pieces of the kind the seat has, or all have together if it is shared. 0 for no limit.
 */
int kind_count(const Kinds *kinds, int kind, int seat);

/* How many pieces the seat has in all, or 0 for no limit. */
int kinds_total(const Kinds *kinds, int seat);

#endif
