/* Who plays: seats, their names and stocks, and the order of turns. */
#ifndef LUDOLEX_TREE_SEATS_H
#define LUDOLEX_TREE_SEATS_H

#include "tree/tree.h"

/* Seats are numbered from 1. */
enum { NO_SEAT = 0, MOST_SEATS = 12 };

/* Borrows the tree, and lives in its arena. */
typedef struct {
    int count; /* 0 while the tree does not say */
    int first; /* who starts; a checked tree has it among those who play */
    Nodes sides, pieces;
    Integers side_seats; /* one for each of `sides` */
} Seats;

/* For a game of `players`, or of the fewest that the tree allows if that is 0. */
Seats seats_of(const Tree *tree, int64_t players);

/* The seat of a `player` value: a number, or a Side's Name in any ASCII letter case. NO_SEAT for
 * an unknown one. It may be a seat that nobody takes in this game. */
int seat_named(const Seats *seats, const char *player);

/* Whether the node's `attribute` names this seat, or is absent and so means every seat. */
bool seat_is_meant(const Seats *seats, const Node *node, const char *attribute, int seat);

/* Who plays turn `index`, from 0, if no turn is added. */
int seat_in_turn(const Seats *seats, int index);

/* The Name of the seat's first Side, or NULL. */
const char *seat_name(const Seats *seats, int seat);

/* The Count of the seat's pieces, or 0 when none is given. */
int64_t seat_stock(const Seats *seats, int seat);

#endif
