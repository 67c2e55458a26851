/* Chooses a move. Each role seeks its own goal, and `random` moves uniformly. */
#ifndef LUDOLEX_GDL_SEARCH_H
#define LUDOLEX_GDL_SEARCH_H

#include "gdl/machine.h"

/* The state must not be terminal. */
typedef struct {
    size_t role;
    uint64_t playouts; /* 0 for the default; or with a time limit, for no limit */
    uint64_t seed;
    double seconds; /* 0 for no time limit */
    uint32_t max_steps;
    size_t threads;
} SearchOptions;

typedef struct {
    bool is_found;
    Move move;
    uint64_t playouts;
} SearchResult;

/* Works back from the end of the game. Finds nothing if more than `most_transitions` lead on from
 * the states that follow, or if play can go round in a circle. */
SearchResult gdl_solve(Machine *machine, State state, SearchOptions options,
                       uint64_t most_transitions, Error *error);

/* Monte Carlo tree search. Without a time limit, the threads make no difference to the result. */
SearchResult gdl_tree_search(Machine *machine, State state, SearchOptions options, Error *error);

#endif
