#include "gdl/circuit/relaxation.h"

#include <string.h>

#include "gdl/limits.h"
#include "gdl/strata.h"

/* Longer rules are left whole: splitting takes time cubic in their length. */
enum { MOST_SPLIT_LITERALS = 64, MOST_SPLIT_VARIABLES = 64 };
enum { MOST_UNUSED_MOVE_VARIABLES = 2 };

/* A bit per variable, or per literal. */
typedef uint64_t Set;

typedef struct {
    Relaxation result;
    Arena scratch;
    Error *error;
} Relaxer;

/* A rule while it is being split. */
typedef struct {
    Rule rule;
    Literal body[MOST_SPLIT_LITERALS];
    Set variables[MOST_SPLIT_LITERALS];
    Set head_variables;
} Draft;

static Set only(size_t member) {
    return (Set)1 << member;
}

static Set variables_of(const Terms *terms, Term term) {
    Set found = term_is_variable(term) ? only(term_variable_number(term)) : 0;
    for (size_t i = 0; i < term_arity(terms, term); i++) {
        found |= variables_of(terms, term_argument(terms, term, i));
    }
    return found;
}

static bool varies(const Relaxer *relaxer, const Literal *literal) {
    return literal_is_sentence(literal) && relaxer->result.varies.items[literal->relation];
}

static void add_rule(Relaxer *relaxer, Rule rule) {
    Program *program = relaxer->result.program;
    Literal *body = arena_new(&relaxer->scratch, rule.body_count, sizeof *body, relaxer->error);
    uint32_t kept = 0;
    uint32_t left_out = 0;
    for (const Literal *next = rule.body; body && next < rule.body + rule.body_count; next++) {
        bool is_left_out = next->kind == LITERAL_FAILS && varies(relaxer, next);
        body[is_left_out ? rule.body_count - ++left_out : kept++] = *next;
    }
    rule.body = body;
    program_add_rule(program, rule, relaxer->error);
    if (VECTOR_PUSH(&relaxer->result.left_out, relaxer->error, left_out) &&
        !failed(relaxer->error)) {
        program->rules.items[program->rules.count - 1].body_count = kept;
    }
}

/* Defines a new relation over `variables` by `body`, and returns the literal that reads it. */
static Literal define(Relaxer *relaxer, Rule rule, Set variables, bool is_varying) {
    Program *program = relaxer->result.program;
    Error *error = relaxer->error;
    Term arguments[MOST_SPLIT_VARIABLES] = {0};
    size_t arity = 0;
    for (; variables; variables &= variables - 1) {
        arguments[arity++] = TERM_VARIABLE | (Term)__builtin_ctzll(variables);
    }
    /* The space keeps the name apart from the game's own. */
    const char *text = arena_format(&relaxer->scratch, error, "part %zu", program->relations.count);
    Symbol name = symbols_add(&program->names, text, strlen(text), error);
    rule.head = terms_add(&program->terms, name, arguments, arity, error);
    rule.relation = program_relation(program, rule.head, rule.line, error);
    VECTOR_PUSH(&relaxer->result.varies, error, is_varying);
    add_rule(relaxer, rule);
    return (Literal){LITERAL_HOLDS, rule.relation, rule.head, 0, rule.line};
}

static Set literals_with(const Draft *draft, Set variables) {
    Set literals = 0;
    for (size_t i = 0; i < draft->rule.body_count; i++) {
        literals |= draft->variables[i] & variables ? only(i) : 0;
    }
    return literals;
}

static Set variables_in(const Draft *draft, Set literals) {
    Set variables = 0;
    for (size_t i = 0; i < draft->rule.body_count; i++) {
        variables |= literals & only(i) ? draft->variables[i] : 0;
    }
    return variables;
}

/* The literals that must go together to take the variable out of the rule. A move is taken out
 * whole, which leaves plain ORs of moves for the simplifier; unless much of it is of no interest
 * to the rule, and so would only multiply the instances. */
static Set part_around(const Draft *draft, Set variable) {
    for (size_t i = 0; i < draft->rule.body_count; i++) {
        if (draft->body[i].kind == LITERAL_HOLDS && draft->body[i].relation == KEYWORD_DOES &&
            (draft->variables[i] & variable)) {
            Set local = draft->variables[i] & ~draft->head_variables;
            Set unused = local & ~variables_in(draft, ~only(i));
            return literals_with(
                draft, __builtin_popcountll(unused) > MOST_UNUSED_MOVE_VARIABLES ? unused : local);
        }
    }
    return literals_with(draft, variable);
}

/* The part with the fewest variables, if it has fewer than the rule; else none. */
static Set smallest_part(const Draft *draft) {
    Set all = variables_in(draft, ~(Set)0);
    int fewest = __builtin_popcountll(all);
    Set best = 0;
    for (Set rest = all & ~draft->head_variables; rest; rest &= rest - 1) {
        Set part = part_around(draft, rest & (~rest + 1));
        int count = __builtin_popcountll(variables_in(draft, part));
        if (count < fewest) {
            fewest = count;
            best = part;
        }
    }
    return best;
}

