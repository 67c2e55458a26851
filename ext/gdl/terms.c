#include "gdl/terms.h"

#include <string.h>

#include "gdl/limits.h"

enum { FIRST_SLOT_COUNT = 256, SMALL_ARITY = 12 };

static Term *slot_for(const Terms *terms, Symbol name, const Term *arguments, size_t arity) {
    uint32_t hash = term_hash_step(1, name);
    for (size_t i = 0; i < arity; i++) {
        hash = term_hash_step(hash, arguments[i]);
    }
    for (size_t at = hash;; at++) {
        Term *slot = &terms->slots[at & (terms->slot_count - 1)];
        if (*slot == NO_TERM) {
            return slot;
        }
        const TermNode *node = &terms->nodes.items[*slot];
        bool same = node->name == name && node->arity == arity;
        for (size_t i = 0; same && i < arity; i++) {
            same = terms->arguments.items[node->first_argument + i] == arguments[i];
        }
        if (same) {
            return slot;
        }
    }
}

static bool grow(Terms *terms, Error *error) {
    size_t count = terms->slot_count ? terms->slot_count * 2 : FIRST_SLOT_COUNT;
    VECTOR_RESERVE(&terms->arguments, 1, error);
    Term *slots = memory_new(count, sizeof *slots, error);
    if (!slots) {
        return false;
    }
    free(terms->slots);
    terms->slots = memset(slots, 0xFF, count * sizeof *slots);
    terms->slot_count = count;
    for (Term term = 0; term < terms->nodes.count; term++) {
        const TermNode *node = &terms->nodes.items[term];
        *slot_for(terms, node->name, terms->arguments.items + node->first_argument, node->arity) =
            term;
    }
    return true;
}

static TermNode new_node(const Terms *terms, Symbol name, const Term *arguments, size_t arity,
                         Error *error) {
    static const TermNode VARIABLE = {.size = 1};
    size_t size = 1;
    size_t depth = 0;
    bool is_ground = true;
    for (size_t i = 0; i < arity; i++) {
        const TermNode *part =
            term_is_variable(arguments[i]) ? &VARIABLE : &terms->nodes.items[arguments[i]];
        size += part->size;
        depth = part->depth >= depth ? part->depth + 1U : depth;
        is_ground = is_ground && part->is_ground;
    }
    if (size > GDL_MOST_TERM_SIZE || depth > GDL_MOST_NESTING) {
        error_set(error, "a term (%s ...) passes the limit of %d symbols or %d levels of nesting",
                  symbols_text(terms->names, name), GDL_MOST_TERM_SIZE, GDL_MOST_NESTING);
    }
    if (terms->nodes.count >= GDL_MOST_TERMS || terms->arguments.count / 4 >= GDL_MOST_TERMS) {
        error_set(error, "the rules pass the limit of %d distinct terms", GDL_MOST_TERMS);
    }
    return (TermNode){name,
                      (uint32_t)terms->arguments.count,
                      (uint16_t)arity,
                      (uint16_t)size,
                      (uint16_t)depth,
                      is_ground};
}

Term terms_add(Terms *terms, Symbol name, const Term *arguments, size_t arity, Error *error) {
    if (failed(error) || (terms->nodes.count * 2 >= terms->slot_count && !grow(terms, error))) {
        return NO_TERM;
    }
    Term *slot = slot_for(terms, name, arguments, arity);
    if (*slot == NO_TERM) {
        TermNode node = new_node(terms, name, arguments, arity, error);
        if (failed(error) ||
            !VECTOR_RESERVE(&terms->arguments, terms->arguments.count + arity, error) ||
            !VECTOR_PUSH(&terms->nodes, error, node)) {
            return NO_TERM;
        }
        for (size_t i = 0; i < arity; i++) {
            terms->arguments.items[terms->arguments.count++] = arguments[i];
        }
        *slot = (Term)terms->nodes.count - 1;
    }
    return *slot;
}

Term terms_substitute(Terms *terms, Term pattern, const Term *values, Error *error) {
    if (term_is_variable(pattern)) {
        return values[term_variable_number(pattern)];
    }
    TermNode node = terms->nodes.items[pattern];
    if (node.is_ground) {
        return pattern;
    }
    Term few[SMALL_ARITY] = {0};
    Term *arguments = node.arity <= SMALL_ARITY ? few : memory_new(node.arity, sizeof(Term), error);
    if (!arguments) {
        return NO_TERM;
    }
    for (size_t i = 0; i < node.arity; i++) {
        Term part = terms->arguments.items[node.first_argument + i];
        arguments[i] = term_is_variable(part) ? values[term_variable_number(part)]
                                              : terms_substitute(terms, part, values, error);
    }
    Term result = terms_add(terms, node.name, arguments, node.arity, error);
    if (arguments != few) {
        free(arguments);
    }
    return result;
}

