#include "gdl/wellformed.h"

#include <inttypes.h>
#include <string.h>

#include "base/strings.h"
#include "gdl/atlas.h"

/* A random game. It is not recorded, since its number is enough to play it again. */
typedef struct {
    uint64_t number;
    Random random;
    State state;
    State landmark;       /* its state when its steps last reached a power of two */
    const int32_t *goals; /* of the state before */
} Walk;

typedef struct {
    Machine *machine;
    State start;
    WellformedOptions options;
    size_t role_count;
    Atlas atlas;
    Arena *arena;
    Judgement *judgements;
    int32_t best_goals[GDL_MOST_ROLES]; /* in terminal states */
    bool has_undecided_ending;
    uint64_t walks, unfinished_walks;
    uint32_t fewest_unfinished_steps;
    uint64_t last_work; /* the machine's, at which the walks at hand are given up */
    Error *error;
} Review;

static const char *role_name(const Review *review, size_t role) {
    return review->machine->program->role_names.items[role];
}

#define DESCRIBE(review, ...) arena_format((review)->arena, (review)->error, __VA_ARGS__)

/* The judgement to fill in with moves; NULL if there is no fault, or the property has one. */
static Judgement *refute(Review *review, Property property, const char *fault) {
    Judgement *judgement = &review->judgements[property];
    if (!fault || judgement->verdict == VERDICT_REFUTED) {
        return NULL;
    }
    *judgement = (Judgement){.verdict = VERDICT_REFUTED, .has_moves = true, .detail = fault};
    return judgement;
}

static bool is_open(const Review *review, Property property) {
    return review->judgements[property].verdict != VERDICT_REFUTED;
}

static bool can_go_on(const Review *review, const Position *position) {
    bool can = !position->is_terminal;
    for (size_t role = 0; can && role < review->role_count; role++) {
        can = position->legal[role].count > 0;
    }
    return can;
}

/* The fault-finders give NULL when all is well, or when the property is refuted already. */
static const char *playability_fault(Review *review, const Position *position) {
    for (size_t role = 0; role < review->role_count && is_open(review, PROPERTY_PLAYABILITY);
         role++) {
        if (!position->is_terminal && position->legal[role].count == 0) {
            return DESCRIBE(review,
                            "after these moves the game has not ended, but %s has no legal move",
                            role_name(review, role));
        }
    }
    return NULL;
}

/* `before` is NULL for a state alone. */
static const char *goal_fault(Review *review, const int32_t *before, const int32_t *goals) {
    for (size_t role = 0; role < review->role_count && is_open(review, PROPERTY_MONOTONICITY);
         role++) {
        if (role == review->machine->program->chance_role) {
            continue;
        }
        if (!goal_is_number(goals[role])) {
            return DESCRIBE(review, "in the state that these moves reach, %s has %s",
                            role_name(review, role), goal_fault_text(goals[role]));
        }
        if (before && before[role] > goals[role]) {
            return DESCRIBE(review, "the last of these moves lowers the goal of %s from %d to %d",
                            role_name(review, role), before[role], goals[role]);
        }
    }
    return NULL;
}

/* An ending without one goal for each role stops play, so it takes the place of a lesser fault of
 * the goals. The result is that of refute(). */
static Judgement *refute_by_ending(Review *review, const Position *position) {
    for (size_t role = 0;
         position->is_terminal && !review->has_undecided_ending && role < review->role_count;
         role++) {
        int32_t goal = position->goals[role];
        if (role != review->machine->program->chance_role && !goal_is_number(goal)) {
            review->has_undecided_ending = true;
            review->judgements[PROPERTY_MONOTONICITY].verdict = VERDICT_SAMPLED;
            return refute(review, PROPERTY_MONOTONICITY,
                          DESCRIBE(review, "these moves end the game, and %s has %s",
                                   role_name(review, role), goal_fault_text(goal)));
        }
    }
    return NULL;
}

static void note_ending(Review *review, const Position *position) {
    for (size_t role = 0; position->is_terminal && role < review->role_count; role++) {
        int32_t *best = &review->best_goals[role];
        *best = position->goals[role] > *best ? position->goals[role] : *best;
    }
}

