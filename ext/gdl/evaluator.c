#include "gdl/evaluator.h"

#include <string.h>

#include "gdl/limits.h"
#include "gdl/strata.h"

enum {
    INFERENCES_PER_CHECK = 1 << 16,
    ROWS_INDEXED_PER_INFERENCE = 2,
    /* A relation that is expected to have more rows is derived on demand. */
    MOST_WHOLE_STATIC_ROWS = 2000000,
    MOST_WHOLE_CHANGING_ROWS = 2000,
};

typedef VECTOR(Plan) Plans;

typedef struct {
    Plans *strata; /* NULL until the group is planned */
    bool is_derived;
} GroupState;

/* The rows of a relation that have given values in some columns, derived top-down when asked for,
 * and remembered until the state or the moves change. */
typedef struct Demand {
    Plans plans;
    Table *asked, *answers;
    Index index; /* over the answers; its `heads` are per row of `asked` */
    Term *key;
} Demand;

struct Evaluator {
    const Program *program;
    TableStore store;
    Table **tables;               /* per relation */
    GroupState *groups;           /* per group */
    Numbers derived[LEVEL_COUNT]; /* the groups to forget when a level changes */
    VECTOR(Demand *) demands;
    const Monitor *monitor;
    uint64_t work, next_check, work_limit, allowance;
};

/* What to do with each solution of a plan; without `visit`, its head is added to `table`, or else
 * to its relation's. */
typedef struct {
    void (*visit)(void *context, const Plan *plan);
    void *context;
    Table *table;
} Visitor;

static void derive(Evaluator *evaluator, uint32_t relation, Error *error);
static uint32_t ask(Evaluator *evaluator, const Step *step, const Term *values, Error *error);
static void prepare(Evaluator *evaluator, uint32_t relation, Error *error);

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

Terms *evaluator_terms(Evaluator *evaluator) {
    return &evaluator->store.terms;
}

size_t evaluator_bytes(const Evaluator *evaluator) {
    const TableStore *store = &evaluator->store;
    return store->bytes + store->arena.total_bytes + terms_bytes(&store->terms);
}

static void check_limits(Evaluator *evaluator, const Rule *rule, Error *error) {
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
    monitor_continue(evaluator->monitor, error);
}

