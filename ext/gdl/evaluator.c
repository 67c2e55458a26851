#include "gdl/evaluator.h"

#include "gdl/evaluation.h"
#include "gdl/limits.h"
#include "gdl/strata.h"

Evaluator *evaluator_new(const Program *program, const Terms *terms, Error *error) {
    Evaluator *evaluator = memory_new(1, sizeof *evaluator, error);
    if (!evaluator) {
        return NULL;
    }
    TableStore *store = &evaluator->store;
    evaluator->program = program;
    store->terms = terms_copy(terms, error);
    evaluator->tables = arena_new(&store->arena, program->relations.count, sizeof(Table *), error);
    evaluator->groups = arena_new(&store->arena, program->groups.count, sizeof(GroupState), error);
    for (uint32_t i = 0; i < program->relations.count && !failed(error); i++) {
        evaluator->tables[i] = table_new(store, i, program->relations.items[i].arity, error);
    }
    if (failed(error)) {
        evaluator_free(evaluator);
        return NULL;
    }
    evaluator_allow(evaluator, GDL_MOST_INFERENCES);
    return evaluator;
}

void evaluator_watch(Evaluator *evaluator, const Monitor *monitor) {
    evaluator->monitor = monitor;
}

void evaluator_allow(Evaluator *evaluator, uint64_t inferences) {
    evaluator->allowance = inferences;
    evaluator->work_limit = evaluator->work + inferences;
}

uint64_t evaluator_work(const Evaluator *evaluator) {
    return evaluator->work;
}

uint64_t evaluator_effort(const Evaluator *evaluator) {
    return evaluator->work - evaluator->static_work;
}

void evaluator_limit_inputs(Evaluator *evaluator, size_t rows) {
    evaluator->most_inputs = rows;
}

Terms *evaluator_terms(Evaluator *evaluator) {
    return &evaluator->store.terms;
}

size_t evaluator_bytes(const Evaluator *evaluator) {
    const TableStore *store = &evaluator->store;
    return store->bytes + store->arena.total_bytes + terms_bytes(&store->terms);
}

static void prepare(Evaluator *evaluator, uint32_t relation, Error *error);

/* The planner measures the static relations that a rule reads, so they are derived first. */
static Plan plan_for(Evaluator *evaluator, const Rule *rule, PlanRequest request, Error *error) {
    request.program = evaluator->program;
    request.tables = evaluator->tables;
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        if (literal_is_sentence(literal) &&
            (request.trusts_sizes || !literal_is_recursive(request.program, rule, literal))) {
            prepare(evaluator, literal->relation, error);
            if (program_is_static(request.program, literal->relation) &&
                !evaluator->tables[literal->relation]->is_on_demand) {
                derive_relation(evaluator, literal->relation, error);
            }
        }
    }
    evaluator->work += (uint64_t)rule->body_count * rule->body_count;
    if (evaluator->work >= evaluator->next_check) {
        check_limits(evaluator, rule, error);
    }
    Plan plan = plan_rule(rule, request, error);
    for (size_t i = 0; i < plan.step_count && !failed(error); i++) {
        Step *step = &plan.steps[i];
        if (step->index && step->index->table->is_on_demand) {
            demand_attach(evaluator, step, error);
        }
    }
    return plan;
}

void add_plans(Evaluator *evaluator, const Rule *rule, PlanRequest request, Plans *plans,
               Error *error) {
    Arena *arena = &evaluator->store.arena;
    size_t before = plans->count;
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        if (literal->kind == LITERAL_HOLDS && !failed(error) &&
            literal_is_recursive(evaluator->program, rule, literal)) {
            request.seed = literal;
            Plan plan = plan_for(evaluator, rule, request, error);
            ARENA_PUSH(arena, plans, error, plan);
        }
    }
    if (plans->count == before && !failed(error)) {
        Plan plan = plan_for(evaluator, rule, request, error);
        ARENA_PUSH(arena, plans, error, plan);
    }
}

/* Plans the rules of the relation's group, once. */
static void prepare(Evaluator *evaluator, uint32_t relation, Error *error) {
    uint32_t number = evaluator->program->relations.items[relation].group;
    const Group *group = &evaluator->program->groups.items[number];
    if (evaluator->groups[number].strata) {
        return;
    }
    Plans *strata = arena_new(&evaluator->store.arena, group->strata.count, sizeof *strata, error);
    evaluator->groups[number].strata = strata;
    for (size_t i = 0; strata && i < group->strata.count; i++) {
        Numbers rules = group->strata.items[i];
        for (size_t j = 0; j < rules.count; j++) {
            add_plans(evaluator, &evaluator->program->rules.items[rules.items[j]], (PlanRequest){0},
                      &strata[i], error);
        }
    }
    if (strata && group->strata.count == 1 && group->relations.count == 1 && !failed(error)) {
        demand_consider(evaluator, relation, strata[0]);
    }
}

