/* Which names can stand in each argument of each relation and function: a quick, generous bound on
 * what the rules can ever derive. */
#ifndef LUDOLEX_GDL_DOMAINS_H
#define LUDOLEX_GDL_DOMAINS_H

#include "gdl/program.h"

typedef struct Domains Domains;

/* Borrows `program`. NULL exactly when `error` is set. */
Domains *domains_new(const Program *program, const Monitor *monitor, Error *error);

/* False only if no reachable state holds `fact`. `terms` extends the program's. */
bool domains_admit_fact(const Domains *domains, const Terms *terms, Term fact);

void domains_free(Domains *domains);

#endif
