/* The graph of the states that follow from one, found breadth first. */
#ifndef LUDOLEX_GDL_ATLAS_H
#define LUDOLEX_GDL_ATLAS_H

#include "gdl/machine.h"

/* Free it with atlas_free(). A state's edges are its joint moves, in order; one where a role has
 * no move has none. */
typedef struct {
    Arena arena;
    Symbols states;
    Numbers parents;            /* per state, on a shortest path from the start, which is state 0 */
    VECTOR(Position) positions; /* of the first states, or of all in a complete atlas */
    Graph graph;                /* a state that was not expanded has no edges */
    bool is_complete;
} Atlas;

/* Stops, incomplete, rather than pass `most_edges` or half of GDL_MOST_STATE_BYTES, or once it has
 * done the machine's `most_work`. */
Atlas atlas_explore(Machine *machine, State start, GoalsWanted goals, uint64_t most_edges,
                    Error *error);

static inline State atlas_state(const Atlas *atlas, uint32_t number) {
    return (State){symbols_text(&atlas->states, number), symbols_length(&atlas->states, number)};
}

/* A state on a cycle, or UINT32_MAX. Sets `order`, in the atlas's arena, to its components. */
uint32_t atlas_find_cycle(Atlas *atlas, Components *order, Error *error);

void atlas_free(Atlas *atlas);

#endif
