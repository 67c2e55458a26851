/* An atom is a row of the relaxed program's tables. */
#include "gdl/circuit/grounder.h"

#include "gdl/circuit/clauses.h"
#include "gdl/circuit/relaxation.h"
#include "gdl/evaluator.h"
#include "gdl/machine.h"

typedef struct {
    GroundingRequest request;
    Relaxation relaxation;
    Evaluator *evaluator;
    Terms *terms;
    Arena scratch;
    const Table **tables;  /* per relation; NULL where it is not needed */
    uint32_t *first_atoms; /* per needed relation */
    Numbers needed;
    Clauses clauses;
    uint32_t left_out; /* of the rule being enumerated */
    TermList row, fact_terms, move_terms;
    Numbers literals;
    Error *error;
} Grounder;

static bool varies(const Grounder *grounder, uint32_t relation) {
    return grounder->relaxation.varies.items[relation];
}

/* Whether the relation's atoms get clauses from its rules. */
static bool is_derived(const Grounder *grounder, uint32_t relation) {
    return varies(grounder, relation) && relation != KEYWORD_TRUE && relation != KEYWORD_DOES;
}

static void need(Grounder *grounder, uint32_t relation) {
    if (!grounder->tables[relation]) {
        grounder->tables[relation] =
            evaluator_facts(grounder->evaluator, relation, grounder->error);
        ARENA_PUSH(&grounder->scratch, &grounder->needed, grounder->error, relation);
    }
}

static void need_what_rules_read(Grounder *grounder, uint32_t relation) {
    const Program *program = grounder->relaxation.program;
    Numbers rules = program->relations.items[relation].rules;
    for (size_t i = 0; i < rules.count; i++) {
        const Rule *rule = &program->rules.items[rules.items[i]];
        for (size_t k = 0;
             k < rule->body_count + grounder->relaxation.left_out.items[rules.items[i]]; k++) {
            if (literal_is_sentence(&rule->body[k]) && varies(grounder, rule->body[k].relation)) {
                need(grounder, rule->body[k].relation);
            }
        }
    }
}

/* Derives the relations that play depends on, and numbers their rows. Returns how many. */
static uint32_t find_atoms(Grounder *grounder) {
    static const Keyword ROOTS[] = {KEYWORD_INIT,  KEYWORD_TRUE, KEYWORD_DOES,    KEYWORD_NEXT,
                                    KEYWORD_LEGAL, KEYWORD_GOAL, KEYWORD_TERMINAL};
    size_t count = grounder->relaxation.program->relations.count;
    grounder->tables = arena_new(&grounder->scratch, count, sizeof(Table *), grounder->error);
    grounder->first_atoms = arena_new(&grounder->scratch, count, sizeof(uint32_t), grounder->error);
    for (size_t i = 0; i < COUNT_OF(ROOTS) && !failed(grounder->error); i++) {
        need(grounder, ROOTS[i]);
    }
    uint32_t atom_count = 0;
    for (size_t i = 0; i < grounder->needed.count && !failed(grounder->error); i++) {
        uint32_t relation = grounder->needed.items[i];
        grounder->first_atoms[relation] = atom_count;
        atom_count += grounder->tables[relation]->count;
        if (is_derived(grounder, relation)) {
            need_what_rules_read(grounder, relation);
        }
    }
    if (atom_count > GDL_MOST_ATOMS) {
        error_set(grounder->error, "it passes the limit of %d ground sentences", GDL_MOST_ATOMS);
    }
    return atom_count;
}

/* NO_ROW if the sentence can never hold. */
static uint32_t atom_of(Grounder *grounder, uint32_t relation, const Term *arguments) {
    uint32_t row = table_find(grounder->tables[relation], arguments);
    return row == NO_ROW ? NO_ROW : grounder->first_atoms[relation] + row;
}

