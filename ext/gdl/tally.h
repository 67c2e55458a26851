/* Counts finished games by how they ended. */
#ifndef LUDOLEX_GDL_TALLY_H
#define LUDOLEX_GDL_TALLY_H

#include "base/symbols.h"
#include "gdl/limits.h"

typedef struct {
    int32_t steps, chance_steps;
    int32_t goals[GDL_MOST_ROLES];
} Outcome;

/* Starts as `{.role_count = ...}`, and owns its memory until tally_free(). */
typedef struct {
    size_t role_count;
    Symbols outcomes;
    VECTOR(uint64_t) games; /* per outcome */
} Tally;

void tally_add(Tally *tally, const Outcome *outcome, uint64_t games, Error *error);

/* Outcomes are numbered from 0 to `games.count` - 1, in no useful order. */
Outcome tally_outcome(const Tally *tally, size_t number);

void tally_free(Tally *tally);

#endif
