/* GDL-II: what a role may know of a step, which is only what `sees` gives it. Call these before
 * the step is taken. `moves` has one move for each role. */
#ifndef LUDOLEX_CLI_SECRETS_H
#define LUDOLEX_CLI_SECRETS_H

#include "cli/match.h"

Texts percepts_of(Match *match, size_t role, Texts moves);

/* Whether no other choice by the other roles would have looked the same to `role`. Whoever knew
 * the state before such a step knows the one after it. */
bool step_is_plain_to(Match *match, size_t role, const Choices *choices, Texts moves);

#endif
