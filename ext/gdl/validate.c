#include "gdl/validate.h"

#include "base/strings.h"
#include "gdl/limits.h"
#include "gdl/parser.h"
#include "gdl/strata.h"

typedef struct {
    Program *program;
    GdlFindings *findings;
    Error *error;
    Arena scratch;
    uint32_t *keywords_read; /* per group, a bit for each keyword that it is or depends on */
} Checker;

#define REPORT(checker, severity, code, line, ...)                                                 \
    gdl_findings_add((checker)->findings, severity, code, line, (checker)->error, __VA_ARGS__)

static const char *show(Checker *checker, const Rule *rule, Term term) {
    return term_text(&checker->program->terms, term, rule ? rule->variable_names : NULL,
                     &checker->scratch, checker->error);
}

static void check_bound(Checker *checker, const Rule *rule, Term term, uint32_t line,
                        const bool *bound) {
    Term variable = term_unknown_variable(&checker->program->terms, term, bound);
    if (variable != NO_TERM) {
        REPORT(checker, GDL_ERROR, "unsafe", line,
               "nothing gives %s a value; add a positive literal that holds it to the body, or to "
               "every branch of an `or`",
               show(checker, rule, variable));
    }
}

/* Marks the variables of the positive literals; with `outside`, only of those off the cycle. */
static void mark_bound(const Program *program, const Rule *rule, bool outside, bool *bound) {
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        if (literal->kind == LITERAL_HOLDS &&
            !(outside && literal_is_recursive(program, rule, literal))) {
            term_mark_variables(&program->terms, literal->term, bound);
        }
    }
}

static void check_safety(Checker *checker, const Rule *rule) {
    bool bound[GDL_MOST_VARIABLES] = {0};
    mark_bound(checker->program, rule, false, bound);
    check_bound(checker, rule, rule->head, rule->line, bound);
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        check_bound(checker, rule, literal->term, literal->line, bound);
        if (!literal_is_sentence(literal)) {
            check_bound(checker, rule, literal->other, literal->line, bound);
        }
    }
}

/* Whether a recursive literal's argument can take only finitely many values: it is part of the
 * head's arguments as they stand, or its variables are bound off the cycle. */
static bool is_restricted(const Terms *terms, const Rule *rule, Term argument, const bool *bound) {
    bool found = term_unknown_variable(terms, argument, bound) == NO_TERM;
    for (size_t i = 0; !found && i < term_arity(terms, rule->head); i++) {
        found = term_argument(terms, rule->head, i) == argument;
    }
    return found;
}

/* Whether the head wraps a value that came round the cycle in a new term. */
static bool builds_terms(const Terms *terms, const Rule *rule, const bool *bound) {
    for (size_t i = 0; i < term_arity(terms, rule->head); i++) {
        Term argument = term_argument(terms, rule->head, i);
        if (!term_is_variable(argument) &&
            term_unknown_variable(terms, argument, bound) != NO_TERM) {
            return true;
        }
    }
    return false;
}

/* A cycle that has several strata exists in part by name alone, as when a pass is legal if no other
 * move is. That is forgiven in a rule that builds no term, since its results are finite anyway. */
static void check_recursion(Checker *checker, const Rule *rule) {
    const Program *program = checker->program;
    const Terms *terms = &program->terms;
    bool bound[GDL_MOST_VARIABLES] = {0};
    mark_bound(program, rule, true, bound);
    const Group *group = &program->groups.items[program->relations.items[rule->relation].group];
    bool is_forgiven = group->strata.count > 1 && !builds_terms(terms, rule, bound);
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        if (literal->kind != LITERAL_HOLDS || !literal_is_recursive(program, rule, literal)) {
            continue;
        }
        for (size_t i = 0; i < term_arity(terms, literal->term); i++) {
            Term argument = term_argument(terms, literal->term, i);
            if (!is_restricted(terms, rule, argument, bound)) {
                REPORT(checker, is_forgiven ? GDL_WARNING : GDL_ERROR, "recursion", literal->line,
                       "%s in %s breaks the recursion restriction; make it an argument of the "
                       "head, or bind it with a literal outside the recursion",
                       show(checker, rule, argument), show(checker, rule, literal->term));
            }
        }
    }
}

static uint32_t keywords_read_by(const Checker *checker, const Literal *literal) {
    const Relation *relations = checker->program->relations.items;
    return literal_is_sentence(literal) ? checker->keywords_read[relations[literal->relation].group]
                                        : 0;
}

