/* Checks the four properties of a well-formed game: over every state where they are few enough,
 * and otherwise over the first states and a sample of random games. */
#ifndef LUDOLEX_GDL_WELLFORMED_H
#define LUDOLEX_GDL_WELLFORMED_H

#include "gdl/machine.h"

typedef enum {
    PROPERTY_TERMINATION,
    PROPERTY_PLAYABILITY,
    PROPERTY_MONOTONICITY,
    PROPERTY_WINNABILITY,
    PROPERTY_COUNT
} Property;

typedef enum { VERDICT_SAMPLED, VERDICT_PROVED, VERDICT_REFUTED } Verdict;

typedef struct {
    Verdict verdict;
    bool has_moves;
    const char *detail;
    Texts moves; /* that refute it: a move for each role, step after step */
} Judgement;

typedef struct {
    uint64_t most_transitions, playouts, seed;
    uint32_t max_steps;
} WellformedOptions;

/* Fills in a judgement for each property, in `arena`. Returns whether it saw every state. */
bool gdl_wellformed(Machine *machine, State start, WellformedOptions options, Arena *arena,
                    Judgement *judgements, Error *error);

#endif
