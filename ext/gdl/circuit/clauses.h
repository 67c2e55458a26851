/* Ground rules over numbered atoms, and their translation into gates. */
#ifndef LUDOLEX_GDL_CIRCUIT_CLAUSES_H
#define LUDOLEX_GDL_CIRCUIT_CLAUSES_H

#include "base/monitor.h"
#include "gdl/circuit/gates.h"

/* Starts with clauses_new(), and owns its memory until clauses_free(). */
typedef struct {
    uint32_t atom_count;
    Wire *wires;      /* per atom; the caller sets those of the atoms that have no clause */
    uint32_t *newest; /* per atom, the position of its latest clause; 0 for none */
    Numbers cells;    /* per clause: the position of the one before, a count, and the literals */
} Clauses;

Clauses clauses_new(uint32_t atom_count, Error *error);

/* A literal is twice an atom's number, plus 1 for its negation. */
void clauses_add(Clauses *clauses, uint32_t head, const uint32_t *literals, uint32_t count,
                 Error *error);

/* Sets every other atom's wire. No cycle may pass through a negation. */
void clauses_build(Clauses *clauses, Gates *gates, const Monitor *monitor, Error *error);

void clauses_free(Clauses *clauses);

#endif
