/* A game as gates: what they are about, and which wires answer which questions. */
#ifndef LUDOLEX_GDL_CIRCUIT_NETWORK_H
#define LUDOLEX_GDL_CIRCUIT_NETWORK_H

#include "gdl/circuit/gates.h"
#include "gdl/limits.h"

/* A role's goal is a binary code: 0 for none, all ones for several, else a position in `goals`
 * counted from 1. */
typedef struct {
    uint32_t first_move, move_count;
    uint32_t first_goal_bit, goal_bit_count;
    VECTOR(int32_t) goals;
} RoleLayout;

/* Everything that can be in a state or be done. Facts, and each role's moves, are in byte order. */
typedef struct {
    uint32_t fact_count, move_count, goal_bit_count, role_count;
    const char **facts, **moves;
    uint32_t *families; /* per fact, a number for its name */
    bool *initial;      /* per fact */
    RoleLayout roles[GDL_MOST_ROLES];
} Vocabulary;

/* Borrows the vocabulary, and owns the rest until network_free(). */
typedef struct {
    const Vocabulary *vocabulary;
    Gates gates;
    Wire *outputs; /* the four below, one after the other */
    size_t output_count;
    Wire *terminal, *legal, *goal_bits, *next;
} Network;

static inline Wire fact_wire(uint32_t fact) {
    return (fact + 1) * 2;
}

static inline Wire move_wire(const Vocabulary *vocabulary, uint32_t move) {
    return fact_wire(vocabulary->fact_count + move);
}

/* A network whose outputs are all false. Free it even on an error. */
Network network_new(const Vocabulary *vocabulary, Error *error);

/* Per gate, how many outputs and needed gates read it; 0 if nothing needs it. The caller frees
 * it. NULL exactly when `error` is set. */
uint32_t *network_count_readers(const Network *network, Error *error);

void network_free(Network *network);

#endif