static uint32_t atom_of_instance(Grounder *grounder, uint32_t relation, Term sentence,
                                 const Term *values) {
    grounder->row.count = 0;
    for (size_t i = 0; i < term_arity(grounder->terms, sentence); i++) {
        Term argument = term_argument(grounder->terms, sentence, i);
        VECTOR_PUSH(&grounder->row, grounder->error,
                    terms_substitute(grounder->terms, argument, values, grounder->error));
    }
    return failed(grounder->error) ? NO_ROW : atom_of(grounder, relation, grounder->row.items);
}

static void add_instance(void *context, const Plan *plan) {
    Grounder *grounder = context;
    const Rule *rule = plan->rule;
    Numbers *literals = &grounder->literals;
    literals->count = 0;
    for (const Step *step = plan->steps; step < plan->steps + plan->step_count; step++) {
        if (step->literal->kind == LITERAL_HOLDS && varies(grounder, step->literal->relation)) {
            const Table *table = step->index->table;
            uint32_t row = table->source ? table->origins.items[step->row] : step->row;
            VECTOR_PUSH(literals, grounder->error,
                        (grounder->first_atoms[table->relation] + row) * 2);
        }
    }
    for (size_t i = 0; i < grounder->left_out; i++) {
        const Literal *negated = &rule->body[rule->body_count + i];
        uint32_t atom = atom_of_instance(grounder, negated->relation, negated->term, plan->values);
        if (atom != NO_ROW) {
            VECTOR_PUSH(literals, grounder->error, atom * 2 + 1);
        }
    }
    clauses_add(&grounder->clauses, atom_of(grounder, rule->relation, plan->head), literals->items,
                (uint32_t)literals->count, grounder->error);
}

static void add_clauses(Grounder *grounder, uint32_t number) {
    const Program *program = grounder->relaxation.program;
    const Relation *relation = &program->relations.items[number];
    if (!varies(grounder, number)) {
        for (uint32_t row = 0; row < grounder->tables[number]->count; row++) {
            grounder->clauses.wires[grounder->first_atoms[number] + row] = WIRE_TRUE;
        }
    }
    for (size_t i = 0; is_derived(grounder, number) && i < relation->facts.count; i++) {
        uint32_t atom = atom_of_instance(grounder, number, relation->facts.items[i], NULL);
        clauses_add(&grounder->clauses, atom, NULL, 0, grounder->error);
    }
    for (size_t i = 0; is_derived(grounder, number) && i < relation->rules.count; i++) {
        grounder->left_out = grounder->relaxation.left_out.items[relation->rules.items[i]];
        evaluator_enumerate(grounder->evaluator, &program->rules.items[relation->rules.items[i]],
                            add_instance, grounder, grounder->error);
    }
}

/* Appends the last column of the rows that start with `role`, or of all, in byte order. */
static uint32_t collect(Grounder *grounder, Keyword relation, Term role, TermList *terms) {
    const Table *table = grounder->tables[relation];
    size_t first = terms->count;
    for (uint32_t row = 0; row < table->count; row++) {
        if (role == NO_TERM || table_row(table, row)[0] == role) {
            ARENA_PUSH(&grounder->scratch, terms, grounder->error,
                       table_row(table, row)[table->width - 1]);
        }
    }
    if (terms->count > first) {
        terms_sort(grounder->terms, terms->items + first, terms->count - first, grounder->error);
    }
    return (uint32_t)(terms->count - first);
}

static const char **texts_of(Grounder *grounder, TermList terms) {
    Arena *arena = grounder->request.arena;
    const char **texts = arena_new(arena, terms.count, sizeof *texts, grounder->error);
    for (size_t i = 0; i < terms.count && !failed(grounder->error); i++) {
        texts[i] = term_text(grounder->terms, terms.items[i], NULL, arena, grounder->error);
        if (arena->total_bytes > GDL_MOST_CIRCUIT_BYTES) {
            error_set(grounder->error, "its terms pass the limit of %d MiB",
                      GDL_MOST_CIRCUIT_BYTES >> 20U);
        }
    }
    return texts;
}

