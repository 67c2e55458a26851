/* A game's rules as a logic program. Once read it never changes, so threads may share it. */
#ifndef LUDOLEX_GDL_PROGRAM_H
#define LUDOLEX_GDL_PROGRAM_H

#include "base/map.h"
#include "base/monitor.h"
#include "gdl/findings.h"
#include "gdl/graph.h"
#include "gdl/terms.h"

/* Each keyword's number is that of its relation, of its name, and of a sentence of it. */
typedef enum {
    KEYWORD_ROLE,
    KEYWORD_INIT,
    KEYWORD_TRUE,
    KEYWORD_DOES,
    KEYWORD_NEXT,
    KEYWORD_LEGAL,
    KEYWORD_GOAL,
    KEYWORD_TERMINAL,
    KEYWORD_SEES,
    KEYWORD_BASE,
    KEYWORD_INPUT,
    KEYWORD_COUNT
} Keyword;

typedef enum { LITERAL_HOLDS, LITERAL_FAILS, LITERAL_DISTINCT, LITERAL_SAME } LiteralKind;

typedef struct {
    LiteralKind kind;
    uint32_t relation; /* of a sentence */
    Term term, other;  /* a sentence, or the two sides of a comparison */
    uint32_t line;
} Literal;

static inline bool literal_is_sentence(const Literal *literal) {
    return literal->kind == LITERAL_HOLDS || literal->kind == LITERAL_FAILS;
}

/* The body is a plain conjunction: a rule with an `or` becomes several. */
typedef struct {
    Term head;
    uint32_t relation, line;
    const Literal *body;
    uint32_t body_count, variable_count;
    const char *const *variable_names;
} Rule;

/* What a relation's facts change with. */
typedef enum { LEVEL_STATIC, LEVEL_STATE, LEVEL_MOVES, LEVEL_COUNT } Level;

/* A name at one arity. */
typedef struct {
    Symbol name;
    uint32_t arity;
    uint32_t line; /* where it is first used; 0 for a keyword that never is */
    TermList facts;
    Numbers fact_lines, rules;
    Level level;
    uint32_t group;
    bool is_kept_whole; /* is never derived on demand, so that its rows have numbers */
} Relation;

typedef VECTOR(Numbers) Strata;

/* Relations that depend on each other. Each stratum lists rules that run to a fixed point before
 * the next starts; there are several only where a negative cycle exists by name alone. */
typedef struct {
    Numbers relations;
    Strata strata;
    uint32_t depth; /* of the longest chain of groups below this one */
} Group;

typedef struct {
    Arena arena; /* holds the vectors below, and those inside their items */
    Symbols names;
    Terms terms;
    Map relation_of_functor;
    VECTOR(Relation) relations;
    VECTOR(Rule) rules;
    VECTOR(Group) groups; /* each after those that it depends on */
    TermList roles;
    Texts role_names;
    size_t chance_role; /* the position of `random`; past the end if there is none */
} Program;

/* A program with the keywords alone. NULL exactly when `error` is set. */
Program *program_new(Error *error);

/* The relation of a sentence, new if need be. Meaningless once `error` is set. */
uint32_t program_relation(Program *program, Term sentence, uint32_t line, Error *error);

/* Copies the rule and its body. One that is ground and has no body becomes a fact. */
void program_add_rule(Program *program, Rule rule, Error *error);

static inline const char *program_relation_name(const Program *program, uint32_t relation) {
    return symbols_text(&program->names, program->relations.items[relation].name);
}

static inline bool program_is_static(const Program *program, uint32_t relation) {
    return program->relations.items[relation].level == LEVEL_STATIC;
}

/* The number of roles, if `role` is none of them. */
size_t program_role_position(const Program *program, Term role);

void program_free(Program *program);

#endif
