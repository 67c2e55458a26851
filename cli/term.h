/* A GDL term in its canonical spelling, flattened: (disc red (at 1 2)) is `disc` of red, 1, 2. */
#ifndef LUDOLEX_CLI_TERM_H
#define LUDOLEX_CLI_TERM_H

#include "cli/app.h"

typedef struct {
    const char *text;
    const char *name;
    Texts atoms;
} Term;

typedef VECTOR(Term) Terms;

Term term_read(App *app, const char *text);
Terms terms_read(App *app, Texts texts);

static inline bool term_is(const Term *term, const char *name, size_t atoms) {
    return term->atoms.count == atoms && text_equal(term->name, name);
}

/* The atom as a number from 0 to a million; else -1. */
int term_number(const Term *term, size_t atom);

#endif