static inline Term value_of(const Term *values, Term term) {
    return term_is_variable(term) ? values[term_variable_number(term)] : term;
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

static inline bool next_match(Step *step, Term *values) {
    while (step->next_row != NO_ROW) {
        uint32_t row = step->next_row;
        step->next_row = step->index->earlier.items[row];
        if (match_row(step, row, values)) {
            return true;
        }
    }
    return false;
}

static inline uint32_t look_up(Evaluator *evaluator, const Step *step, const Term *values,
                               Error *error) {
    Index *index = step->index;
    if (!index->is_ready) {
        derive(evaluator, step->literal->relation, error);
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
    step->next_row = step->demand ? ask(evaluator, step, values, error)
                                  : look_up(evaluator, step, values, error);
    bool found = next_match(step, values);
    if (!step->binding_count) {
        step->next_row = NO_ROW;
    }
    return found == (literal->kind == LITERAL_HOLDS);
}

static void conclude(Evaluator *evaluator, Plan *plan, Visitor visitor, Error *error) {
    Terms *terms = &evaluator->store.terms;
    Table *table = visitor.table ? visitor.table : evaluator->tables[plan->rule->relation];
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
            is_advancing = next_match(&plan->steps[matched - 1], plan->values);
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

static void answer(Evaluator *evaluator, Demand *demand, Error *error) {
    const Terms *terms = &evaluator->store.terms;
    Index *index = &demand->index;
    for (size_t i = 0; i < demand->plans.count; i++) {
        Plan *plan = &demand->plans.items[i];
        memset(plan->values, 0xFF, plan->rule->variable_count * sizeof(Term));
        bool matches = true;
        for (size_t k = 0; matches && k < index->column_count; k++) {
            matches = unify(terms, term_argument(terms, plan->rule->head, index->columns[k]),
                            demand->key[k], plan->values);
        }
        if (matches) {
            join(evaluator, plan, 0, (Visitor){.table = demand->answers}, error);
        }
    }
    uint32_t newest = NO_ROW;
    while (index->earlier.count < demand->answers->count &&
           VECTOR_PUSH(&index->earlier, error, newest)) {
        newest = (uint32_t)index->earlier.count - 1;
    }
    VECTOR_PUSH(&index->heads, error, newest);
    table_add(demand->asked, demand->key, error);
}

/* The first of the chain of rows that have the step's keys. */
static uint32_t ask(Evaluator *evaluator, const Step *step, const Term *values, Error *error) {
    Demand *demand = step->demand;
    for (size_t i = 0; i < demand->index.column_count; i++) {
        demand->key[i] = value_of(values, step->keys[i]);
    }
    uint32_t question = table_find(demand->asked, demand->key);
    if (question == NO_ROW) {
        question = demand->asked->count;
        answer(evaluator, demand, error);
    }
    return failed(error) ? NO_ROW : demand->index.heads.items[question];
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

static void run_stratum(Evaluator *evaluator, Plans plans, Error *error) {
    bool has_news = false;
    for (size_t i = 0; i < plans.count; i++) {
        Plan *plan = &plans.items[i];
        plan->rows_seen = 0;
        has_news = has_news || plan->is_seeded;
        if (!plan->is_seeded) {
            refresh_recursive_steps(evaluator, plan, error);
            join(evaluator, plan, 0, (Visitor){0}, error);
        }
    }
    while (has_news && !failed(error)) {
        has_news = false;
        evaluator->work += plans.count;
        for (size_t i = 0; i < plans.count; i++) {
            has_news |= plans.items[i].is_seeded && run_seeded(evaluator, &plans.items[i], error);
        }
    }
}

static Plan plan_for(Evaluator *evaluator, const Rule *rule, PlanRequest request, Error *error);

static Demand *demand_for(Evaluator *evaluator, Index *index, Error *error) {
    TableStore *store = &evaluator->store;
    if (index->demand) {
        return index->demand;
    }
    uint32_t relation = index->table->relation;
    Demand made = {.asked = table_new(store, relation, index->column_count, error),
                   .answers = table_new(store, relation, index->table->width, error),
                   .key = arena_new(&store->arena, index->column_count, sizeof(Term), error)};
    made.index = (Index){
        .table = made.answers, .columns = index->columns, .column_count = index->column_count};
    Numbers rules = evaluator->program->relations.items[relation].rules;
    for (size_t i = 0; i < rules.count && !failed(error); i++) {
        Plan plan = plan_for(evaluator, &evaluator->program->rules.items[rules.items[i]],
                             (PlanRequest){.given = index}, error);
        ARENA_PUSH(&store->arena, &made.plans, error, plan);
    }
    index->demand = arena_copy(&store->arena, &made, 1, sizeof made, error);
    return index->demand && ARENA_PUSH(&store->arena, &evaluator->demands, error, index->demand)
               ? index->demand
               : NULL;
}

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
                derive(evaluator, literal->relation, error);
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
        if (step->index && step->index->table->is_on_demand && step->index->column_count) {
            step->demand = demand_for(evaluator, step->index, error);
            step->index = step->demand ? &step->demand->index : NULL;
        }
    }
    return plan;
}

/* A recursive rule gets a plan for each literal through which news can arrive. */
static void add_plans(Evaluator *evaluator, const Rule *rule, Plans *plans, Error *error) {
    Arena *arena = &evaluator->store.arena;
    size_t before = plans->count;
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        if (literal->kind == LITERAL_HOLDS && !failed(error) &&
            literal_is_recursive(evaluator->program, rule, literal)) {
            Plan plan = plan_for(evaluator, rule, (PlanRequest){.seed = literal}, error);
            ARENA_PUSH(arena, plans, error, plan);
        }
    }
    if (plans->count == before && !failed(error)) {
        Plan plan = plan_for(evaluator, rule, (PlanRequest){0}, error);
        ARENA_PUSH(arena, plans, error, plan);
    }
}

/* Only a relation that has rules alone, and none of them recursive, can be derived on demand. */
static void consider_demand(Evaluator *evaluator, uint32_t number, Plans plans) {
    const Relation *relation = &evaluator->program->relations.items[number];
    Table *table = evaluator->tables[number];
    bool is_possible = !relation->facts.count && !relation->is_kept_whole;
    for (size_t i = 0; i < plans.count; i++) {
        const Rule *rule = plans.items[i].rule;
        table->expected_rows += plans.items[i].expected_rows;
        for (size_t k = 0; k < rule->body_count; k++) {
            is_possible =
                is_possible && !literal_is_recursive(evaluator->program, rule, &rule->body[k]);
        }
    }
    table->is_on_demand = is_possible && table->expected_rows > (relation->level == LEVEL_STATIC
                                                                     ? MOST_WHOLE_STATIC_ROWS
                                                                     : MOST_WHOLE_CHANGING_ROWS);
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
            add_plans(evaluator, &evaluator->program->rules.items[rules.items[j]], &strata[i],
                      error);
        }
    }
    if (strata && group->strata.count == 1 && !failed(error)) {
        consider_demand(evaluator, relation, strata[0]);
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

static void derive(Evaluator *evaluator, uint32_t relation, Error *error) {
    const Relation *wanted = &evaluator->program->relations.items[relation];
    const Group *group = &evaluator->program->groups.items[wanted->group];
    GroupState *state = &evaluator->groups[wanted->group];
    if (state->is_derived || failed(error)) {
        return;
    }
    state->is_derived = true;
    VECTOR_PUSH(&evaluator->derived[wanted->level], error, wanted->group);
    prepare(evaluator, relation, error);
    for (size_t i = 0; i < group->relations.count; i++) {
        add_stated_facts(evaluator, group->relations.items[i], error);
    }
    for (size_t i = 0; i < group->strata.count && !failed(error); i++) {
        run_stratum(evaluator, state->strata[i], error);
    }
    for (size_t i = 0; i < group->relations.count; i++) {
        table_distrust_indexes(evaluator->tables[group->relations.items[i]]);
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
    for (size_t i = 0; level == LEVEL_MOVES && i < evaluator->demands.count; i++) {
        Demand *demand = evaluator->demands.items[i];
        table_clear(demand->asked);
        table_clear(demand->answers);
        demand->index.heads.count = demand->index.earlier.count = 0;
    }
}

void evaluator_set_state(Evaluator *evaluator, TermSpan facts, Error *error) {
    forget(evaluator, LEVEL_MOVES);
    forget(evaluator, LEVEL_STATE);
    evaluator_allow(evaluator, GDL_MOST_INFERENCES);
    derive(evaluator, KEYWORD_TRUE, error);
    for (size_t i = 0; i < facts.count && !failed(error); i++) {
        table_add(evaluator->tables[KEYWORD_TRUE], &facts.items[i], error);
    }
}

void evaluator_set_moves(Evaluator *evaluator, const Term *moves, Error *error) {
    TermList roles = evaluator->program->roles;
    forget(evaluator, LEVEL_MOVES);
    evaluator_allow(evaluator, GDL_MOST_INFERENCES);
    derive(evaluator, KEYWORD_DOES, error);
    for (size_t i = 0; i < roles.count && !failed(error); i++) {
        table_add(evaluator->tables[KEYWORD_DOES], (Term[]){roles.items[i], moves[i]}, error);
    }
}

const Table *evaluator_facts(Evaluator *evaluator, uint32_t relation, Error *error) {
    derive(evaluator, relation, error);
    return evaluator->tables[relation];
}

void evaluator_enumerate(Evaluator *evaluator, const Rule *rule,
                         void (*visit)(void *context, const Plan *plan), void *context,
                         Error *error) {
    Plan plan = plan_for(evaluator, rule, (PlanRequest){.trusts_sizes = true}, error);
    join(evaluator, &plan, 0, (Visitor){visit, context, NULL}, error);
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
    for (size_t i = 0; i < evaluator->demands.count; i++) {
        Demand *demand = evaluator->demands.items[i];
        table_free(demand->asked);
        table_free(demand->answers);
        VECTOR_FREE(&demand->index.heads);
        VECTOR_FREE(&demand->index.earlier);
    }
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        VECTOR_FREE(&evaluator->derived[level]);
    }
    terms_free(&evaluator->store.terms);
    arena_free(&evaluator->store.arena);
    free(evaluator);
}
