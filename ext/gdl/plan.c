/* Greedy: next comes the literal that is expected to match the fewest rows. Only static tables are
 * measured, so a plan, and with it the order of results, never depends on earlier questions. */
#include "gdl/plan.h"

#include <math.h>

#include "gdl/limits.h"
#include "gdl/strata.h"

/* The values that a variable is assumed to take in a table that cannot be measured. */
#define GUESSED_VALUES 3.0
/* Counts against a literal that shares no variable with those before it. */
#define CROSS_PRODUCT_PENALTY 4.0
#define NOT_YET 1e300
#define COUNTLESS 1e30

typedef struct {
    const Literal *literal;
    Table *table;
    TermList leaves;
    bool is_measured, is_placed;
} Candidate;

typedef struct {
    const Rule *rule;
    PlanRequest request;
    TableStore *store;
    Arena scratch;
    bool bound[GDL_MOST_VARIABLES];
    Error *error;
} Planner;

static void collect_leaves(Planner *planner, Term term, TermList *leaves) {
    const Terms *terms = &planner->store->terms;
    for (size_t i = 0; i < term_arity(terms, term); i++) {
        Term part = term_argument(terms, term, i);
        if (term_arity(terms, part)) {
            collect_leaves(planner, part, leaves);
        } else {
            ARENA_PUSH(&planner->scratch, leaves, planner->error, part);
        }
    }
}

static void measure(Table *table, Error *error) {
    table_catch_up(table, error);
    if (table->distinct_values && table->count <= table->counted_rows * 2) {
        return;
    }
    table->distinct_values = arena_new(&table->store->arena, table->width, sizeof(uint32_t), error);
    table->counted_rows = table->count;
    Map seen = {0};
    for (uint32_t column = 0; column < table->width && !failed(error); column++) {
        map_clear(&seen);
        for (uint32_t row = 0; row < table->count; row++) {
            map_put(&seen, table_row(table, row)[column], error);
        }
        table->distinct_values[column] = seen.count ? (uint32_t)seen.count : 1;
    }
    map_free(&seen);
}

static Table *table_of(const Rule *rule, PlanRequest request, uint32_t relation) {
    return request.stand_in && relation == rule->relation ? request.stand_in
                                                          : request.tables[relation];
}

static Candidate candidate_for(Planner *planner, const Literal *literal) {
    Candidate candidate = {.literal = literal};
    const Program *program = planner->request.program;
    if (!literal_is_sentence(literal)) {
        return candidate;
    }
    candidate.table = table_view(table_of(planner->rule, planner->request, literal->relation),
                                 literal->term, planner->error);
    collect_leaves(planner, literal->term, &candidate.leaves);
    candidate.is_measured =
        program_is_static(program, literal->relation) &&
        !planner->request.tables[literal->relation]->is_on_demand &&
        (planner->request.trusts_sizes || !literal_is_recursive(program, planner->rule, literal));
    if (candidate.table && candidate.is_measured && literal->kind == LITERAL_HOLDS) {
        measure(candidate.table, planner->error);
    }
    return candidate;
}

static bool is_known(const Planner *planner, Term leaf) {
    return !term_is_variable(leaf) || planner->bound[term_variable_number(leaf)];
}

/* Tests come before anything that binds; those that may need a relation derived come last. */
static double test_cost(const Candidate *candidate) {
    uint32_t relation = candidate->literal->relation;
    bool is_at_hand =
        candidate->is_measured || relation == KEYWORD_TRUE || relation == KEYWORD_DOES;
    return is_at_hand ? -2 : -1;
}

/* The rows that a positive literal is expected to match, given the variables bound so far. */
static double expected_matches(const Planner *planner, const Candidate *candidate) {
    const Table *table = candidate->table;
    double measured = table->count;
    double unknown = 0;
    for (size_t i = 0; i < candidate->leaves.count; i++) {
        if (!is_known(planner, candidate->leaves.items[i])) {
            unknown++;
        } else if (candidate->is_measured) {
            measured /= table->distinct_values[i];
        }
    }
    if (candidate->is_measured) {
        return measured;
    }
    if (table->relation == KEYWORD_DOES &&
        !program_is_static(planner->request.program, KEYWORD_DOES)) {
        return 1;
    }
    return table->is_on_demand ? pow(table->expected_rows, unknown / table->width)
                               : fmin(pow(GUESSED_VALUES, unknown), COUNTLESS);
}

