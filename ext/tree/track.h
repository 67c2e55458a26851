/* The DirectedPath: each player's route along it, and the marks on its squares. */
#ifndef LUDOLEX_TREE_TRACK_H
#define LUDOLEX_TREE_TRACK_H

#include "tree/seats.h"

/* Squares are numbered as on the board: 0 is off it, 1 to `length` are shared, and a loop's lanes
 * go on from there to `last`. A stage counts along one player's route, from 0 to `last_stage`; on
 * an open path the two are the same. A number that the tree does not give is 0. */
typedef struct {
    bool is_loop;
    int length, start, last;
    int lap; /* the shared squares of a route */
    int last_stage;
    int first_home; /* the squares from here to `last` are home */
    bool gathers_on_last;
    int entries[MOST_SEATS + 1]; /* by seat */
} Track;

/* The tree has passed check_supported(), here and below. */
Track track_of(const Tree *tree);

int track_square(const Track *track, int seat, int stage);

/* The shared squares that are safe. */
Integers track_safe_squares(const Tree *tree, const Track *track);

/* The colours of the squares, each once; and the one of a shared square, or NULL. */
Texts track_colours(const Tree *tree);
const char *track_colour_of(const Tree *tree, int square);

/* The square that shows the picture, or 0. */
int track_picture_square(const Tree *tree, const char *picture);

#endif
