/* Heaps, scores, and the conditions and rankings that count. */
#ifndef LUDOLEX_EMIT_TALLIES_H
#define LUDOLEX_EMIT_TALLIES_H

#include "emit/mechanics.h"
#include "emit/numerals.h"

/* Defines `result` as `factor` times what each player gains in this step. */
typedef void GainWriter(Compiler *compiler, Numeral result, int factor);

/* heaps.c. (heap ?h ?n) is a heap and its size. */
void write_heaps(Compiler *compiler);
MoveWriter take_offer;
ConditionWriter write_heaps_empty, write_took_last;
GainWriter write_items_taken;

/* Whether the game's only Choice leaves nothing to decide: it takes from the one heap just the
 * number that was thrown before it. Such a take is part of the throw's step. */
bool take_is_dictated(const Compiler *compiler);
void write_dictated_take(Compiler *compiler, const char *guard, View view);

/* scores.c */
void write_scores(Compiler *compiler);
void write_next_scores(Compiler *compiler, View view);
ActionWriter write_add_score, write_set_score, write_roll_again_or_hold;
ProspectWriter add_score_prospect, set_score_prospect, hold_prospect;
ConditionWriter write_die_shows, write_number_within;

/* FLUENT_SCORE or FLUENT_TURN_TOTAL, as `view` shows it. */
Numeral points_in(Compiler *compiler, View view, Fluent which);

/* measures.c */

/* Writes the Measure of a HasCount, HasMost or Ranking: call it once for a node and a view. */
Numeral measure_of(Compiler *compiler, const Node *node, View view);

/* The name of a relation for those whose Measure is above 0, if that is simpler than counting;
 * otherwise NULL. */
const char *measure_is_some(Compiler *compiler, const Node *node, View view);

GainWriter write_pieces_captured;

/* The counts that are kept in the state. `view` is that at the end of a step. */
void write_counters(Compiler *compiler, View view);

/* counts.c */
ConditionWriter write_has_count, write_has_most, write_round_over;

/* Whether the node's Measure changes even while nobody moves, so that looking ahead must guess. */
bool count_drifts(const Node *node);

/* Who is a `winner` while the proposition `ranks` holds. */
void write_ranking(Compiler *compiler);

#endif
