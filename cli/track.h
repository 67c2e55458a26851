/* The track of a game that ludolex compiled, worked out from its GDL. */
#ifndef LUDOLEX_CLI_TRACK_H
#define LUDOLEX_CLI_TRACK_H

#include "cli/term.h"

typedef struct {
    bool is_linked, is_safe;
    int leads_to;
    const char *colour, *picture; /* NULL for none */
} Space;

/* A player's first and last space on the loop. */
typedef struct {
    const char *role;
    int entry, exit;
} Route;

typedef struct {
    int last;      /* 0 if the game has no track */
    int loop;      /* the spaces up to here form a loop, and the rest each player's lane; or 0 */
    Space *spaces; /* from 0, which is off the track, to `last` */
    Texts colours; /* the name of hue1, of hue2 and so on */
    VECTOR(Route) routes;
} Track;

/* `facts` are all that a state could hold. */
Track track_find(App *app, Terms facts);

/* NULL if there is none such. */
const Space *track_space(const Track *track, int number);
const char *track_colour(const Track *track, const char *hue);

#endif
