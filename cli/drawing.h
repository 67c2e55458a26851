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
} Drawing;

/* `match` is at its start. */
Drawing drawing_new(const Match *match, const Board *board);

/* The one or two characters that stand for a piece or a role, in its colour. */
const char *drawing_symbol(Drawing *drawing, const char *piece);

/* Draws :state. */
void draw(Drawing *drawing);

#endif
