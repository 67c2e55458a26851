/* Runs plans: the evaluator's inner loops. */
#include "gdl/evaluation.h"
#include "gdl/limits.h"
#include "gdl/strata.h"

enum { INFERENCES_PER_CHECK = 1 << 16, ROWS_INDEXED_PER_INFERENCE = 2 };

void check_limits(Evaluator *evaluator, const Rule *rule, Error *error) {
    evaluator->next_check = evaluator->work + INFERENCES_PER_CHECK;
    if (evaluator->work > evaluator->work_limit) {
        error_set(error, "line %u: deriving %s passes the limit of %llu inferences", rule->line,
                  program_relation_name(evaluator->program, rule->relation),
                  (unsigned long long)evaluator->allowance);
    }
    if (evaluator->store.arena.total_bytes > GDL_MOST_TABLE_BYTES) {
        error_set(error, "line %u: the plans for the rules pass the limit of %d MiB", rule->line,
                  GDL_MOST_TABLE_BYTES >> 20U);
    }
    size_t inputs =
        (size_t)evaluator->tables[KEYWORD_TRUE]->count + evaluator->tables[KEYWORD_LEGAL]->count;
    if (evaluator->most_inputs && inputs > evaluator->most_inputs) {
        error_set(error, "it passes the limit of %zu facts and moves", evaluator->most_inputs);
    }
    monitor_continue(evaluator->monitor, error);
}

static bool are_equal(const Terms *terms, const Term *values, Term a, Term b) {
    a = value_of(values, a);
    b = value_of(values, b);
    if (a == b || (term_is_ground(terms, a) && term_is_ground(terms, b))) {
        return a == b;
    }
    bool equal = term_functor(terms, a) == term_functor(terms, b);
    for (size_t i = 0; equal && i < term_arity(terms, a); i++) {
        equal = are_equal(terms, values, term_argument(terms, a, i), term_argument(terms, b, i));
    }
    return equal;
}