/* A part may use variables that only the rest binds. A guard lists their possible values. */
static uint32_t add_guards(Relaxer *relaxer, const Draft *draft, Set unbound, Literal *guards) {
    uint32_t count = 0;
    for (size_t i = 0; i < draft->rule.body_count; i++) {
        if (draft->body[i].kind == LITERAL_HOLDS && (draft->variables[i] & unbound)) {
            Rule guard = draft->rule;
            guard.body = &draft->body[i];
            guard.body_count = 1;
            guards[count++] = define(relaxer, guard, draft->variables[i] & unbound, false);
            unbound &= ~draft->variables[i];
        }
    }
    return count;
}

static void split_off(Relaxer *relaxer, Draft *draft, Set part) {
    Set used = variables_in(draft, part);
    Set shared = used & (variables_in(draft, ~part) | draft->head_variables);
    Literal body[MOST_SPLIT_LITERALS];
    Rule rule = draft->rule;
    rule.body = body;
    rule.body_count = 0;
    bool is_varying = false;
    for (size_t i = 0; i < draft->rule.body_count; i++) {
        if (part & only(i)) {
            body[rule.body_count++] = draft->body[i];
            used &= draft->body[i].kind == LITERAL_HOLDS ? ~draft->variables[i] : ~(Set)0;
            is_varying = is_varying || varies(relaxer, &draft->body[i]);
        }
    }
    rule.body_count += add_guards(relaxer, draft, used, body + rule.body_count);
    Literal replacement = define(relaxer, rule, shared, is_varying);
    uint32_t kept = 0;
    for (size_t i = 0; i < draft->rule.body_count; i++) {
        if (!(part & only(i))) {
            draft->body[kept] = draft->body[i];
            draft->variables[kept++] = draft->variables[i];
        }
    }
    draft->body[kept] = replacement;
    draft->variables[kept] = shared;
    draft->rule.body_count = kept + 1;
}

static void split_rule(Relaxer *relaxer, const Rule *rule) {
    const Terms *terms = &relaxer->result.program->terms;
    Draft draft = {.rule = *rule, .head_variables = variables_of(terms, rule->head)};
    draft.rule.body = draft.body;
    for (size_t i = 0; i < rule->body_count; i++) {
        const Literal *literal = &rule->body[i];
        draft.body[i] = *literal;
        draft.variables[i] =
            variables_of(terms, literal->term) |
            (literal_is_sentence(literal) ? 0 : variables_of(terms, literal->other));
    }
    for (Set part; !failed(relaxer->error) && (part = smallest_part(&draft));) {
        split_off(relaxer, &draft, part);
    }
    add_rule(relaxer, draft.rule);
}

static void copy_relations(Relaxer *relaxer, const Program *game) {
    Program *program = relaxer->result.program;
    Error *error = relaxer->error;
    for (Symbol name = 0; name < symbols_count(&game->names); name++) {
        symbols_add(&program->names, symbols_text(&game->names, name),
                    symbols_length(&game->names, name), error);
    }
    terms_free(&program->terms);
    program->terms = terms_copy(&game->terms, error);
    program->terms.names = &program->names;
    program->relations.count = 0;
    for (uint32_t i = 0; i < game->relations.count; i++) {
        const Relation *own = &game->relations.items[i];
        Relation copy = {.name = own->name, .arity = own->arity, .facts = own->facts};
        ARENA_PUSH(&program->arena, &program->relations, error, copy);
        VECTOR_PUSH(&relaxer->result.varies, error, own->level != LEVEL_STATIC);
    }
}

/* A keyword's number is also that of its sentence with variables for arguments. */
static void add_flow(Relaxer *relaxer, Keyword to, Keyword from) {
    Literal source = {LITERAL_HOLDS, from, from, 0, 0};
    add_rule(
        relaxer,
        (Rule){.head = to, .relation = to, .body = &source, .body_count = 1, .variable_count = 2});
}

Relaxation relaxation_new(const Program *game, Error *error) {
    Relaxer relaxer = {.result.program = program_new(error), .error = error};
    if (!relaxer.result.program) {
        return relaxer.result;
    }
    copy_relations(&relaxer, game);
    add_flow(&relaxer, KEYWORD_TRUE, KEYWORD_INIT);
    add_flow(&relaxer, KEYWORD_TRUE, KEYWORD_NEXT);
    add_flow(&relaxer, KEYWORD_DOES, KEYWORD_LEGAL);
    for (size_t i = 0; i < game->rules.count && !failed(error); i++) {
        const Rule *rule = &game->rules.items[i];
        if (program_is_static(game, rule->relation) || rule->body_count > MOST_SPLIT_LITERALS ||
            rule->variable_count > MOST_SPLIT_VARIABLES) {
            add_rule(&relaxer, *rule);
        } else {
            split_rule(&relaxer, rule);
        }
        arena_reset(&relaxer.scratch);
    }
    for (size_t i = 0; i < relaxer.result.varies.count && !failed(error); i++) {
        relaxer.result.program->relations.items[i].is_kept_whole = relaxer.result.varies.items[i];
    }
    GdlFindings findings = {0};
    if (!failed(error)) {
        program_stratify(relaxer.result.program, &findings, error);
    }
    if (gdl_findings_first_error(&findings)) {
        error_set(error, "%s", gdl_findings_first_error(&findings)->message);
    }
    gdl_findings_free(&findings);
    arena_free(&relaxer.scratch);
    return relaxer.result;
}

void relaxation_free(Relaxation *relaxation) {
    program_free(relaxation->program);
    VECTOR_FREE(&relaxation->left_out);
    VECTOR_FREE(&relaxation->varies);
}
