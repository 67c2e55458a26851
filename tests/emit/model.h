/* The mechanics' descriptions as plain C over arrays, sharing nothing with the compiler. It reads
 * the trees of random_game() and random_race(). */
#ifndef LUDOLEX_TESTS_EMIT_MODEL_H
#define LUDOLEX_TESTS_EMIT_MODEL_H

#include "tree/tree.h"

enum { MODEL_SEATS = 3, MODEL_SIDE = 4, MODEL_PIECES = 4, BLOCKED = -1, NOWHERE = -1 };
enum { MODEL_HEAPS = 2, MODEL_HEAP_SIZE = 9 };
enum { MODEL_STAGES = 20, MODEL_STREAK = 2 };

/* Seats, columns and rows count from 1. */
typedef struct {
    int cells[MODEL_SIDE + 1][MODEL_SIDE + 1]; /* a seat, BLOCKED or 0 */
    int stocks[MODEL_SEATS + 1];               /* negative for no limit */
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
} Model;

Model model_new(const Tree *tree);

bool model_holds(const Model *model, const Node *condition, int seat, Throw throw);
bool model_can_place(const Model *model, const Node *option, int column, int row, Throw throw);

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