bool terms_may_unify(const Terms *terms, Term a, Term b) {
    if (a == b || term_is_variable(a) || term_is_variable(b)) {
        return true;
    }
    bool may = term_functor(terms, a) == term_functor(terms, b);
    for (size_t i = 0; may && i < term_arity(terms, a); i++) {
        may = terms_may_unify(terms, term_argument(terms, a, i), term_argument(terms, b, i));
    }
    return may;
}

void term_mark_variables(const Terms *terms, Term term, bool *found) {
    if (term_is_variable(term)) {
        found[term_variable_number(term)] = true;
    }
    for (size_t i = 0; i < term_arity(terms, term); i++) {
        term_mark_variables(terms, term_argument(terms, term, i), found);
    }
}

Term term_unknown_variable(const Terms *terms, Term term, const bool *known) {
    Term unknown = term_is_variable(term) && !known[term_variable_number(term)] ? term : NO_TERM;
    for (size_t i = 0; unknown == NO_TERM && i < term_arity(terms, term); i++) {
        unknown = term_unknown_variable(terms, term_argument(terms, term, i), known);
    }
    return unknown;
}

static void write_term(const Terms *terms, Term term, const char *const *variables, Buffer *text,
                       Error *error) {
    if (term_is_variable(term)) {
        buffer_add_text(text, variables ? variables[term_variable_number(term)] : "?", error);
        return;
    }
    size_t arity = term_arity(terms, term);
    buffer_add_text(text, arity ? "(" : "", error);
    buffer_add_text(text, term_name_text(terms, term), error);
    for (size_t i = 0; i < arity; i++) {
        buffer_add_char(text, ' ', error);
        write_term(terms, term_argument(terms, term, i), variables, text, error);
    }
    buffer_add_text(text, arity ? ")" : "", error);
}

const char *term_text(const Terms *terms, Term term, const char *const *variables, Arena *arena,
                      Error *error) {
    Buffer text = {0};
    if (arena->total_bytes > GDL_MOST_ANSWER_BYTES) {
        error_set(error, "the answer passes the limit of %d MiB", GDL_MOST_ANSWER_BYTES >> 20U);
    }
    if (!failed(error)) {
        write_term(terms, term, variables, &text, error);
    }
    return buffer_finish(&text, arena, error);
}

/* `after_a` and `after_b` are the bytes that follow each name in its text. */
static int compare_names(const char *a, char after_a, const char *b, char after_b) {
    while (*a && *a == *b) {
        a++, b++;
    }
    return (unsigned char)(*a ? *a : after_a) - (unsigned char)(*b ? *b : after_b);
}

static int compare_followed(const Terms *terms, Term a, char after_a, Term b, char after_b) {
    if (a == b) {
        return after_a - after_b;
    }
    size_t arity_a = term_arity(terms, a);
    size_t arity_b = term_arity(terms, b);
    if (!arity_a || !arity_b) {
        return compare_names(arity_a ? "(" : term_name_text(terms, a), after_a,
                             arity_b ? "(" : term_name_text(terms, b), after_b);
    }
    int order = compare_names(term_name_text(terms, a), ' ', term_name_text(terms, b), ' ');
    for (size_t i = 0; order == 0 && i < arity_a && i < arity_b; i++) {
        order = compare_followed(terms, term_argument(terms, a, i), i + 1 < arity_a ? ' ' : ')',
                                 term_argument(terms, b, i), i + 1 < arity_b ? ' ' : ')');
    }
    return order;
}

typedef struct {
    const Terms *terms;
    Term term;
} Sorted;

static int compare_sorted(const void *left, const void *right) {
    const Sorted *a = left;
    const Sorted *b = right;
    return compare_followed(a->terms, a->term, '\0', b->term, '\0');
}

void terms_sort(const Terms *terms, Term *items, size_t count, Error *error) {
    Sorted *sorted = count > 1 ? memory_new(count, sizeof *sorted, error) : NULL;
    if (!sorted) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        sorted[i] = (Sorted){terms, items[i]};
    }
    qsort(sorted, count, sizeof *sorted, compare_sorted);
    for (size_t i = 0; i < count; i++) {
        items[i] = sorted[i].term;
    }
    free(sorted);
}

Terms terms_copy(const Terms *terms, Error *error) {
    Terms copy = {.names = terms->names};
    for (Term term = 0; term < terms->nodes.count; term++) {
        const TermNode *node = &terms->nodes.items[term];
        terms_add(&copy, node->name, terms->arguments.items + node->first_argument, node->arity,
                  error);
    }
    return copy;
}

size_t terms_bytes(const Terms *terms) {
    return terms->nodes.capacity * sizeof(TermNode) +
           (terms->arguments.capacity + terms->slot_count) * sizeof(Term);
}

void terms_free(Terms *terms) {
    VECTOR_FREE(&terms->nodes);
    VECTOR_FREE(&terms->arguments);
    free(terms->slots);
    *terms = (Terms){0};
}