static void add_stated_facts(Evaluator *evaluator, uint32_t relation, Error *error) {
    const Terms *terms = &evaluator->program->terms;
    TermList facts = evaluator->program->relations.items[relation].facts;
    for (size_t i = 0; i < facts.count; i++) {
        uint32_t first = terms->nodes.items[facts.items[i]].first_argument;
        table_add(evaluator->tables[relation], terms->arguments.items + first, error);
    }
}

void derive_relation(Evaluator *evaluator, uint32_t relation, Error *error) {
    const Relation *wanted = &evaluator->program->relations.items[relation];
    const Group *group = &evaluator->program->groups.items[wanted->group];
    GroupState *state = &evaluator->groups[wanted->group];
    if (state->is_derived || failed(error)) {
        return;
    }
    state->is_derived = true;
    uint64_t effort = evaluator_effort(evaluator);
    VECTOR_PUSH(&evaluator->derived[wanted->level], error, wanted->group);
    prepare(evaluator, relation, error);
    for (size_t i = 0; i < group->relations.count; i++) {
        add_stated_facts(evaluator, group->relations.items[i], error);
    }
    for (size_t i = 0; i < group->strata.count && !failed(error); i++) {
        for (size_t j = 0; j < state->strata[i].count; j++) {
            state->strata[i].items[j].rows_seen = 0;
        }
        run_plans(evaluator, state->strata[i], error);
    }
    for (size_t i = 0; i < group->relations.count; i++) {
        table_distrust_indexes(evaluator->tables[group->relations.items[i]]);
    }
    if (wanted->level == LEVEL_STATIC) {
        evaluator->static_work += evaluator_effort(evaluator) - effort;
    }
}

static void forget(Evaluator *evaluator, Level level) {
    Numbers *derived = &evaluator->derived[level];
    for (size_t i = 0; i < derived->count; i++) {
        Numbers relations = evaluator->program->groups.items[derived->items[i]].relations;
        evaluator->groups[derived->items[i]].is_derived = false;
        for (size_t j = 0; j < relations.count; j++) {
            table_clear(evaluator->tables[relations.items[j]]);
        }
    }
    derived->count = 0;
}

void evaluator_set_state(Evaluator *evaluator, TermSpan facts, Error *error) {
    forget(evaluator, LEVEL_MOVES);
    demands_forget(evaluator);
    forget(evaluator, LEVEL_STATE);
    evaluator_allow(evaluator, GDL_MOST_INFERENCES);
    derive_relation(evaluator, KEYWORD_TRUE, error);
    for (size_t i = 0; i < facts.count && !failed(error); i++) {
        table_add(evaluator->tables[KEYWORD_TRUE], &facts.items[i], error);
    }
}

void evaluator_set_moves(Evaluator *evaluator, const Term *moves, Error *error) {
    TermList roles = evaluator->program->roles;
    forget(evaluator, LEVEL_MOVES);
    demands_forget(evaluator);
    evaluator_allow(evaluator, GDL_MOST_INFERENCES);
    derive_relation(evaluator, KEYWORD_DOES, error);
    for (size_t i = 0; i < roles.count && !failed(error); i++) {
        table_add(evaluator->tables[KEYWORD_DOES], (Term[]){roles.items[i], moves[i]}, error);
    }
}

const Table *evaluator_facts(Evaluator *evaluator, uint32_t relation, Error *error) {
    derive_relation(evaluator, relation, error);
    return evaluator->tables[relation];
}

void evaluator_enumerate(Evaluator *evaluator, const Rule *rule,
                         void (*visit)(void *context, const Plan *plan), void *context,
                         Error *error) {
    Plan plan = plan_for(evaluator, rule, (PlanRequest){.trusts_sizes = true}, error);
    visit_solutions(evaluator, &plan, (Visitor){visit, context}, error);
}

void evaluator_free(Evaluator *evaluator) {
    if (!evaluator) {
        return;
    }
    for (size_t i = 0; evaluator->tables && i < evaluator->program->relations.count; i++) {
        if (evaluator->tables[i]) {
            table_free(evaluator->tables[i]);
        }
    }
    demands_free(evaluator);
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        VECTOR_FREE(&evaluator->derived[level]);
    }
    terms_free(&evaluator->store.terms);
    arena_free(&evaluator->store.arena);
    free(evaluator);
}
