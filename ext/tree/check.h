/* Checks a tree. One with nothing invalid, missing or unread compiles. */
#ifndef LUDOLEX_TREE_CHECK_H
#define LUDOLEX_TREE_CHECK_H

#include "tree/findings.h"

/* Everything found, worst first, for a game of `players` (0 for the fewest that it allows). */
Findings tree_check(const Tree *tree, int64_t players);

/* Its stages. Each later one runs only while nothing is invalid, and relies on that. */

/* Against the mechanic tables: children, attribute types, references and variable scope. */
void check_against_schema(Findings *findings);

/* Whether the rules, taken together, say enough to play. */
void check_completeness(Findings *findings);

/* Whether the rules fit the board, the players and one another. */
void check_consistency(Findings *findings, int64_t players);

#endif
