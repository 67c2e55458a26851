/* The parts of check_consistency(). The tree fits its schema but may have gaps, so each part keeps
 * quiet about what it cannot judge yet. */
#ifndef LUDOLEX_TREE_CONSISTENCY_H
#define LUDOLEX_TREE_CONSISTENCY_H

#include "tree/findings.h"
#include "tree/seats.h"

#define INVALID(findings, node, ...) findings_add(findings, SEVERITY_INVALID, node, __VA_ARGS__)

/* Whether the compiler knows every mechanic and attribute. If so, every number fits an int. */
bool check_supported(Findings *findings);

void check_grid(Findings *findings, const Seats *seats);
void check_grid_moves(Findings *findings, const Seats *seats);
void check_path(Findings *findings, const Seats *seats);
void check_loop(Findings *findings, const Seats *seats);
void check_dice(Findings *findings);
void check_cards(Findings *findings);
void check_per_die(Findings *findings);
void check_tallies(Findings *findings, const Seats *seats);
void check_scoring(Findings *findings);

#endif