static void find_keywords_read(Checker *checker) {
    const Program *program = checker->program;
    checker->keywords_read = memory_new(program->groups.count, sizeof(uint32_t), checker->error);
    for (size_t i = 0; checker->keywords_read && i < program->groups.count; i++) {
        Numbers members = program->groups.items[i].relations;
        for (size_t j = 0; j < members.count; j++) {
            Numbers rules = program->relations.items[members.items[j]].rules;
            checker->keywords_read[i] |=
                members.items[j] < KEYWORD_COUNT ? 1U << members.items[j] : 0;
            for (size_t k = 0; k < rules.count; k++) {
                const Rule *rule = &program->rules.items[rules.items[k]];
                for (size_t at = 0; at < rule->body_count; at++) {
                    checker->keywords_read[i] |= keywords_read_by(checker, &rule->body[at]);
                }
            }
        }
    }
}

static uint32_t keywords_barred_from(uint32_t relation) {
    switch (relation) {
    case KEYWORD_INIT:
    case KEYWORD_BASE:
    case KEYWORD_INPUT:
        return 1U << KEYWORD_TRUE | 1U << KEYWORD_DOES | 1U << KEYWORD_NEXT | 1U << KEYWORD_LEGAL |
               1U << KEYWORD_GOAL | 1U << KEYWORD_TERMINAL;
    case KEYWORD_LEGAL:
    case KEYWORD_GOAL:
    case KEYWORD_TERMINAL:
        return 1U << KEYWORD_DOES;
    default:
        return 0;
    }
}

static void check_keywords_in_body(Checker *checker, const Rule *rule) {
    const Program *program = checker->program;
    for (const Literal *literal = rule->body; literal < rule->body + rule->body_count; literal++) {
        uint32_t barred = keywords_read_by(checker, literal) & keywords_barred_from(rule->relation);
        if (barred) {
            REPORT(checker, GDL_ERROR, "dependency", literal->line,
                   "%s must not depend on %s, as it does through %s; remove that condition",
                   program_relation_name(program, rule->relation),
                   program_relation_name(program, (uint32_t)__builtin_ctz(barred)),
                   show(checker, rule, literal->term));
        }
        if (literal_is_sentence(literal) &&
            (literal->relation == KEYWORD_INIT || literal->relation == KEYWORD_NEXT)) {
            REPORT(checker, GDL_ERROR, "misplaced_keyword", literal->line,
                   "%s cannot be in a rule's body; use true, or a relation of your own",
                   program_relation_name(program, literal->relation));
        }
    }
}

static void check_goal_value(Checker *checker, const Rule *rule, Term head, uint32_t line) {
    const Terms *terms = &checker->program->terms;
    Term value = term_argument(terms, head, 1);
    int64_t number = 0;
    if (!term_is_variable(value) &&
        (term_arity(terms, value) || !text_to_integer(term_name_text(terms, value), &number) ||
         number < 0 || number > 100)) {
        REPORT(checker, GDL_WARNING, "goal_value", line,
               "%s is not a goal value; use a whole number from 0 to 100",
               show(checker, rule, value));
    }
}

static void check_head(Checker *checker, const Rule *rule) {
    if (rule->relation == KEYWORD_TRUE || rule->relation == KEYWORD_DOES) {
        REPORT(checker, GDL_ERROR, "misplaced_keyword", rule->line,
               "%s cannot be a fact or a head; use %s",
               program_relation_name(checker->program, rule->relation),
               rule->relation == KEYWORD_TRUE ? "init or next" : "legal");
    } else if (rule->relation == KEYWORD_ROLE && rule->body_count) {
        REPORT(checker, GDL_ERROR, "misplaced_keyword", rule->line,
               "role cannot be the head of a rule; list each role as a fact");
    } else if (rule->relation == KEYWORD_GOAL) {
        check_goal_value(checker, rule, rule->head, rule->line);
    }
}

static void check_facts(Checker *checker) {
    for (uint32_t keyword = 0; keyword < KEYWORD_COUNT; keyword++) {
        const Relation *relation = &checker->program->relations.items[keyword];
        for (size_t i = 0; i < relation->facts.count; i++) {
            check_head(checker, &(Rule){.head = relation->facts.items[i],
                                        .relation = keyword,
                                        .line = relation->fact_lines.items[i]});
        }
    }
}

