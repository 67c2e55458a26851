/* Orders a rule's body into a nested-loop join over indexes. */
#ifndef LUDOLEX_GDL_PLAN_H
#define LUDOLEX_GDL_PLAN_H

#include "gdl/program.h"
#include "gdl/table.h"

/* A column that gives a variable its value or, where the variable repeats, must agree with it. */
typedef struct {
    uint32_t column, variable;
    bool is_repeat;
} Binding;

typedef struct {
    const Literal *literal;
    Index *index;          /* NULL for a comparison */
    struct Demand *demand; /* set by the evaluator */
    const Term *keys;      /* a constant or a bound variable for each of the index's columns */
    const Binding *bindings;
    uint32_t binding_count;
    uint32_t row, next_row; /* while the plan runs */
} Step;

typedef struct {
    const Rule *rule;
    Table *target; /* gets the heads */
    Step *steps;
    uint32_t step_count;
    uint32_t deciding_steps; /* those after them cannot change the head */
    double expected_rows;
    Term *values, *head; /* while the plan runs: per variable and per argument */

    /* A seeded plan starts from the rows of one recursive literal that it has not seen yet. */
    bool is_seeded;
    bool is_idle; /* its head cannot have the values that are given this time */
    uint32_t rows_seen;
} Plan;

typedef struct {
    const Program *program;
    Table *const *tables; /* per relation; the static ones that the rule reads are complete */
    const Literal *seed;  /* or NULL */
    Numbers given;        /* the columns of the head that will have values */
    Table *stand_in;      /* for the rule's own relation; or NULL */
    bool trusts_sizes;    /* of the rule's own group, too */
} PlanRequest;

/* Lives as long as the tables. Not to be run once `error` is set. */
Plan plan_rule(const Rule *rule, PlanRequest request, Error *error);

#endif
