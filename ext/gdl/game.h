/* A valid game, and questions about single states. These go to the evaluator, so they never wait
 * for a compile. Facts and moves are KIF texts: any spelling in, canonical and sorted out. */
#ifndef LUDOLEX_GDL_GAME_H
#define LUDOLEX_GDL_GAME_H

#include "gdl/machine.h"

typedef struct GdlGame GdlGame;

/* What every question needs. Answers are in `arena`, and empty once `error` is set. */
typedef struct {
    GdlGame *game;
    const Monitor *monitor;
    Arena *arena;
    Error *error;
    uint64_t most_work; /* for the machines of gdl_start(); 0 for GDL_DEFAULT_MAX_WORK */
} GdlAsk;

typedef struct {
    const char *role, *term;
} RoleTerm;

typedef VECTOR(RoleTerm) RoleTerms;

/* NULL exactly when `error` is set, as it is by a game's first error finding. */
GdlGame *gdl_game_new(const char *text, const Monitor *monitor, Error *error);

const Program *gdl_game_program(const GdlGame *game);

/* Roughly the memory that the game holds now. */
size_t gdl_game_bytes(const GdlGame *game);

/* Call after each piece of work with its error: what a failure left half done is dropped. */
void gdl_game_settle(GdlGame *game, const Error *error);

/* Makes the evaluator start afresh. The order in which it has met terms sways its count of work,
 * so call this before anything whose result depends on that count. */
void gdl_game_forget(GdlGame *game);

void gdl_game_free(GdlGame *game);

/* The position of a role that the user named; an unknown one is an error. */
size_t gdl_role(GdlAsk ask, const char *name);

Texts gdl_initial(GdlAsk ask);

/* The state as gdl_next() would spell it. A fact that is not the game's is an error. */
Texts gdl_canonical_state(GdlAsk ask, Texts state);

bool gdl_terminal(GdlAsk ask, Texts state);
RoleTerms gdl_legal(GdlAsk ask, Texts state);
RoleTerms gdl_goals(GdlAsk ask, Texts state);

/* `moves` has a legal move for each role. */
Texts gdl_next(GdlAsk ask, Texts state, Texts moves);
RoleTerms gdl_sees(GdlAsk ask, Texts state, Texts moves);

typedef enum { ENGINE_AUTO, ENGINE_CIRCUIT, ENGINE_EVALUATOR } Engine;

typedef struct {
    Machine *machine; /* the game's own, until gdl_game_settle(); NULL exactly on an error */
    State state;
} Start;

/* A machine that is in the state, which must be canonical. ENGINE_AUTO gives the circuit if the
 * game can be ground in `allowance` inferences, whatever was compiled before, so that a call's
 * results never depend on earlier ones. */
Start gdl_start(GdlAsk ask, Texts state, Engine engine, uint64_t allowance);

#endif
