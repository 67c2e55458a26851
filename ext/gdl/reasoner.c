#include "gdl/reasoner.h"

#include <string.h>

#include "gdl/parser.h"

/* What the work around the evaluator costs, in inferences. */
enum { WORK_PER_STEP = 50, WORK_PER_FACT = 4, WORK_PER_COMPARISON = 3, WORK_PER_NEW_TERM = 100 };
enum { WORK_PER_CHECK = 1 << 16 };

typedef struct {
    Machine machine;
    Evaluator *evaluator;
    uint64_t effort;     /* the evaluator's, when it was last added to the machine's work */
    uint64_t next_check; /* the work at which to consult the monitor */
    TermList facts;      /* of the state at hand */
    TermList legal[GDL_MOST_ROLES]; /* in that state */
} Reasoner;

Evaluator *reasoner_evaluator(Machine *reasoner) {
    Evaluator *evaluator = ((Reasoner *)reasoner)->evaluator;
    evaluator_watch(evaluator, reasoner->monitor);
    return evaluator;
}

/* Brings the machine's work up to date, with `extra` that the evaluator does not count. */
static void add_work(Reasoner *reasoner, uint64_t extra, Error *error) {
    Machine *machine = &reasoner->machine;
    uint64_t effort = evaluator_effort(reasoner->evaluator);
    machine->work += extra + effort - reasoner->effort;
    reasoner->effort = effort;
    if (machine->work >= reasoner->next_check) {
        reasoner->next_check = machine->work + WORK_PER_CHECK;
        monitor_continue(machine->monitor, error);
    }
}

static uint64_t comparisons_to_sort(size_t count) {
    return count * (uint64_t)(63 - __builtin_clzll(count | 1U));
}

static void copy_facts(Reasoner *reasoner, const void *facts, size_t count, Error *error) {
    reasoner->facts.count = 0;
    if (count && VECTOR_RESERVE(&reasoner->facts, count, error)) {
        memcpy(reasoner->facts.items, facts, count * sizeof(Term));
        reasoner->facts.count = count;
    }
}

static void enter_facts(Reasoner *reasoner, Error *error) {
    evaluator_set_state(reasoner_evaluator(&reasoner->machine),
                        (TermSpan){reasoner->facts.items, reasoner->facts.count}, error);
    add_work(reasoner, reasoner->facts.count * WORK_PER_FACT, error);
}

static void enter(Reasoner *reasoner, State state, Error *error) {
    copy_facts(reasoner, state.bytes, state.length / sizeof(Term), error);
    enter_facts(reasoner, error);
}

/* Sorts `facts`. */
static State state_of(TermList facts, Arena *arena, Error *error) {
    size_t count = numbers_sort_unique(facts.items, facts.count);
    return (State){arena_copy(arena, facts.items, count, sizeof(Term), error),
                   count * sizeof(Term)};
}

static bool is_terminal(Reasoner *reasoner, Error *error) {
    return evaluator_facts(reasoner->evaluator, KEYWORD_TERMINAL, error)->count > 0;
}

static void find_legal(Reasoner *reasoner, Error *error) {
    const Program *program = reasoner->machine.program;
    const Table *table = evaluator_facts(reasoner->evaluator, KEYWORD_LEGAL, error);
    for (size_t role = 0; role < program->roles.count; role++) {
        reasoner->legal[role].count = 0;
    }
    for (uint32_t row = 0; row < table->count; row++) {
        size_t role = program_role_position(program, table_row(table, row)[0]);
        if (role < program->roles.count) {
            VECTOR_PUSH(&reasoner->legal[role], error, table_row(table, row)[1]);
        }
    }
    add_work(reasoner, table->count, error);
}

static void find_goals(Reasoner *reasoner, int32_t *goals, Error *error) {
    const Program *program = reasoner->machine.program;
    const Table *table = evaluator_facts(reasoner->evaluator, KEYWORD_GOAL, error);
    for (size_t role = 0; role < program->roles.count; role++) {
        goals[role] = GOAL_MISSING;
    }
    for (uint32_t row = 0; row < table->count; row++) {
        size_t role = program_role_position(program, table_row(table, row)[0]);
        if (role < program->roles.count) {
            int32_t goal =
                goal_of_term(evaluator_terms(reasoner->evaluator), table_row(table, row)[1]);
            goals[role] = goals[role] == GOAL_MISSING ? goal : GOAL_AMBIGUOUS;
        }
    }
}