static void collect_roles(Checker *checker) {
    Program *program = checker->program;
    const Relation *declared = &program->relations.items[KEYWORD_ROLE];
    program->chance_role = SIZE_MAX;
    for (size_t i = 0; i < declared->facts.count; i++) {
        Term role = term_argument(&program->terms, declared->facts.items[i], 0);
        uint32_t line = declared->fact_lines.items[i];
        if (program_role_position(program, role) < program->roles.count) {
            REPORT(checker, GDL_WARNING, "role", line, "the role %s is repeated; remove this one",
                   show(checker, NULL, role));
        } else if (program->roles.count == GDL_MOST_ROLES) {
            REPORT(checker, GDL_ERROR, "limit", line,
                   "the game passes the limit of %d roles; remove some", GDL_MOST_ROLES);
            return;
        } else {
            const char *name =
                arena_text(&program->arena, show(checker, NULL, role), checker->error);
            if (text_equal(name, "random")) {
                program->chance_role = program->roles.count;
            }
            ARENA_PUSH(&program->arena, &program->roles, checker->error, role);
            ARENA_PUSH(&program->arena, &program->role_names, checker->error, name);
        }
    }
}

static bool is_defined(const Relation *relation) {
    return relation->facts.count || relation->rules.count;
}

static void check_keywords_present(Checker *checker) {
    static const Keyword NEEDED[] = {KEYWORD_ROLE, KEYWORD_LEGAL, KEYWORD_TERMINAL, KEYWORD_GOAL};
    for (size_t i = 0; i < COUNT_OF(NEEDED); i++) {
        if (!is_defined(&checker->program->relations.items[NEEDED[i]])) {
            REPORT(checker, NEEDED[i] == KEYWORD_ROLE ? GDL_ERROR : GDL_WARNING, "missing", 1,
                   "the game has no %s; add one",
                   program_relation_name(checker->program, NEEDED[i]));
        }
    }
}

static void check_relation_names(Checker *checker) {
    const Program *program = checker->program;
    const Relation **first_use = arena_new(&checker->scratch, symbols_count(&program->names),
                                           sizeof *first_use, checker->error);
    for (uint32_t i = 0; first_use && i < program->relations.count; i++) {
        const Relation *relation = &program->relations.items[i];
        const Relation *first = first_use[relation->name];
        const char *name = program_relation_name(program, i);
        if (first) {
            REPORT(checker, GDL_WARNING, "arity", relation->line,
                   "%s has arity %u here and %u elsewhere, so these are two relations; rename one, "
                   "or make them agree",
                   name, relation->arity, first->arity);
        } else if (i >= KEYWORD_COUNT && !is_defined(relation)) {
            REPORT(checker, GDL_WARNING, "undefined", relation->line,
                   "no fact or rule defines %s, so it never holds; check its spelling, or whether "
                   "it should be inside (true ...)",
                   name);
        }
        first_use[relation->name] = first ? first : relation;
    }
}

static void check_program(Checker *checker, const Monitor *monitor) {
    enum { RULES_PER_CHECK = 256 };
    const Program *program = checker->program;
    collect_roles(checker);
    check_facts(checker);
    check_keywords_present(checker);
    check_relation_names(checker);
    find_keywords_read(checker);
    for (size_t i = 0; i < program->rules.count && !failed(checker->error) &&
                       checker->findings->counts[GDL_ERROR] < GDL_MOST_FINDINGS;
         i++) {
        const Rule *rule = &program->rules.items[i];
        check_head(checker, rule);
        check_keywords_in_body(checker, rule);
        check_safety(checker, rule);
        check_recursion(checker, rule);
        arena_reset(&checker->scratch);
        if ((i + 1) % RULES_PER_CHECK == 0) {
            monitor_continue(monitor, checker->error);
        }
    }
}

Program *program_read(const char *text, GdlFindings *findings, const Monitor *monitor,
                      Error *error) {
    Checker checker = {.program = program_new(error), .findings = findings, .error = error};
    if (!checker.program) {
        return NULL;
    }
    parse_rules(checker.program, text, findings, monitor, error);
    /* With rules left out, the other checks would report what is merely missing. */
    if (!failed(error) && !gdl_findings_first_error(findings)) {
        program_stratify(checker.program, findings, error);
        if (!failed(error)) {
            check_program(&checker, monitor);
        }
    }
    arena_free(&checker.scratch);
    free(checker.keywords_read);
    if (failed(error) || gdl_findings_first_error(findings)) {
        program_free(checker.program);
        return NULL;
    }
    return checker.program;
}
