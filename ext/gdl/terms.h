/* Terms, stored once each, so that equal terms have equal numbers. */
#ifndef LUDOLEX_GDL_TERMS_H
#define LUDOLEX_GDL_TERMS_H

#include "base/buffer.h"
#include "base/symbols.h"

/* A position in a `Terms`, or a rule's variable: its number with TERM_VARIABLE set. */
typedef uint32_t Term;
#define TERM_VARIABLE 0x80000000U
#define NO_TERM UINT32_MAX

typedef VECTOR(Term) TermList;

typedef struct {
    const Term *items;
    size_t count;
} TermSpan;

typedef struct {
    Symbol name;
    uint32_t first_argument;
    uint16_t arity, size, depth;
    bool is_ground;
} TermNode;

/* Starts as `{.names = ...}`, borrows `names`, and owns the rest until terms_free(). */
typedef struct {
    const Symbols *names;
    VECTOR(TermNode) nodes;
    TermList arguments;
    Term *slots;
    size_t slot_count;
} Terms;

static inline bool term_is_variable(Term term) {
    return term >= TERM_VARIABLE;
}

static inline uint32_t term_variable_number(Term variable) {
    return variable & ~TERM_VARIABLE;
}

static inline bool term_is_ground(const Terms *terms, Term term) {
    return !term_is_variable(term) && terms->nodes.items[term].is_ground;
}

/* 0 for a constant or a variable. */
static inline uint32_t term_arity(const Terms *terms, Term term) {
    return term_is_variable(term) ? 0 : terms->nodes.items[term].arity;
}

/* The next four are not for variables. */
static inline Symbol term_name(const Terms *terms, Term term) {
    return terms->nodes.items[term].name;
}

static inline const char *term_name_text(const Terms *terms, Term term) {
    return symbols_text(terms->names, term_name(terms, term));
}

static inline Term term_argument(const Terms *terms, Term term, size_t position) {
    return terms->arguments.items[terms->nodes.items[term].first_argument + position];
}

/* Name and arity as one number. */
static inline uint64_t term_functor(const Terms *terms, Term term) {
    return (uint64_t)term_name(terms, term) << 16U | terms->nodes.items[term].arity;
}

static inline uint32_t term_hash_step(uint32_t hash, Term term) {
    return (uint32_t)(((uint64_t)(hash ^ term) * 0x9E3779B97F4A7C15U) >> 32U);
}

/* `arguments` must not point into `terms`. NO_TERM exactly when `error` is set. */
Term terms_add(Terms *terms, Symbol name, const Term *arguments, size_t arity, Error *error);

/* `pattern` with each variable replaced by its entry in `values`. NO_TERM on an error. */
Term terms_substitute(Terms *terms, Term pattern, const Term *values, Error *error);

/* Whether the two could be made equal, were every occurrence of a variable a different one. */
bool terms_may_unify(const Terms *terms, Term a, Term b);

/* Sets `found[n]` for each variable n of the term. */
void term_mark_variables(const Terms *terms, Term term, bool *found);

/* The first variable of the term for which `known` is false, or NO_TERM. */
Term term_unknown_variable(const Terms *terms, Term term, const bool *known);

/* Canonical KIF, in `arena`. `variables` names the variables, and is NULL for a ground term. */
const char *term_text(const Terms *terms, Term term, const char *const *variables, Arena *arena,
                      Error *error);

/* Sorts ground terms by the bytes of their texts. */
void terms_sort(const Terms *terms, Term *items, size_t count, Error *error);

/* A copy in which every term keeps its number. Free it even on an error. */
Terms terms_copy(const Terms *terms, Error *error);

size_t terms_bytes(const Terms *terms);

void terms_free(Terms *terms);

#endif