/* Leaves the next state in `facts`, and the evaluator in the old one. */
static void find_next(Reasoner *reasoner, const Move *moves, Error *error) {
    evaluator_set_moves(reasoner->evaluator, moves, error);
    const Table *next = evaluator_facts(reasoner->evaluator, KEYWORD_NEXT, error);
    copy_facts(reasoner, next->cells.items, next->count, error);
    add_work(reasoner, WORK_PER_STEP + next->count, error);
}

static const Moves *sorted_legal(Reasoner *reasoner, Arena *arena, Error *error) {
    size_t role_count = machine_role_count(&reasoner->machine);
    find_legal(reasoner, error);
    Moves *legal = arena_new(arena, role_count, sizeof *legal, error);
    for (size_t role = 0; legal && role < role_count; role++) {
        TermList own = reasoner->legal[role];
        terms_sort(evaluator_terms(reasoner->evaluator), own.items, own.count, error);
        add_work(reasoner, comparisons_to_sort(own.count) * WORK_PER_COMPARISON, error);
        legal[role] = (Moves){arena_copy(arena, own.items, own.count, sizeof(Move), error),
                              (uint32_t)own.count};
    }
    return legal;
}

static void inspect(Machine *machine, Batch batch, GoalsWanted wanted, Position *positions,
                    Error *error) {
    Reasoner *reasoner = (Reasoner *)machine;
    for (size_t i = 0; i < batch.count && !failed(error); i++) {
        enter(reasoner, batch.states[i], error);
        Position position = {.is_terminal = is_terminal(reasoner, error)};
        if (!position.is_terminal) {
            position.legal = sorted_legal(reasoner, batch.arena, error);
        }
        if (wanted == GOALS_ALWAYS || (wanted == GOALS_AT_END && position.is_terminal)) {
            int32_t goals[GDL_MOST_ROLES];
            find_goals(reasoner, goals, error);
            position.goals =
                arena_copy(batch.arena, goals, machine_role_count(machine), sizeof *goals, error);
        }
        positions[i] = position;
        add_work(reasoner, WORK_PER_STEP, error);
    }
}

static void advance(Machine *machine, Batch batch, const Move *moves, State *successors,
                    Error *error) {
    Reasoner *reasoner = (Reasoner *)machine;
    const Terms *terms = evaluator_terms(reasoner->evaluator);
    for (size_t i = 0; i < batch.count && !failed(error); i++) {
        const State *state = &batch.states[i];
        if (i == 0 || state->bytes != state[-1].bytes || state->length != state[-1].length) {
            enter(reasoner, *state, error);
        }
        size_t old_terms = terms->nodes.count;
        find_next(reasoner, moves + i * machine_role_count(machine), error);
        successors[i] = state_of(reasoner->facts, batch.arena, error);
        add_work(reasoner,
                 comparisons_to_sort(reasoner->facts.count) +
                     (terms->nodes.count - old_terms) * WORK_PER_NEW_TERM,
                 error);
    }
}

/* Sorted by text, since the numbers of terms depend on what was asked before. */
static void sort_facts(Reasoner *reasoner, State state, Error *error) {
    copy_facts(reasoner, state.bytes, state.length / sizeof(Term), error);
    terms_sort(evaluator_terms(reasoner->evaluator), reasoner->facts.items, reasoner->facts.count,
               error);
}

static void take_random_step(Reasoner *reasoner, Random *random, Outcome *outcome, Error *error) {
    const Program *program = reasoner->machine.program;
    Move moves[GDL_MOST_ROLES];
    find_legal(reasoner, error);
    for (size_t role = 0; role < program->roles.count; role++) {
        TermList own = reasoner->legal[role];
        if (own.count == 0) {
            State state = {reasoner->facts.items, reasoner->facts.count * sizeof(Term)};
            machine_refuse_stuck_role(&reasoner->machine, state, role, error);
            return;
        }
        moves[role] = own.items[random_below(random, (uint32_t)own.count)];
        outcome->chance_steps += role == program->chance_role && own.count > 1;
    }
    find_next(reasoner, moves, error);
    enter_facts(reasoner, error);
    outcome->steps++;
}

