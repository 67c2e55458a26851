/* The mechanics' descriptions as plain C over arrays, sharing nothing with the compiler. It reads
 * the trees of random_game(), random_race() and random_board(). */
#ifndef LUDOLEX_TESTS_EMIT_MODEL_H
#define LUDOLEX_TESTS_EMIT_MODEL_H

#include "tree/tree.h"

enum { MODEL_SEATS = 3, MODEL_SIDE = 5, MODEL_PIECES = 4, BLOCKED = -1, NOWHERE = -1 };
enum { MODEL_HEAPS = 2, MODEL_HEAP_SIZE = 9 };
enum { MODEL_STAGES = 20, MODEL_STREAK = 2 };

/* Kinds are called a to d, and kind 0 has no name. A shared piece's cell is SHARED plus its kind.
 */
enum { MODEL_KINDS = 5, SHARED = 10, MODEL_SET = 16 };

/* Seats, columns and rows count from 1. */
typedef struct {
    int cells[MODEL_SIDE + 1][MODEL_SIDE + 1]; /* an owner, BLOCKED or 0 */
    int kinds[MODEL_SIDE + 1][MODEL_SIDE + 1];
    int stocks[MODEL_SEATS + 1];                /* negative for no limit */
    int spares[MODEL_SEATS + 1][MODEL_KINDS];   /* likewise; seat 0 has the shared ones */
    unsigned spent[MODEL_SEATS + 1][MODEL_SET]; /* shapes, up to a 0; seat 0 has the common set */
    int squares[MODEL_SEATS + 1][MODEL_PIECES];
    int heaps[MODEL_HEAPS + 1], scores[MODEL_SEATS + 1];
} Layout;

typedef struct {
    int total;
    bool is_double;
    int faces[2];                 /* the second is NOWHERE with one die */
    const char *colour, *picture; /* of a card */
    int steps;
} Throw;

typedef struct {
    const Tree *tree;
    int players, columns, rows, start, last;
    int pieces[MODEL_SEATS + 1];               /* on the track */
    int routes[MODEL_SEATS + 1][MODEL_STAGES]; /* each player's squares in order, from 0 */
    int length, last_stage;
    bool has_home;
    Layout layout;
    Throw streak[MODEL_STREAK]; /* those of the turns that led to this extra turn, latest first */
    int streak_length;
    bool has_captured;
    int mover;
    int moved; /* the mover's piece that last moved in this turn, or NOWHERE */
    int turn_total, last_taker, taken_in_step, taken[MODEL_SEATS + 1], turns[MODEL_SEATS + 1];
    bool round_is_over;
    bool handles[MODEL_SEATS + 1][MODEL_KINDS], is_shared[MODEL_KINDS];
    int last_mover, captured[MODEL_SEATS + 1];
    bool has_passed[MODEL_SEATS + 1], has_placed[MODEL_SEATS + 1];
    unsigned arrived; /* square_bit() of each square that the latest move filled */
} Model;

Model model_new(const Tree *tree);

bool model_holds(const Model *model, const Node *condition, int seat, Throw throw);

/* Whether the condition depends on who could move. */
bool model_looks_ahead(const Node *condition);

/* Whether the move's Player and condition, if any, let the seat make it. */
bool model_is_open(const Model *model, const Node *move, int seat, Throw throw);

/* model_grid.c */
void model_set_up_grid(Model *model);

/* BLOCKED off the grid. */
int model_cell(const Model *model, int column, int row);

/* Whether the node's Squares have the square, or it has none. */
bool model_lists(const Model *model, const Node *node, int seat, int column, int row);

/* Whether the node's Piece, if any, is this kind; is that of the piece on the square. */
bool model_names_kind(const Node *node, int kind);
bool model_names_piece(const Model *model, const Node *node, int column, int row);

/* For a Line, Occupies, Filled or BoardFull. */
bool model_holds_on_grid(const Model *model, const Node *node, int seat);

/* model_moves.c */

typedef struct {
    const char *term;
    unsigned from, to, prey; /* sets of square_bit() */
    int kind;
    unsigned set_piece; /* 0 unless it is from a set */
    bool is_common, is_forced;
} GridMove;

typedef VECTOR(GridMove) GridMoves;

/* The seat's different moves among the MoveOptions, in the tree's arena. A pass is none. */
GridMoves model_grid_moves(const Model *model, const Node *options, int seat, Throw throw);

bool model_may_pass(const Model *model, const Node *options, GridMoves moves, Throw throw);
void model_make_move(Model *model, const GridMove *move);
void model_flip(Model *model, const Node *flip);
bool model_all_placed(const Model *model, int seat);

/* model_shapes.c */

/* 0 off the largest grid. */
static inline unsigned square_bit(int column, int row) {
    unsigned index = (unsigned)((row - 1) * MODEL_SIDE + column - 1);
    return index < MODEL_SIDE * MODEL_SIDE ? 1U << index : 0;
}

/* One way to lay a shape, at the bottom left of the grid. */
typedef struct {
    const char *name;
    unsigned squares, piece;
    int width, height;
} Outline;

typedef VECTOR(Outline) Outlines;

/* The PlaceShape that this one refines, or else itself. */
const Node *model_general_shape(const Node *move);

/* None if the PlaceShape is not for the seat. */
Outlines model_outlines(const Model *model, const Node *move, int seat);

bool model_is_spent(const Model *model, const Node *move, int seat, unsigned piece);

/* The squares of the pieces that are left in the seat's set; NOWHERE if it has no set. */
int model_squares_left(const Model *model, int seat);

/* model_track.c */
void model_set_up_track(Model *model);
int model_pieces_on(const Model *model, int seat, int square);
bool model_holds_on_track(const Model *model, const Node *condition, int seat);

/* Where a move takes the mover's piece, or NOWHERE. The distance is the throw's total. */
int model_destination(const Model *model, const Node *move, int piece, Throw throw);

/* Puts the mover's piece on `square`, unless either is NOWHERE or there is no room. */
void model_put(Model *model, int piece, int square);

void model_set_location(Model *model, const Node *action);
void model_follow_connection(Model *model);
void model_send_back(Model *model);

/* Whether an EndRule holds; if so, fills `goals`, by seat. */
bool model_is_over(const Model *model, int goals[MODEL_SEATS + 1]);

/* model_tallies.c */

void model_set_up_tallies(Model *model);

/* False for a condition that is not about heaps, counts or single dice. */
bool model_tally_holds(const Model *model, const Node *node, int seat, Throw throw);

bool model_can_take(const Model *model, const Node *take, int heap, int amount, Throw throw);
void model_take(Model *model, int heap, int amount);
void model_credit(Model *model, int seat, int points);
void model_add_score(Model *model, const Node *add, Throw throw);

/* The goals by the Rankings; a draw if there is none. */
void model_rank(const Model *model, int goals[MODEL_SEATS + 1]);

#endif