static void add_moves(Review *review, Judgement *judgement, const Move *moves) {
    Machine *machine = review->machine;
    for (size_t role = 0; role < review->role_count; role++) {
        ARENA_PUSH(review->arena, &judgement->moves, review->error,
                   machine->kind->move_text(machine, moves[role], review->arena, review->error));
    }
}

static void add_edge(Review *review, Judgement *judgement, uint32_t from, uint32_t to) {
    const Graph *graph = &review->atlas.graph;
    const uint32_t *targets = graph->targets.items + graph_first_edge(graph, from);
    size_t joint = 0;
    while (targets[joint] != to) {
        joint++;
    }
    Move moves[GDL_MOST_ROLES];
    position_joint_move(&review->atlas.positions.items[from], review->role_count, joint, moves);
    add_moves(review, judgement, moves);
}

/* Adds the way from `from` to `to` along `parents`. */
static void add_path(Review *review, Judgement *judgement, const uint32_t *parents, uint32_t from,
                     uint32_t to) {
    Numbers path = {0};
    for (uint32_t state = to; judgement && state != from; state = parents[state]) {
        VECTOR_PUSH(&path, review->error, state);
    }
    while (path.count && !failed(review->error)) {
        uint32_t state = path.items[--path.count];
        add_edge(review, judgement, parents[state], state);
    }
    VECTOR_FREE(&path);
}

/* Adds a shortest way from the state back to itself. */
static void add_cycle(Review *review, Judgement *judgement, uint32_t state) {
    const Graph *graph = &review->atlas.graph;
    uint32_t *parents = memory_new(graph->ends.count * 2, sizeof *parents, review->error);
    if (!parents) {
        return;
    }
    memset(parents, 0xFF, graph->ends.count * sizeof *parents);
    uint32_t *queue = parents + graph->ends.count;
    size_t queued = 0;
    for (uint32_t from = state; parents[state] == UINT32_MAX; from = *queue++, queued--) {
        for (uint32_t edge = graph_first_edge(graph, from); edge < graph->ends.items[from];
             edge++) {
            uint32_t to = graph->targets.items[edge];
            if (parents[to] == UINT32_MAX) {
                parents[to] = from;
                queue[queued++] = to;
            }
        }
    }
    add_path(review, judgement, parents, state, parents[state]);
    add_edge(review, judgement, parents[state], state);
    free(parents);
}

static const char ENDLESS[] =
    "these moves come back to a state that they passed, so play can go on for ever";

static void review_atlas(Review *review) {
    const Atlas *atlas = &review->atlas;
    const Position *positions = atlas->positions.items;
    const uint32_t *parents = atlas->parents.items;
    for (uint32_t state = 0; state < atlas->positions.count && !failed(review->error); state++) {
        const Position *position = &positions[state];
        note_ending(review, position);
        add_path(review, refute(review, PROPERTY_PLAYABILITY, playability_fault(review, position)),
                 parents, 0, state);
        add_path(review, refute_by_ending(review, position), parents, 0, state);
        add_path(review,
                 refute(review, PROPERTY_MONOTONICITY, goal_fault(review, NULL, position->goals)),
                 parents, 0, state);
        for (uint32_t edge = graph_first_edge(&atlas->graph, state);
             edge < atlas->graph.ends.items[state]; edge++) {
            uint32_t next = atlas->graph.targets.items[edge];
            const char *fault = next < atlas->positions.count
                                    ? goal_fault(review, position->goals, positions[next].goals)
                                    : NULL;
            Judgement *judgement = refute(review, PROPERTY_MONOTONICITY, fault);
            if (judgement) {
                add_path(review, judgement, parents, 0, state);
                add_edge(review, judgement, state, next);
            }
        }
    }
    Components order;
    uint32_t repeated = atlas_find_cycle(&review->atlas, &order, review->error);
    Judgement *judgement =
        refute(review, PROPERTY_TERMINATION, repeated == UINT32_MAX ? NULL : ENDLESS);
    if (judgement) {
        add_path(review, judgement, parents, 0, repeated);
        add_cycle(review, judgement, repeated);
    }
}

