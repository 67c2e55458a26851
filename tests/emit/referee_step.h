/* One step of a refereed game: the model's position and moves, compared with the GDL's. */
#ifndef LUDOLEX_TESTS_EMIT_REFEREE_STEP_H
#define LUDOLEX_TESTS_EMIT_REFEREE_STEP_H

#include "base/random.h"
#include "gdl/game.h"
#include "tests/emit/model.h"

#define TEXT(referee, ...) arena_format((referee)->ask.arena, (referee)->ask.error, __VA_ARGS__)
#define ADD(referee, texts, ...)                                                                   \
    ARENA_PUSH((referee)->ask.arena, texts, (referee)->ask.error, TEXT(referee, __VA_ARGS__))

enum { CHANCE = 0, MOST_CARDS = 30, MOST_DISTANCE = 8 };

typedef struct {
    Model model;
    GdlAsk ask;
    Texts state;
    Random random;
    int first, steps, turns, max_turns, misses[MODEL_SEATS + 1];
    bool has_chance, has_track, has_placed, has_stepped, has_extra_turn, turn_is_over, game_is_over;
    bool goes_again, is_past_opening;
    int idle_since; /* the turn in which the GDL gave up, plus one */
    Layout idle_layout;
    Throw latest;
    bool discarded[MOST_CARDS];
    int unspent[MOST_DISTANCE + 1]; /* by distance */
} Referee;

/* Takes the GDL's initial state. All that a referee makes lives in the arena of its `ask`. */
void referee_begin(Referee *referee);

bool referee_is_stopped(const Referee *referee);

/* Whether the GDL numbers the pieces that share a square. */
bool referee_counts_stacks(const Model *model);

/* Judges the step before, then begins one in which `actor` makes one of `moves`: the one returned.
 */
size_t referee_step(Referee *referee, int actor, Texts moves);

#endif