static Outcome play_game(Reasoner *reasoner, State start, Random *random, uint32_t max_steps,
                         Error *error) {
    Machine *machine = &reasoner->machine;
    Outcome outcome = {0};
    sort_facts(reasoner, start, error);
    enter_facts(reasoner, error);
    uint64_t first_work = machine->work;
    while (!is_terminal(reasoner, error) && !failed(error)) {
        if ((uint32_t)outcome.steps == max_steps) {
            machine_refuse_long_game(max_steps, error);
        }
        if (machine->work - first_work > machine->most_work) {
            machine_refuse_costly_game(machine, (uint32_t)outcome.steps, error);
        }
        take_random_step(reasoner, random, &outcome, error);
    }
    find_goals(reasoner, outcome.goals, error);
    machine_check_goals(machine, outcome.goals, error);
    return outcome;
}

static void play(Machine *machine, PlayRequest request, Tally *tally, Error *error) {
    for (uint64_t game = 0; game < request.games && monitor_continue(machine->monitor, error);
         game++) {
        Outcome outcome = play_game((Reasoner *)machine, request.start, &request.random,
                                    request.max_steps, error);
        tally_add(tally, &outcome, 1, error);
    }
}

static void sample(Machine *machine, SampleRequest request, double *totals, Error *error) {
    size_t role_count = machine_role_count(machine);
    for (size_t game = 0; game < request.count * request.games_each && !failed(error); game++) {
        size_t start = game / request.games_each;
        Outcome outcome = play_game((Reasoner *)machine, request.starts[start], &request.random,
                                    request.max_steps, error);
        for (size_t role = 0; role < role_count; role++) {
            totals[start * role_count + role] += outcome.goals[role];
        }
    }
}

static bool load(Machine *machine, Texts facts, Arena *arena, State *state, Error *error) {
    Reasoner *reasoner = (Reasoner *)machine;
    reasoner->facts.count = 0;
    for (size_t i = 0; i < facts.count; i++) {
        Term fact = parse_ground_term(evaluator_terms(reasoner->evaluator), facts.items[i], error);
        if (fact == NO_TERM || !VECTOR_PUSH(&reasoner->facts, error, fact)) {
            return false;
        }
    }
    *state = state_of(reasoner->facts, arena, error);
    return !failed(error);
}

static const char *move_text(Machine *machine, Move move, Arena *arena, Error *error) {
    return term_text(evaluator_terms(((Reasoner *)machine)->evaluator), move, NULL, arena, error);
}

static Texts facts_of(Machine *machine, State state, Arena *arena, Error *error) {
    size_t count = state.length / sizeof(Term);
    Term *facts = arena_copy(arena, state.bytes, count, sizeof(Term), error);
    terms_sort(evaluator_terms(((Reasoner *)machine)->evaluator), facts, count, error);
    Texts texts = {0};
    for (size_t i = 0; facts && i < count; i++) {
        ARENA_PUSH(arena, &texts, error, move_text(machine, facts[i], arena, error));
    }
    return texts;
}

static void release(Machine *machine) {
    Reasoner *reasoner = (Reasoner *)machine;
    evaluator_free(reasoner->evaluator);
    VECTOR_FREE(&reasoner->facts);
    for (size_t role = 0; role < GDL_MOST_ROLES; role++) {
        VECTOR_FREE(&reasoner->legal[role]);
    }
    free(reasoner);
}

static Machine *fork_reasoner(Machine *machine, Error *error);

static Machine *create(const Program *program, const Terms *terms, Error *error) {
    static const MachineKind KIND = {inspect,  advance,   play,          sample, load,
                                     facts_of, move_text, fork_reasoner, release};
    Evaluator *evaluator = evaluator_new(program, terms, error);
    Reasoner *reasoner = memory_new(1, sizeof *reasoner, error);
    if (!reasoner) {
        evaluator_free(evaluator);
        return NULL;
    }
    reasoner->machine = (Machine){
        .kind = &KIND, .program = program, .batch_size = 1, .most_work = GDL_DEFAULT_MAX_WORK};
    reasoner->evaluator = evaluator;
    return &reasoner->machine;
}

static Machine *fork_reasoner(Machine *machine, Error *error) {
    return create(machine->program, evaluator_terms(((Reasoner *)machine)->evaluator), error);
}

Machine *reasoner_new(const Program *program, Error *error) {
    return create(program, &program->terms, error);
}
