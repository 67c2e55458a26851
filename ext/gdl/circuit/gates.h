/* A Boolean network of AND gates with negated inputs. Equal gates are stored once, and a gate's
 * inputs always come before it. */
#ifndef LUDOLEX_GDL_CIRCUIT_GATES_H
#define LUDOLEX_GDL_CIRCUIT_GATES_H

#include "gdl/graph.h"

/* Twice a gate's number, plus 1 for its negation. */
typedef uint32_t Wire;
enum { WIRE_FALSE, WIRE_TRUE };

/* Recursion keeps the network acyclic. A LOOP's inputs are `value` pairs of a GUESS and its
 * definition, then other wires that depend on the guesses. The guesses start false and take their
 * definitions until none changes; a SETTLED gate is then the LOOP's input number `value`. Only
 * through those does anything else see a guess. */
typedef enum {
    GATE_FALSE,
    GATE_FACT, /* `value` is the fact's number */
    GATE_MOVE, /* `value` is the move's number */
    GATE_AND,
    GATE_GUESS, /* `value`, from 1, tells the loops apart */
    GATE_LOOP,
    GATE_SETTLED,
} GateKind;

typedef struct {
    GateKind kind;
    uint32_t value, first_input, input_count;
} Gate;

/* The hash is kept, since reading the gate of a large network waits for memory. */
typedef struct {
    uint32_t hash, gate; /* gate 0 marks a free slot */
} GateSlot;

/* Made by gates_new(); owns its memory until gates_free(). */
typedef struct {
    VECTOR(Gate) list;
    Numbers inputs;
    GateSlot *slots;
    size_t slot_count;
} Gates;

static inline Wire wire_not(Wire wire) {
    return wire ^ 1U;
}

static inline uint32_t wire_gate(Wire wire) {
    return wire >> 1U;
}

static inline bool wire_is_negated(Wire wire) {
    return wire & 1U;
}

static inline const Gate *gate_of(const Gates *gates, Wire wire) {
    return &gates->list.items[wire_gate(wire)];
}

/* Valid until the next gate is added. */
static inline const Wire *gate_inputs(const Gates *gates, const Gate *gate) {
    return gates->inputs.items + gate->first_input;
}

/* Starts with the constant, then a gate for each fact and one for each move. */
Gates gates_new(uint32_t fact_count, uint32_t move_count, Error *error);

/* The functions that add gates give WIRE_FALSE once `error` is set. Their inputs must not point
 * into `gates`. This one adds a gate as it is. */
Wire gates_add(Gates *gates, GateKind kind, uint32_t value, const Wire *inputs, size_t count,
               Error *error);

/* Both fold constants and repeats, and spoil `inputs`. */
Wire gates_and(Gates *gates, Wire *inputs, size_t count, Error *error);
Wire gates_or(Gates *gates, Wire *inputs, size_t count, Error *error);

typedef struct {
    Wire *wires;
    uint32_t count;
    Wire common; /* for gates_sum()'s own use */
} Product;

/* The OR of the products, with wires that many share factored out. Spoils them and their wires. */
Wire gates_sum(Gates *gates, Product *products, size_t count, Error *error);

void gates_free(Gates *gates);

#endif
