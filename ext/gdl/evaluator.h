/* The general evaluator: bottom-up and semi-naive. A relation is derived when something first
 * reads it, and kept until the state or the moves that it depends on change. */
#ifndef LUDOLEX_GDL_EVALUATOR_H
#define LUDOLEX_GDL_EVALUATOR_H

#include "gdl/plan.h"

/* For one thread at a time. After an error it can only be freed. */
typedef struct Evaluator Evaluator;

/* Borrows `program`. Starts with a copy of `terms`, which are the program's or another
 * evaluator's. NULL exactly when `error` is set. */
Evaluator *evaluator_new(const Program *program, const Terms *terms, Error *error);

/* Sets the monitor that long derivations consult, which may be NULL. */
void evaluator_watch(Evaluator *evaluator, const Monitor *monitor);

/* Allows this many more inferences. Setting a state allows GDL_MOST_INFERENCES. */
void evaluator_allow(Evaluator *evaluator, uint64_t inferences);

/* The inferences made so far. One that gives a fact counts as several, as it costs. */
uint64_t evaluator_work(const Evaluator *evaluator);

/* Those of them that depended on a state. */
uint64_t evaluator_effort(const Evaluator *evaluator);

/* Refuses to derive more rows of `true` and `legal` together, so that grounding fails early. */
void evaluator_limit_inputs(Evaluator *evaluator, size_t rows);

/* The evaluator's own terms: the program's, under the same numbers, and those derived since. */
Terms *evaluator_terms(Evaluator *evaluator);

size_t evaluator_bytes(const Evaluator *evaluator);

/* Replaces `true`. `facts` must not point into a table. */
void evaluator_set_state(Evaluator *evaluator, TermSpan facts, Error *error);

/* Replaces `does`, with a move for each role. */
void evaluator_set_moves(Evaluator *evaluator, const Term *moves, Error *error);

/* The relation's facts, until the next change. Never NULL, but incomplete after an error. */
const Table *evaluator_facts(Evaluator *evaluator, uint32_t relation, Error *error);

/* Calls `visit` for every way of satisfying the rule's body, whose relations must be static. The
 * plan then holds the variables, the head's arguments, and the row that each step matched. */
void evaluator_enumerate(Evaluator *evaluator, const Rule *rule,
                         void (*visit)(void *context, const Plan *plan), void *context,
                         Error *error);

void evaluator_free(Evaluator *evaluator);

#endif
