/* The inside of an evaluator, which evaluator.c, join.c and demand.c share. */
#ifndef LUDOLEX_GDL_EVALUATION_H
#define LUDOLEX_GDL_EVALUATION_H

#include "gdl/evaluator.h"

typedef VECTOR(Plan) Plans;

typedef struct {
    Plans *strata; /* NULL until the group is planned */
    bool is_derived;
} GroupState;

typedef struct Demand Demand;

struct Evaluator {
    const Program *program;
    TableStore store;
    Table **tables;               /* per relation */
    GroupState *groups;           /* per group */
    Numbers derived[LEVEL_COUNT]; /* the groups to forget when a level changes */
    VECTOR(Demand *) demands;
    const Monitor *monitor;
    uint64_t work, next_check, work_limit, allowance;
    uint64_t static_work; /* spent on what is derived only once */
    size_t most_inputs;   /* rows of `true` and `legal` together; 0 for no limit */
};

/* What to do with each solution of a plan; without `visit`, its head is added to its target. */
typedef struct {
    void (*visit)(void *context, const Plan *plan);
    void *context;
} Visitor;

static inline Term value_of(const Term *values, Term term) {
    return term_is_variable(term) ? values[term_variable_number(term)] : term;
}

/* What finding or adding a row costs, in inferences. A large table makes it wait for memory. */
static inline uint64_t row_work(const Table *table) {
    enum { CACHED_ROWS = 1 << 16, WORK_IN_CACHE = 3, WORK_IN_MEMORY = 32 };
    return table->count < CACHED_ROWS ? WORK_IN_CACHE : WORK_IN_MEMORY;
}

/* Fills the tables of the relation's group, unless they are filled. */
void derive_relation(Evaluator *evaluator, uint32_t relation, Error *error);

/* A recursive rule gets a plan for each literal through which news can arrive. */
void add_plans(Evaluator *evaluator, const Rule *rule, PlanRequest request, Plans *plans,
               Error *error);

/* Runs the plans to a fixed point. */
void run_plans(Evaluator *evaluator, Plans plans, Error *error);

void visit_solutions(Evaluator *evaluator, Plan *plan, Visitor visitor, Error *error);

/* Call when `work` reaches `next_check`. */
void check_limits(Evaluator *evaluator, const Rule *rule, Error *error);

/* Decides, from the plans of a relation that is alone in its group, whether it is on demand. */
void demand_consider(Evaluator *evaluator, uint32_t number, Plans plans);

/* Gives a step that reads such a relation a demand, if its keys can narrow the derivation. */
void demand_attach(Evaluator *evaluator, Step *step, Error *error);

/* The first of a chain of rows that includes all those with the step's keys. */
uint32_t demand_ask(Evaluator *evaluator, const Step *step, const Term *values, Error *error);

void demands_forget(Evaluator *evaluator);
void demands_free(Evaluator *evaluator);

#endif
