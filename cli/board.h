/* The board of a game, worked out from its GDL alone, so that a .kif file is drawn as well as a
 * rule tree. */
#ifndef LUDOLEX_CLI_BOARD_H
#define LUDOLEX_CLI_BOARD_H

#include "cli/match.h"
#include "cli/track.h"

enum { LONGEST_SIDE = 64, ALPHABET = 26 };

/* In the game's own terms the coordinates are numbers, or letters, of which `a` counts as 1. */
typedef struct {
    int first, last;
    bool in_letters;
} Axis;

/* Facts like (cell 2 3 x): two neighbouring atoms are the square, and the others the piece. */
typedef struct {
    const char *relation; /* NULL if the game has no grid */
    size_t atom_count, column_atom;
    Axis columns, rows;
    bool is_known[LONGEST_SIDE][LONGEST_SIDE];
    size_t known_count;
    const char *blank; /* the piece that means none, if any */
} Grid;

typedef struct {
    int column, row;
} Square;

/* A move of chance, and what it shows: "3+5", "double red". */
typedef struct {
    const char *move, *shows;
} Throw;

typedef struct {
    bool is_compiled; /* by gdl_emit(), whose relations we know */
    Grid grid;
    Track track;
    VECTOR(Throw) throws;
    int heap_count;
    int count_to; /* if the only heap stands for what is left of a count up to this; else 0 */
} Board;

/* Leaves the match at its start. */
Board board_find(Match *match);

/* Heaps are lettered, so that "take 2 from c" cannot be misread. */
const char *heap_name(App *app, int heap);

bool is_letter(const char *atom);

/* The facts of :state. */
Terms current_facts(App *app);

/* Whether two atoms, from `atom` on, name a square of the grid. */
bool grid_square_at(const Grid *grid, const Term *term, size_t atom, Square *square);

/* The piece that `fact` puts on a square, or NULL if it is another kind of fact. */
const char *grid_piece(App *app, const Grid *grid, const Term *fact, Square *square);

/* Whether a compiled shape, drawn in rows from the top as in xx_xo, has that square. */
bool shape_has_square(const char *shape, int column, int row_from_top);
int shape_width(const char *shape);
int shape_height(const char *shape);

/* Whether squares go by names like b3. */
bool grid_has_square_names(const Grid *grid);

#endif
