/* Cells that differ only by a number, which the clues of a game do not. */
#ifndef LUDOLEX_LOADERS_GAMES_NUMBERING_H
#define LUDOLEX_LOADERS_GAMES_NUMBERING_H

#include "loaders/records/table.h"

/* The first of `count` cells in a run such as `hint1, hint2`, `first clue, second clue` or
 * `pista A, pista B`; NOT_IN_ROW if there is none. */
size_t find_numbered_names(const Row *row, size_t count);

/* Whether the first cells of the rows to come rise as ids do: `1, 2, 5` or `g1, g2`. */
bool first_column_counts_up(const Table *table);

#endif