static void lay_out_role(Grounder *grounder, Term name, RoleLayout *role) {
    Vocabulary *vocabulary = grounder->request.vocabulary;
    role->first_move = vocabulary->move_count;
    role->move_count = collect(grounder, KEYWORD_LEGAL, name, &grounder->move_terms);
    vocabulary->move_count += role->move_count;
    TermList goals = {0};
    role->first_goal_bit = vocabulary->goal_bit_count;
    role->goal_bit_count =
        32U - (uint32_t)__builtin_clz(collect(grounder, KEYWORD_GOAL, name, &goals) + 1);
    vocabulary->goal_bit_count += role->goal_bit_count;
    for (size_t i = 0; i < goals.count; i++) {
        ARENA_PUSH(grounder->request.arena, &role->goals, grounder->error,
                   goal_of_term(grounder->terms, goals.items[i]));
    }
}

static void fill_vocabulary(Grounder *grounder) {
    Vocabulary *vocabulary = grounder->request.vocabulary;
    TermList roles = grounder->request.game->roles;
    vocabulary->role_count = (uint32_t)roles.count;
    for (size_t role = 0; role < roles.count; role++) {
        lay_out_role(grounder, roles.items[role], &vocabulary->roles[role]);
    }
    uint32_t count = vocabulary->fact_count =
        collect(grounder, KEYWORD_TRUE, NO_TERM, &grounder->fact_terms);
    if (count + vocabulary->move_count > GDL_MOST_CIRCUIT_INPUTS) {
        error_set(grounder->error, "it passes the limit of %d facts and moves",
                  GDL_MOST_CIRCUIT_INPUTS);
    }
    vocabulary->facts = texts_of(grounder, grounder->fact_terms);
    vocabulary->moves = texts_of(grounder, grounder->move_terms);
    vocabulary->families =
        arena_new(grounder->request.arena, count, sizeof(uint32_t), grounder->error);
    vocabulary->initial = arena_new(grounder->request.arena, count, sizeof(bool), grounder->error);
    for (size_t fact = 0; fact < count && !failed(grounder->error); fact++) {
        const Term *term = &grounder->fact_terms.items[fact];
        vocabulary->families[fact] = term_name(grounder->terms, *term);
        vocabulary->initial[fact] = atom_of(grounder, KEYWORD_INIT, term) != NO_ROW;
    }
}

static Term role_of_move(const Grounder *grounder, uint32_t move) {
    const RoleLayout *roles = grounder->request.vocabulary->roles;
    size_t role = 0;
    while (move >= roles[role].first_move + roles[role].move_count) {
        role++;
    }
    return grounder->request.game->roles.items[role];
}

static void connect_inputs(Grounder *grounder) {
    Wire *wires = grounder->clauses.wires;
    for (uint32_t fact = 0; fact < grounder->fact_terms.count; fact++) {
        wires[atom_of(grounder, KEYWORD_TRUE, &grounder->fact_terms.items[fact])] = fact_wire(fact);
    }
    for (uint32_t move = 0; move < grounder->move_terms.count; move++) {
        Term pair[] = {role_of_move(grounder, move), grounder->move_terms.items[move]};
        wires[atom_of(grounder, KEYWORD_DOES, pair)] =
            move_wire(grounder->request.vocabulary, move);
    }
}

static Wire wire_of(Grounder *grounder, Keyword relation, const Term *arguments) {
    uint32_t atom = atom_of(grounder, relation, arguments);
    return atom == NO_ROW ? WIRE_FALSE : grounder->clauses.wires[atom];
}