static Walk new_walk(const Review *review, uint64_t number) {
    return (Walk){.number = number,
                  .random = random_new(review->options.seed, number),
                  .state = review->start};
}

static void choose_moves(const Review *review, Walk *walk, const Position *position, Move *moves) {
    for (size_t role = 0; role < review->role_count; role++) {
        moves[role] =
            position->legal[role].items[random_below(&walk->random, position->legal[role].count)];
    }
}

static void add_walk(Review *review, Judgement *judgement, uint64_t number, uint32_t steps) {
    Machine *machine = review->machine;
    Arena arenas[2] = {0};
    Walk walk = new_walk(review, number);
    for (uint32_t step = 0;
         judgement && step < steps && monitor_continue(machine->monitor, review->error); step++) {
        State state = walk.state;
        Batch batch = {&state, 1, &arenas[step % 2]};
        Position position;
        Move moves[GDL_MOST_ROLES];
        arena_reset(batch.arena);
        machine->kind->inspect(machine, batch, GOALS_NEVER, &position, review->error);
        if (!failed(review->error)) {
            choose_moves(review, &walk, &position, moves);
            add_moves(review, judgement, moves);
            machine->kind->advance(machine, batch, moves, &walk.state, review->error);
        }
    }
    arena_free(&arenas[0]);
    arena_free(&arenas[1]);
}

/* Returns whether the walk goes on. */
static bool review_step(Review *review, Walk *walk, const Position *position, uint32_t steps) {
    bool has_returned = steps > 0 && walk->state.length == walk->landmark.length &&
                        memcmp(walk->state.bytes, walk->landmark.bytes, walk->state.length) == 0;
    const char *faults[] = {[PROPERTY_TERMINATION] = has_returned ? ENDLESS : NULL,
                            [PROPERTY_PLAYABILITY] = playability_fault(review, position),
                            [PROPERTY_MONOTONICITY] =
                                goal_fault(review, walk->goals, position->goals)};
    for (Property property = 0; property < COUNT_OF(faults); property++) {
        add_walk(review, refute(review, property, faults[property]), walk->number, steps);
    }
    add_walk(review, refute_by_ending(review, position), walk->number, steps);
    note_ending(review, position);
    if (!can_go_on(review, position)) {
        return false;
    }
    if (steps < review->options.max_steps && review->machine->work <= review->last_work) {
        return true;
    }
    if (!review->unfinished_walks++ || steps < review->fewest_unfinished_steps) {
        review->fewest_unfinished_steps = steps;
    }
    return false;
}

/* Takes a step of each walk, and drops those that end. `arena` gets what the next step needs. */
static size_t take_step(Review *review, Walk *walks, size_t count, uint32_t steps, Arena *arena) {
    Machine *machine = review->machine;
    Error *error = review->error;
    State states[MACHINE_BATCH] = {0};
    State successors[MACHINE_BATCH];
    Position positions[MACHINE_BATCH];
    for (size_t i = 0; i < count; i++) {
        states[i] = walks[i].state;
    }
    Move *moves = arena_new(arena, count * review->role_count, sizeof *moves, error);
    machine->kind->inspect(machine, (Batch){states, count, arena}, GOALS_ALWAYS, positions, error);
    size_t kept = 0;
    for (size_t i = 0; i < count && !failed(error); i++) {
        Walk walk = walks[i];
        if (review_step(review, &walk, &positions[i], steps) && !failed(error)) {
            choose_moves(review, &walk, &positions[i], moves + kept * review->role_count);
            walk.goals = positions[i].goals;
            walk.landmark = steps & (steps - 1) ? walk.landmark : walk.state;
            walk.landmark.bytes =
                arena_copy(arena, walk.landmark.bytes, walk.landmark.length, 1, error);
            states[kept] = walk.state;
            walks[kept++] = walk;
        }
    }
    if (kept) {
        machine->kind->advance(machine, (Batch){states, kept, arena}, moves, successors, error);
    }
    for (size_t i = 0; i < kept && !failed(error); i++) {
        walks[i].state = successors[i];
    }
    return kept;
}