static double cost_of(const Planner *planner, const Candidate *candidate) {
    const Literal *literal = candidate->literal;
    const Terms *terms = &planner->store->terms;
    bool is_test = term_unknown_variable(terms, literal->term, planner->bound) == NO_TERM;
    if (!candidate->table) {
        is_test =
            is_test && term_unknown_variable(terms, literal->other, planner->bound) == NO_TERM;
        return is_test ? -3 : NOT_YET;
    }
    if (is_test || literal->kind == LITERAL_FAILS) {
        return is_test ? test_cost(candidate) : NOT_YET;
    }
    bool is_joined = false;
    for (size_t i = 0; i < candidate->leaves.count; i++) {
        Term leaf = candidate->leaves.items[i];
        is_joined = is_joined || (term_is_variable(leaf) && is_known(planner, leaf));
    }
    double rows = expected_matches(planner, candidate);
    return is_joined || rows <= 1 ? rows : rows * CROSS_PRODUCT_PENALTY;
}

static Candidate *cheapest(const Planner *planner, Candidate *candidates) {
    Candidate *best = NULL;
    double least = 0;
    for (Candidate *next = candidates; next < candidates + planner->rule->body_count; next++) {
        if (!next->is_placed) {
            double cost =
                next->literal == planner->request.seed ? -NOT_YET : cost_of(planner, next);
            if (!best || cost < least) {
                best = next;
                least = cost;
            }
        }
    }
    return best;
}

static Step place(Planner *planner, Candidate *candidate) {
    Step step = {.literal = candidate->literal};
    candidate->is_placed = true;
    if (!candidate->table) {
        return step;
    }
    Arena *arena = &planner->store->arena;
    Error *error = planner->error;
    Numbers columns = {0};
    TermList keys = {0};
    VECTOR(Binding) bindings = {0};
    for (uint32_t i = 0; i < candidate->leaves.count; i++) {
        Term leaf = candidate->leaves.items[i];
        if (is_known(planner, leaf)) {
            ARENA_PUSH(&planner->scratch, &columns, error, i);
            ARENA_PUSH(arena, &keys, error, leaf);
        } else {
            ARENA_PUSH(arena, &bindings, error, (Binding){i, term_variable_number(leaf), false});
        }
    }
    for (size_t i = 0; i < bindings.count; i++) {
        bindings.items[i].is_repeat = planner->bound[bindings.items[i].variable];
        planner->bound[bindings.items[i].variable] = true;
    }
    step.index = table_index(candidate->table, columns.items, (uint32_t)columns.count, error);
    step.keys = keys.items;
    step.bindings = bindings.items;
    step.binding_count = (uint32_t)bindings.count;
    return step;
}

Plan plan_rule(const Rule *rule, PlanRequest request, Error *error) {
    Table *target = table_of(rule, request, rule->relation);
    Planner planner = {.rule = rule, .request = request, .store = target->store, .error = error};
    Arena *arena = &planner.store->arena;
    const Terms *terms = &planner.store->terms;
    Plan plan = {.rule = rule,
                 .target = target,
                 .step_count = rule->body_count,
                 .is_seeded = request.seed != NULL};
    plan.steps = arena_new(arena, rule->body_count, sizeof *plan.steps, error);
    plan.values = arena_new(arena, rule->variable_count, sizeof(Term), error);
    plan.head = arena_new(arena, target->width, sizeof(Term), error);
    Candidate *candidates = arena_new(&planner.scratch, rule->body_count, sizeof(Candidate), error);
    for (size_t i = 0; i < rule->body_count && !failed(error); i++) {
        candidates[i] = candidate_for(&planner, &rule->body[i]);
    }
    for (size_t i = 0; i < request.given.count; i++) {
        term_mark_variables(terms, term_argument(terms, rule->head, request.given.items[i]),
                            planner.bound);
    }
    plan.expected_rows = 1;
    for (uint32_t i = 0; i < rule->body_count && !failed(error); i++) {
        Candidate *next = cheapest(&planner, candidates);
        if (term_unknown_variable(terms, rule->head, planner.bound) != NO_TERM) {
            plan.deciding_steps = i + 1;
            double matches =
                next->literal->kind == LITERAL_HOLDS ? expected_matches(&planner, next) : 1;
            plan.expected_rows = fmin(plan.expected_rows * matches, COUNTLESS);
        }
        plan.steps[i] = place(&planner, next);
    }
    arena_free(&planner.scratch);
    return plan;
}