static void encode_goals(Grounder *grounder, Network *network, size_t role) {
    const RoleLayout *layout = &network->vocabulary->roles[role];
    Term name = grounder->request.game->roles.items[role];
    Gates *gates = &network->gates;
    Error *error = grounder->error;
    TermList goals = {0};
    collect(grounder, KEYWORD_GOAL, name, &goals);
    Wire *bits = network->goal_bits + layout->first_goal_bit;
    Wire any = WIRE_FALSE;
    Wire several = WIRE_FALSE;
    for (size_t i = 0; i < goals.count; i++) {
        Wire holds = wire_of(grounder, KEYWORD_GOAL, (Term[]){name, goals.items[i]});
        Wire again = gates_and(gates, (Wire[]){any, holds}, 2, error);
        several = gates_or(gates, (Wire[]){several, again}, 2, error);
        any = gates_or(gates, (Wire[]){any, holds}, 2, error);
        for (size_t bit = 0; bit < layout->goal_bit_count; bit++) {
            Wire added = (i + 1) >> bit & 1U ? holds : WIRE_FALSE;
            bits[bit] = gates_or(gates, (Wire[]){bits[bit], added}, 2, error);
        }
    }
    for (size_t bit = 0; bit < layout->goal_bit_count; bit++) {
        bits[bit] = gates_or(gates, (Wire[]){bits[bit], several}, 2, error);
    }
}

static void connect_outputs(Grounder *grounder, Network *network) {
    *network->terminal = wire_of(grounder, KEYWORD_TERMINAL, NULL);
    for (uint32_t fact = 0; fact < grounder->fact_terms.count; fact++) {
        network->next[fact] = wire_of(grounder, KEYWORD_NEXT, &grounder->fact_terms.items[fact]);
    }
    for (uint32_t move = 0; move < grounder->move_terms.count; move++) {
        Term pair[] = {role_of_move(grounder, move), grounder->move_terms.items[move]};
        network->legal[move] = wire_of(grounder, KEYWORD_LEGAL, pair);
    }
    for (size_t role = 0; role < network->vocabulary->role_count; role++) {
        encode_goals(grounder, network, role);
    }
}

static Network ground(Grounder *grounder) {
    Error *error = grounder->error;
    evaluator_watch(grounder->evaluator, grounder->request.monitor);
    evaluator_allow(grounder->evaluator, grounder->request.allowance);
    evaluator_limit_inputs(grounder->evaluator, GDL_MOST_CIRCUIT_INPUTS);
    grounder->terms = evaluator_terms(grounder->evaluator);
    grounder->clauses = clauses_new(find_atoms(grounder), error);
    if (!failed(error)) {
        fill_vocabulary(grounder);
    }
    for (size_t i = 0; i < grounder->needed.count && !failed(error); i++) {
        add_clauses(grounder, grounder->needed.items[i]);
    }
    if (evaluator_work(grounder->evaluator) > grounder->request.allowance) {
        error_set(error, "grounding passes the limit of %llu inferences",
                  (unsigned long long)grounder->request.allowance);
    }
    Network network = network_new(grounder->request.vocabulary, error);
    if (!failed(error)) {
        connect_inputs(grounder);
        clauses_build(&grounder->clauses, &network.gates, grounder->request.monitor, error);
    }
    if (!failed(error)) {
        connect_outputs(grounder, &network);
    }
    return network;
}

Network ground_game(GroundingRequest request, uint64_t *inferences, Error *error) {
    Grounder grounder = {.request = request, .error = error};
    grounder.relaxation = relaxation_new(request.game, error);
    const Program *relaxed = grounder.relaxation.program;
    grounder.evaluator = failed(error) ? NULL : evaluator_new(relaxed, &relaxed->terms, error);
    Network network = {0};
    if (grounder.evaluator) {
        network = ground(&grounder);
        *inferences = evaluator_work(grounder.evaluator);
    }
    clauses_free(&grounder.clauses);
    evaluator_free(grounder.evaluator);
    relaxation_free(&grounder.relaxation);
    VECTOR_FREE(&grounder.row);
    VECTOR_FREE(&grounder.literals);
    arena_free(&grounder.scratch);
    return network;
}