/* A batch of walks may take the work of one game, and so may all those that do not end. */
static void review_walks(Review *review) {
    Machine *machine = review->machine;
    uint64_t total = review->options.playouts;
    uint64_t wasted = 0;
    Walk walks[MACHINE_BATCH];
    Arena arenas[2] = {0};
    while (review->walks < total && wasted < machine->most_work && !failed(review->error)) {
        uint64_t first = review->walks;
        uint64_t first_work = machine->work;
        uint64_t unfinished = review->unfinished_walks;
        size_t count = 0;
        while (count < machine->batch_size && review->walks < total) {
            walks[count++] = new_walk(review, review->walks++);
        }
        review->last_work = first_work + machine->most_work;
        for (uint32_t steps = 0;
             count && monitor_progress(machine->monitor, "sampling", (int64_t)first, (int64_t)total,
                                       review->error);
             steps++) {
            arena_reset(&arenas[steps % 2]);
            count = take_step(review, walks, count, steps, &arenas[steps % 2]);
        }
        wasted += review->unfinished_walks > unfinished ? machine->work - first_work : 0;
    }
    arena_free(&arenas[0]);
    arena_free(&arenas[1]);
}

/* One winning game for each role is a proof, however they were found. */
static void judge_winnability(Review *review, const char *scope) {
    Texts losers = {0};
    for (size_t role = 0; role < review->role_count; role++) {
        int32_t best = review->best_goals[role];
        if (role != review->machine->program->chance_role && best < GOAL_WIN) {
            ARENA_PUSH(
                review->arena, &losers, review->error,
                goal_is_number(best)
                    ? DESCRIBE(review, "%s (at most %d)", role_name(review, role), best)
                    : DESCRIBE(review, "%s (no single goal at any end)", role_name(review, role)));
        }
    }
    Judgement *judgement = &review->judgements[PROPERTY_WINNABILITY];
    if (losers.count) {
        judgement->verdict = review->atlas.is_complete ? VERDICT_REFUTED : VERDICT_SAMPLED;
        judgement->detail =
            DESCRIBE(review, "in %s, no game ends with a goal of %d for %s", scope, GOAL_WIN,
                     text_join(review->arena, losers, " or ", review->error));
    } else {
        *judgement =
            (Judgement){.verdict = VERDICT_PROVED, .detail = "every player wins some game"};
    }
}

static void conclude(Review *review) {
    size_t states = review->atlas.positions.count;
    const char *scope =
        review->atlas.is_complete
            ? DESCRIBE(review, states == 1 ? "the %zu state" : "all %zu states", states)
            : DESCRIBE(review, "the first %zu states and %" PRIu64 " random games", states,
                       review->walks);
    for (Property property = 0; property < PROPERTY_WINNABILITY; property++) {
        Judgement *judgement = &review->judgements[property];
        if (is_open(review, property)) {
            judgement->verdict = review->atlas.is_complete ? VERDICT_PROVED : VERDICT_SAMPLED;
            judgement->detail = DESCRIBE(review, "holds in %s", scope);
        }
    }
    if (review->unfinished_walks && is_open(review, PROPERTY_TERMINATION)) {
        review->judgements[PROPERTY_TERMINATION].detail = DESCRIBE(
            review, "no state repeats in %s, but %" PRIu64 " of those had not ended after %u steps",
            scope, review->unfinished_walks, review->fewest_unfinished_steps);
    }
    judge_winnability(review, scope);
}

bool gdl_wellformed(Machine *machine, State start, WellformedOptions options, Arena *arena,
                    Judgement *judgements, Error *error) {
    Review review = {.machine = machine,
                     .start = start,
                     .options = options,
                     .role_count = machine_role_count(machine),
                     .arena = arena,
                     .judgements = judgements,
                     .error = error};
    memset(judgements, 0, PROPERTY_COUNT * sizeof *judgements);
    for (size_t role = 0; role < review.role_count; role++) {
        review.best_goals[role] = GOAL_MISSING;
    }
    review.atlas = atlas_explore(machine, start, GOALS_ALWAYS, options.most_transitions, error);
    review_atlas(&review);
    if (!review.atlas.is_complete) {
        review_walks(&review);
    }
    conclude(&review);
    atlas_free(&review.atlas);
    return review.atlas.is_complete;
}
