/* Derives only those rows of a very large relation that have given values in some columns, and
 * remembers them until the state or the moves change. A recursive relation can be narrowed by the
 * columns that its recursion passes on unchanged. */
#include <string.h>

#include "gdl/evaluation.h"
#include "gdl/strata.h"

/* A relation that is expected to have more rows is derived on demand. */
enum { MOST_WHOLE_STATIC_ROWS = 2000000, MOST_WHOLE_CHANGING_ROWS = 2000 };

struct Demand {
    Plans plans;
    Table *asked, *answers;
    Index index;     /* over the answers; its `heads` are per row of `asked` */
    Numbers columns; /* those of the index that narrow the derivation */
    Numbers places;  /* their positions among the index's */
    Term *key;
};

/* Static recursion stays whole: it is derived once, and its size is hard to foresee. */
void demand_consider(Evaluator *evaluator, uint32_t number, Plans plans) {
    const Relation *relation = &evaluator->program->relations.items[number];
    Table *table = evaluator->tables[number];
    bool is_static = relation->level == LEVEL_STATIC;
    bool is_possible = !relation->facts.count && !relation->is_kept_whole;
    for (size_t i = 0; i < plans.count; i++) {
        const Rule *rule = plans.items[i].rule;
        table->expected_rows += plans.items[i].expected_rows;
        for (const Literal *read = rule->body; read < rule->body + rule->body_count; read++) {
            if (literal_is_recursive(evaluator->program, rule, read)) {
                is_possible = is_possible && !is_static && read->kind == LITERAL_HOLDS;
            }
        }
    }
    table->is_on_demand =
        is_possible &&
        table->expected_rows > (is_static ? MOST_WHOLE_STATIC_ROWS : MOST_WHOLE_CHANGING_ROWS);
}

static bool is_passed_on(const Program *program, Numbers rules, uint32_t column) {
    const Terms *terms = &program->terms;
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = &program->rules.items[rules.items[i]];
        for (const Literal *read = rule->body; read < rule->body + rule->body_count; read++) {
            if (literal_is_recursive(program, rule, read) &&
                term_argument(terms, read->term, column) !=
                    term_argument(terms, rule->head, column)) {
                return false;
            }
        }
    }
    return true;
}

/* NULL if none of the index's columns narrows anything, or on an error. */
static Demand *demand_new(Evaluator *evaluator, const Index *index, Error *error) {
    const Program *program = evaluator->program;
    TableStore *store = &evaluator->store;
    uint32_t relation = index->table->relation;
    Numbers rules = program->relations.items[relation].rules;
    Demand made = {0};
    for (uint32_t i = 0; i < index->column_count; i++) {
        if (is_passed_on(program, rules, index->columns[i])) {
            ARENA_PUSH(&store->arena, &made.columns, error, index->columns[i]);
            ARENA_PUSH(&store->arena, &made.places, error, i);
        }
    }
    if (!made.columns.count) {
        return NULL;
    }
    made.asked = table_new(store, relation, (uint32_t)made.columns.count, error);
    made.answers = table_new(store, relation, index->table->width, error);
    made.key = arena_new(&store->arena, made.columns.count, sizeof(Term), error);
    made.index = (Index){
        .table = made.answers, .columns = index->columns, .column_count = index->column_count};
    Demand *demand = arena_copy(&store->arena, &made, 1, sizeof made, error);
    if (!demand || !ARENA_PUSH(&store->arena, &evaluator->demands, error, demand)) {
        return NULL;
    }
    for (size_t i = 0; i < rules.count; i++) {
        PlanRequest request = {.given = made.columns, .stand_in = made.answers};
        add_plans(evaluator, &program->rules.items[rules.items[i]], request, &demand->plans, error);
    }
    return demand;
}

void demand_attach(Evaluator *evaluator, Step *step, Error *error) {
    Index *index = step->index;
    if (!index->demand) {
        index->demand = demand_new(evaluator, index, error);
    }
    if (index->demand) {
        step->demand = index->demand;
        step->index = &index->demand->index;
    }
}

/* Binds the pattern's variables that are NO_TERM so far. */
static bool unify(const Terms *terms, Term pattern, Term ground, Term *values) {
    if (term_is_variable(pattern)) {
        Term *value = &values[term_variable_number(pattern)];
        *value = *value == NO_TERM ? ground : *value;
        return *value == ground;
    }
    bool matches = term_functor(terms, pattern) == term_functor(terms, ground);
    for (size_t i = 0; matches && i < term_arity(terms, pattern); i++) {
        matches =
            unify(terms, term_argument(terms, pattern, i), term_argument(terms, ground, i), values);
    }
    return matches;
}

/* The answers to earlier questions have other keys, so a seeded plan skips them. */
static void start_plan(const Terms *terms, const Demand *demand, Plan *plan, Error *error) {
    memset(plan->values, 0xFF, plan->rule->variable_count * sizeof(Term));
    plan->is_idle = false;
    for (size_t i = 0; !plan->is_idle && i < demand->columns.count; i++) {
        Term argument = term_argument(terms, plan->rule->head, demand->columns.items[i]);
        plan->is_idle = !unify(terms, argument, demand->key[i], plan->values);
    }
    if (plan->is_seeded) {
        table_catch_up(plan->steps[0].index->table, error);
        plan->rows_seen = plan->steps[0].index->table->count;
    }
}

static void answer(Evaluator *evaluator, Demand *demand, Error *error) {
    for (size_t i = 0; i < demand->plans.count; i++) {
        start_plan(&evaluator->store.terms, demand, &demand->plans.items[i], error);
    }
    run_plans(evaluator, demand->plans, error);
    Index *index = &demand->index;
    uint32_t newest = NO_ROW;
    while (index->earlier.count < demand->answers->count &&
           VECTOR_PUSH(&index->earlier, error, newest)) {
        newest = (uint32_t)index->earlier.count - 1;
    }
    VECTOR_PUSH(&index->heads, error, newest);
    table_add(demand->asked, demand->key, error);
}

uint32_t demand_ask(Evaluator *evaluator, const Step *step, const Term *values, Error *error) {
    Demand *demand = step->demand;
    for (size_t i = 0; i < demand->places.count; i++) {
        demand->key[i] = value_of(values, step->keys[demand->places.items[i]]);
    }
    evaluator->work += row_work(demand->asked);
    uint32_t question = table_find(demand->asked, demand->key);
    if (question == NO_ROW) {
        question = demand->asked->count;
        answer(evaluator, demand, error);
    }
    return failed(error) ? NO_ROW : demand->index.heads.items[question];
}

void demands_forget(Evaluator *evaluator) {
    for (size_t i = 0; i < evaluator->demands.count; i++) {
        Demand *demand = evaluator->demands.items[i];
        if (demand->asked->count) {
            table_clear(demand->asked);
            table_clear(demand->answers);
            demand->index.heads.count = demand->index.earlier.count = 0;
        }
    }
}

void demands_free(Evaluator *evaluator) {
    for (size_t i = 0; i < evaluator->demands.count; i++) {
        Demand *demand = evaluator->demands.items[i];
        table_free(demand->asked);
        table_free(demand->answers);
        VECTOR_FREE(&demand->index.heads);
        VECTOR_FREE(&demand->index.earlier);
    }
}