/* Whether the row has the step's keys; if so, binds the step's variables. */
static inline bool match_row(Step *step, uint32_t row, Term *values) {
    const Index *index = step->index;
    const Term *cells = table_row(index->table, row);
    for (size_t i = 0; i < index->column_count; i++) {
        if (cells[index->columns[i]] != value_of(values, step->keys[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < step->binding_count; i++) {
        Binding binding = step->bindings[i];
        if (binding.is_repeat && values[binding.variable] != cells[binding.column]) {
            return false;
        }
        values[binding.variable] = cells[binding.column];
    }
    step->row = row;
    return true;
}

static inline bool next_match(Evaluator *evaluator, Step *step, Term *values) {
    while (step->next_row != NO_ROW) {
        uint32_t row = step->next_row;
        step->next_row = step->index->earlier.items[row];
        if (match_row(step, row, values)) {
            return true;
        }
        evaluator->work++;
    }
    return false;
}

static inline uint32_t look_up(Evaluator *evaluator, const Step *step, const Term *values,
                               Error *error) {
    Index *index = step->index;
    if (!index->is_ready) {
        derive_relation(evaluator, step->literal->relation, error);
        evaluator->work +=
            evaluator->tables[step->literal->relation]->count / ROWS_INDEXED_PER_INFERENCE;
        index_catch_up(index, error);
        if (failed(error)) {
            return NO_ROW;
        }
        index->is_ready = true;
    }
    uint32_t hash = 0;
    for (size_t i = 0; i < index->column_count; i++) {
        hash = term_hash_step(hash, value_of(values, step->keys[i]));
    }
    return index->heads.items[hash & index->mask];
}

static inline bool first_match(Evaluator *evaluator, Step *step, Term *values, Error *error) {
    const Literal *literal = step->literal;
    if (!step->index) {
        step->next_row = NO_ROW;
        return are_equal(&evaluator->store.terms, values, literal->term, literal->other) ==
               (literal->kind == LITERAL_SAME);
    }
    step->next_row = step->demand ? demand_ask(evaluator, step, values, error)
                                  : look_up(evaluator, step, values, error);
    bool found = next_match(evaluator, step, values);
    if (!step->binding_count) {
        step->next_row = NO_ROW;
    }
    return found == (literal->kind == LITERAL_HOLDS);
}

static void conclude(Evaluator *evaluator, Plan *plan, Visitor visitor, Error *error) {
    Terms *terms = &evaluator->store.terms;
    Table *table = plan->target;
    evaluator->work += row_work(table);
    for (size_t i = 0; i < table->width; i++) {
        Term argument = term_argument(terms, plan->rule->head, i);
        plan->head[i] = term_is_variable(argument)
                            ? value_of(plan->values, argument)
                            : terms_substitute(terms, argument, plan->values, error);
    }
    if (failed(error)) {
        return;
    }
    if (visitor.visit) {
        visitor.visit(visitor.context, plan);
    } else {
        table_add(table, plan->head, error);
    }
}

/* Runs the steps from `first` on. Once the head is decided, one solution is enough to add it. */
static void join(Evaluator *evaluator, Plan *plan, uint32_t first, Visitor visitor, Error *error) {
    uint32_t resumed = visitor.visit ? plan->step_count : plan->deciding_steps;
    uint32_t matched = first;
    bool is_advancing = true;
    while (!failed(error)) {
        if (++evaluator->work >= evaluator->next_check) {
            check_limits(evaluator, plan->rule, error);
        }
        if (!is_advancing) {
            if (matched <= first) {
                return;
            }
            is_advancing = next_match(evaluator, &plan->steps[matched - 1], plan->values);
            matched -= !is_advancing;
        } else if (matched < plan->step_count) {
            is_advancing = first_match(evaluator, &plan->steps[matched], plan->values, error);
            matched += is_advancing;
        } else {
            conclude(evaluator, plan, visitor, error);
            matched = resumed;
            is_advancing = false;
        }
    }
}

/* The indexes of a group that is still growing are brought up to date only between runs, since
 * that can reorder the chains that a run follows. Adding a row does so too, but only in the index
 * on every column, where a step never looks for a second match. */
static void refresh_recursive_steps(Evaluator *evaluator, Plan *plan, Error *error) {
    for (uint32_t i = plan->is_seeded; i < plan->step_count; i++) {
        Step *step = &plan->steps[i];
        if (literal_is_recursive(evaluator->program, plan->rule, step->literal)) {
            index_catch_up(step->index, error);
            step->index->is_ready = true;
        }
    }
}

/* Returns whether there were new rows to start from. */
static bool run_seeded(Evaluator *evaluator, Plan *plan, Error *error) {
    Table *table = plan->steps[0].index->table;
    table_catch_up(table, error);
    uint32_t end = table->count;
    if (plan->rows_seen == end) {
        return false;
    }
    refresh_recursive_steps(evaluator, plan, error);
    for (; plan->rows_seen < end && !failed(error); plan->rows_seen++) {
        if (match_row(&plan->steps[0], plan->rows_seen, plan->values)) {
            join(evaluator, plan, 1, (Visitor){0}, error);
        }
    }
    return true;
}

void run_plans(Evaluator *evaluator, Plans plans, Error *error) {
    bool has_news = false;
    for (size_t i = 0; i < plans.count; i++) {
        Plan *plan = &plans.items[i];
        has_news = has_news || plan->is_seeded;
        if (!plan->is_seeded && !plan->is_idle) {
            refresh_recursive_steps(evaluator, plan, error);
            join(evaluator, plan, 0, (Visitor){0}, error);
        }
    }
    while (has_news && !failed(error)) {
        has_news = false;
        evaluator->work += plans.count;
        for (size_t i = 0; i < plans.count; i++) {
            Plan *plan = &plans.items[i];
            has_news |= plan->is_seeded && !plan->is_idle && run_seeded(evaluator, plan, error);
        }
    }
}

void visit_solutions(Evaluator *evaluator, Plan *plan, Visitor visitor, Error *error) {
    join(evaluator, plan, 0, visitor, error);
}
