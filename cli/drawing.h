/* Shows a state: its grid, track and heaps, and in words whatever else a player needs. */
#ifndef LUDOLEX_CLI_DRAWING_H
#define LUDOLEX_CLI_DRAWING_H

#include "cli/board.h"

typedef struct {
    App *app;
    const Board *board;
    Texts introduced;      /* the pieces that need no legend, being the players */
    Texts coloured;        /* the first words of pieces, each of which has a colour */
    Texts pieces, symbols; /* side by side; a piece keeps its symbol for the whole game */
    bool numbers_columns;  /* because moves name a column alone */
    const char *last_look; /* all that the last drawing was made from */
} Drawing;

/* `match` is at its start. */
Drawing drawing_new(const Match *match, const Board *board);

/* The one or two characters that stand for a piece or a role, in its colour. */
const char *drawing_symbol(Drawing *drawing, const char *piece);

/* Draws :state; the second only if it would look different from the last. */
void draw(Drawing *drawing);
void draw_if_changed(Drawing *drawing);

void draw_track(Drawing *drawing, Terms facts);

/* Explains the marks on the track, if there are any. */
void draw_track_key(Drawing *drawing);

const char *dim(App *app, const char *text);

#endif
