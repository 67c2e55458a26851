#include "gdl/game.h"

#include "base/strings.h"
#include "gdl/circuit/runner.h"
#include "gdl/domains.h"
#include "gdl/parser.h"
#include "gdl/reasoner.h"
#include "gdl/validate.h"

/* An evaluator keeps every term that it meets; one that has met this many starts afresh. */
enum { MOST_KEPT_TERMS = GDL_MOST_TERMS / 2 };

/* All but the program are made when first needed. */
struct GdlGame {
    Program *program;
    Machine *reasoner, *runner;
    Domains *domains;
    Circuit *circuit;
    uint64_t failed_allowance; /* the largest with which compiling failed */
    Error refusal;             /* why it did */
};

GdlGame *gdl_game_new(const char *text, const Monitor *monitor, Error *error) {
    GdlFindings findings = {0};
    Program *program = program_read(text, &findings, monitor, error);
    const GdlFinding *first = gdl_findings_first_error(&findings);
    if (first) {
        error_set(error, "line %u: %s%s", first->line, first->message,
                  findings.counts[GDL_ERROR] > 1 ? " (gdl_validate lists every error)" : "");
    }
    gdl_findings_free(&findings);
    GdlGame *game = memory_new(1, sizeof *game, error);
    if (!game) {
        program_free(program);
        return NULL;
    }
    game->program = program;
    return game;
}

const Program *gdl_game_program(const GdlGame *game) {
    return game->program;
}

size_t gdl_game_bytes(const GdlGame *game) {
    const Program *program = game->program;
    return program->arena.total_bytes + program->names.arena.total_bytes +
           terms_bytes(&program->terms) +
           (game->circuit
                ? game->circuit->arena.total_bytes + game->circuit->slice_count * sizeof(Slice)
                : 0) +
           (game->reasoner ? evaluator_bytes(reasoner_evaluator(game->reasoner)) : 0);
}

static void drop(Machine **machine) {
    if (*machine) {
        (*machine)->kind->release(*machine);
        *machine = NULL;
    }
}

void gdl_game_settle(GdlGame *game, const Error *error) {
    if (failed(error)) {
        drop(&game->runner);
        drop(&game->reasoner);
    }
    if (game->reasoner &&
        evaluator_terms(reasoner_evaluator(game->reasoner))->nodes.count > MOST_KEPT_TERMS) {
        drop(&game->reasoner);
    }
}

void gdl_game_forget(GdlGame *game) {
    drop(&game->reasoner);
}

void gdl_game_free(GdlGame *game) {
    if (game) {
        drop(&game->runner);
        drop(&game->reasoner);
        circuit_free(game->circuit);
        domains_free(game->domains);
        program_free(game->program);
        free(game);
    }
}

static void compile(GdlAsk ask, uint64_t allowance) {
    GdlGame *game = ask.game;
    game->refusal = (Error){0};
    game->circuit = circuit_compile(game->program, allowance, ask.monitor, &game->refusal);
    game->failed_allowance = game->refusal.code == ERROR_INVALID ? allowance : 0;
    if (!game->circuit && game->refusal.code != ERROR_INVALID) {
        *ask.error = game->refusal;
    }
}

static Machine *lend(GdlAsk ask, Machine *machine) {
    if (machine) {
        machine->monitor = ask.monitor;
        machine->most_work = ask.most_work ? ask.most_work : GDL_DEFAULT_MAX_WORK;
    }
    return machine;
}

/* NULL if the allowance is not enough, or on an error. */
static Machine *runner_within(GdlAsk ask, uint64_t allowance) {
    GdlGame *game = ask.game;
    if (!game->circuit && allowance > game->failed_allowance && !failed(ask.error)) {
        compile(ask, allowance);
    }
    if (!game->circuit || game->circuit->inferences > allowance || failed(ask.error)) {
        return NULL;
    }
    if (!game->runner) {
        game->runner = runner_new(game->circuit, fastest_kernel(), ask.error);
    }
    return lend(ask, game->runner);
}

static Machine *reasoner_of(GdlAsk ask) {
    if (failed(ask.error)) {
        return NULL;
    }
    if (!ask.game->reasoner) {
        ask.game->reasoner = reasoner_new(ask.game->program, ask.error);
    }
    return lend(ask, ask.game->reasoner);
}

Start gdl_start(GdlAsk ask, Texts state, Engine engine, uint64_t allowance) {
    if (engine == ENGINE_CIRCUIT || allowance > GDL_MOST_GROUNDING_INFERENCES) {
        allowance = GDL_MOST_GROUNDING_INFERENCES;
    }
    Start start = {.machine = engine == ENGINE_EVALUATOR ? NULL : runner_within(ask, allowance)};
    if (start.machine &&
        start.machine->kind->load(start.machine, state, ask.arena, &start.state, ask.error)) {
        return start;
    }
    if (engine == ENGINE_CIRCUIT) {
        error_set(ask.error, "the circuit cannot run this game (%s); leave out the option engine",
                  start.machine ? "the state cannot be reached" : ask.game->refusal.message);
    }
    start.machine = reasoner_of(ask);
    if (start.machine &&
        !start.machine->kind->load(start.machine, state, ask.arena, &start.state, ask.error)) {
        error_set(ask.error, "the state is not this game's");
    }
    return failed(ask.error) ? (Start){0} : start;
}

static Evaluator *evaluator_of(GdlAsk ask) {
    Machine *reasoner = reasoner_of(ask);
    return reasoner ? reasoner_evaluator(reasoner) : NULL;
}

size_t gdl_role(GdlAsk ask, const char *name) {
    Evaluator *evaluator = evaluator_of(ask);
    if (!evaluator) {
        return 0;
    }
    const Program *program = ask.game->program;
    Term term = parse_ground_term(evaluator_terms(evaluator), name, ask.error);
    size_t role = program_role_position(program, term);
    if (role == program->roles.count) {
        error_set(ask.error, "%s is not a role; the roles are %s", name,
                  text_join(ask.arena, program->role_names, ", ", ask.error));
    }
    return role;
}

static Texts sorted_texts(GdlAsk ask, Evaluator *evaluator, const Term *items, size_t count) {
    Term *sorted = arena_copy(ask.arena, items, count, sizeof *items, ask.error);
    terms_sort(evaluator_terms(evaluator), sorted, count, ask.error);
    Texts texts = {0};
    for (size_t i = 0; sorted && i < count; i++) {
        if (i == 0 || sorted[i] != sorted[i - 1]) {
            ARENA_PUSH(
                ask.arena, &texts, ask.error,
                term_text(evaluator_terms(evaluator), sorted[i], NULL, ask.arena, ask.error));
        }
    }
    return texts;
}

/* For `init` and `next`. */
static Texts state_in(GdlAsk ask, Evaluator *evaluator, Keyword relation) {
    if (!evaluator) {
        return (Texts){0};
    }
    const Table *table = evaluator_facts(evaluator, relation, ask.error);
    return sorted_texts(ask, evaluator, table->cells.items, table->count);
}

/* For `legal`, `goal` and `sees`. */
static RoleTerms terms_by_role(GdlAsk ask, Evaluator *evaluator, Keyword relation) {
    RoleTerms pairs = {0};
    if (!evaluator) {
        return pairs;
    }
    const Program *program = ask.game->program;
    const Table *table = evaluator_facts(evaluator, relation, ask.error);
    for (size_t role = 0; role < program->roles.count; role++) {
        TermList own = {0};
        for (uint32_t row = 0; row < table->count; row++) {
            if (table_row(table, row)[0] == program->roles.items[role]) {
                ARENA_PUSH(ask.arena, &own, ask.error, table_row(table, row)[1]);
            }
        }
        Texts texts = sorted_texts(ask, evaluator, own.items, own.count);
        const char *name = arena_text(ask.arena, program->role_names.items[role], ask.error);
        for (size_t i = 0; i < texts.count; i++) {
            ARENA_PUSH(ask.arena, &pairs, ask.error, (RoleTerm){name, texts.items[i]});
        }
    }
    return pairs;
}

static TermList read_state(GdlAsk ask, Evaluator *evaluator, Texts state) {
    GdlGame *game = ask.game;
    if (!game->domains) {
        game->domains = domains_new(game->program, ask.monitor, ask.error);
    }
    TermList facts = {0};
    for (size_t i = 0; i < state.count && !failed(ask.error); i++) {
        Term fact = parse_ground_term(evaluator_terms(evaluator), state.items[i], ask.error);
        if (fact == NO_TERM ||
            !domains_admit_fact(game->domains, evaluator_terms(evaluator), fact)) {
            error_set(ask.error,
                      "the state is not this game's, which never has the fact \"%.200s\"; states "
                      "come from gdl_initial and gdl_next",
                      state.items[i]);
        }
        ARENA_PUSH(ask.arena, &facts, ask.error, fact);
    }
    return facts;
}

/* The evaluator, in that state; NULL on an error. */
static Evaluator *enter(GdlAsk ask, Texts state) {
    Evaluator *evaluator = evaluator_of(ask);
    if (evaluator) {
        TermList facts = read_state(ask, evaluator, state);
        evaluator_set_state(evaluator, (TermSpan){facts.items, facts.count}, ask.error);
    }
    return failed(ask.error) ? NULL : evaluator;
}

static Term read_legal_move(GdlAsk ask, Evaluator *evaluator, size_t role, const char *text) {
    const Program *program = ask.game->program;
    Term move = parse_ground_term(evaluator_terms(evaluator), text, ask.error);
    const Table *legal = evaluator_facts(evaluator, KEYWORD_LEGAL, ask.error);
    for (uint32_t row = 0; row < legal->count; row++) {
        const Term *pair = table_row(legal, row);
        if (pair[0] == program->roles.items[role] && pair[1] == move) {
            return move;
        }
    }
    error_set(ask.error,
              "%.200s is not a legal move for %s in this state; gdl_legal lists those that are",
              text, program->role_names.items[role]);
    return NO_TERM;
}

/* The evaluator, in that state with those moves made; NULL on an error. */
static Evaluator *enter_with_moves(GdlAsk ask, Texts state, Texts moves) {
    Evaluator *evaluator = enter(ask, state);
    if (!evaluator) {
        return NULL;
    }
    const Program *program = ask.game->program;
    if (moves.count != program->roles.count) {
        error_set(ask.error, "moves has %zu moves, but needs one for each role, in this order: %s",
                  moves.count, text_join(ask.arena, program->role_names, ", ", ask.error));
    }
    if (evaluator_facts(evaluator, KEYWORD_TERMINAL, ask.error)->count) {
        error_set(ask.error, "the state is terminal, so no move can be made in it");
    }
    Term terms[GDL_MOST_ROLES] = {0};
    for (size_t role = 0; role < moves.count && !failed(ask.error); role++) {
        terms[role] = read_legal_move(ask, evaluator, role, moves.items[role]);
    }
    evaluator_set_moves(evaluator, terms, ask.error);
    return failed(ask.error) ? NULL : evaluator;
}

Texts gdl_initial(GdlAsk ask) {
    return state_in(ask, enter(ask, (Texts){0}), KEYWORD_INIT);
}

Texts gdl_canonical_state(GdlAsk ask, Texts state) {
    return state_in(ask, enter(ask, state), KEYWORD_TRUE);
}

bool gdl_terminal(GdlAsk ask, Texts state) {
    Evaluator *evaluator = enter(ask, state);
    return evaluator && evaluator_facts(evaluator, KEYWORD_TERMINAL, ask.error)->count;
}

RoleTerms gdl_legal(GdlAsk ask, Texts state) {
    return terms_by_role(ask, enter(ask, state), KEYWORD_LEGAL);
}

RoleTerms gdl_goals(GdlAsk ask, Texts state) {
    return terms_by_role(ask, enter(ask, state), KEYWORD_GOAL);
}

Texts gdl_next(GdlAsk ask, Texts state, Texts moves) {
    return state_in(ask, enter_with_moves(ask, state, moves), KEYWORD_NEXT);
}

RoleTerms gdl_sees(GdlAsk ask, Texts state, Texts moves) {
    return terms_by_role(ask, enter_with_moves(ask, state, moves), KEYWORD_SEES);
}
