/* Random games in every lane at once. A lane whose game ends saves what the goals depend on, and
 * starts a new game when the phase comes round. The goals are computed for many endings together:
 * only when a lane is about to end a second time. */
#include <string.h>

#include "gdl/circuit/lanes.h"

enum { WORK_PER_CHECK = 1 << 18 };

typedef struct {
    Runner *runner;
    const Kernel *kernel;
    uint32_t max_steps;
    uint32_t most_steps; /* that both max_steps and the machine's most_work allow */
    uint64_t next_check; /* the work at which to consult the monitor */
    uint64_t games_left; /* to start */
    size_t set_count, cleared_count;
    size_t counter_count; /* in an outcome: steps, or steps and chance steps */
    Symbols long_keys;    /* outcomes of more than one key */
    VECTOR(uint64_t) long_counts;
    Error *error;
} Play;

static void clear_counter(Counter *counter) {
    memset(counter->bits, 0, (counter->width + 1) * sizeof(Slice));
    counter->width = 0;
}

/* Lists the facts that start_lanes() sets and clears. */
static void choose_start(Play *play, State start) {
    Runner *runner = play->runner;
    const Knowledge *known = runner->circuit->phases[state_phase(start)].known;
    size_t fact_count = runner->circuit->vocabulary.fact_count;
    play->set_count = play->cleared_count = 0;
    for (size_t fact = 0; fact < fact_count; fact++) {
        if (known[fact] == MAY_BE_EITHER) {
            size_t place =
                state_has(start, fact) ? play->set_count++ : fact_count - ++play->cleared_count;
            runner->restarted[place] = (Offset)(FIRST_FACT_SLICE + fact) * SLICE_BYTES;
        }
    }
}

static Play begin_play(Runner *runner, Random random, uint32_t max_steps, Error *error) {
    const Circuit *circuit = runner->circuit;
    for (size_t i = 0; i < COUNT_OF(runner->chooser.random) * SLICE_WORDS; i++) {
        runner->chooser.random[i / SLICE_WORDS].words[i % SLICE_WORDS] = random_next(&random);
    }
    runner->chooser.playing = (Slice){0};
    memset(runner->chooser.is_clear, false, most_groups(&circuit->vocabulary));
    clear_counter(&runner->steps);
    clear_counter(&runner->chance_steps);
    for (Endings *endings = runner->endings; endings < runner->endings + circuit->phase_count;
         endings++) {
        clear_counter(&endings->steps);
        clear_counter(&endings->chance_steps);
    }
    uint64_t affordable = runner->machine.most_work / circuit_step_work(&runner->machine);
    return (Play){.runner = runner,
                  .kernel = runner->kernel,
                  .max_steps = max_steps,
                  .most_steps = affordable < max_steps ? (uint32_t)affordable : max_steps,
                  .next_check = runner->machine.work + WORK_PER_CHECK,
                  .error = error};
}

static void start_lanes(Play *play, const Slice *lanes) {
    Runner *runner = play->runner;
    const Offset *end = runner->restarted + runner->circuit->vocabulary.fact_count;
    play->kernel->assign(runner->restarted, play->set_count, true, runner->memory, lanes);
    play->kernel->assign(end - play->cleared_count, play->cleared_count, false, runner->memory,
                         lanes);
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        runner->chooser.playing.words[i] |= lanes->words[i];
    }
}

static void start_games(Play *play) {
    const Slice *playing = &play->runner->chooser.playing;
    Slice fresh;
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        uint64_t idle = ~playing->words[i];
        uint64_t count = (uint64_t)__builtin_popcountll(idle);
        for (; count > play->games_left; count--) {
            idle &= idle - 1;
        }
        play->games_left -= count;
        fresh.words[i] = idle;
    }
    if (!slice_is_empty(&fresh)) {
        start_lanes(play, &fresh);
    }
}

/* An outcome's bits are the goals', then the counters' taking turns, so that widening a counter
 * moves nothing. Returns the number of blocks that they fill. */
static size_t gather_outcomes(Play *play, const PhaseCode *code, const Endings *endings) {
    Runner *runner = play->runner;
    const Counter *counters[] = {&endings->steps, &endings->chance_steps};
    size_t goal_bits = runner->circuit->vocabulary.goal_bit_count;
    size_t bits = goal_bits + endings->steps.width * play->counter_count;
    size_t block_count = (bits + KEY_BITS - 1) / KEY_BITS;
    for (size_t bit = 0; bit < block_count * KEY_BITS; bit++) {
        const Slice *source =
            slice_at(runner->memory, bit < goal_bits ? code->goal_bits[bit] : ZERO_OFFSET);
        if (bit >= goal_bits && bit < bits) {
            size_t at = bit - goal_bits;
            source =
                play->counter_count == 1 ? &counters[0]->bits[at] : &counters[at % 2]->bits[at / 2];
        }
        runner->blocks[bit / KEY_BITS].slices[bit % KEY_BITS] = *source;
    }
    for (size_t i = 0; i < block_count; i++) {
        play->kernel->transpose(&runner->blocks[i]);
    }
    return block_count;
}

static void count_long_key(Play *play, size_t position, size_t block_count) {
    uint16_t *key = play->runner->key;
    for (size_t i = 0; i < block_count; i++) {
        key[i] = play->runner->blocks[i].keys[position];
    }
    Symbol number = symbols_add(&play->long_keys, key, block_count * sizeof *key, play->error);
    if (number != NO_SYMBOL &&
        (number < play->long_counts.count || VECTOR_PUSH(&play->long_counts, play->error, 0))) {
        play->long_counts.items[number]++;
    }
}

static void count_endings(Play *play, size_t phase) {
    Runner *runner = play->runner;
    const PhaseCode *code = &runner->circuit->phases[phase];
    Endings *endings = &runner->endings[phase];
    play->kernel->run(code->goals, runner->memory);
    size_t block_count = gather_outcomes(play, code, endings);
    const uint16_t *keys = runner->blocks->keys;
    uint32_t *counts = runner->short_counts;
    for (size_t word = 0; word < SLICE_WORDS; word++) {
        for (uint64_t bits = endings->lanes.words[word]; bits; bits &= bits - 1) {
            size_t position = key_position(word * 64 + (size_t)__builtin_ctzll(bits));
            if (block_count > 1) {
                count_long_key(play, position, block_count);
            } else if (counts[keys[position]]++ == 0) {
                VECTOR_PUSH(&runner->short_keys, play->error, keys[position]);
            }
        }
    }
    endings->lanes = (Slice){0};
}

static void end_games(Play *play, size_t phase) {
    Runner *runner = play->runner;
    const PhaseCode *code = &runner->circuit->phases[phase];
    Endings *endings = &runner->endings[phase];
    const Slice *terminal = slice_at(runner->memory, code->terminal);
    Slice ended;
    Slice again;
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        ended.words[i] = terminal->words[i] & runner->chooser.playing.words[i];
        again.words[i] = ended.words[i] & endings->lanes.words[i];
    }
    if (slice_is_empty(&ended)) {
        return;
    }
    if (!slice_is_empty(&again)) {
        count_endings(play, phase);
    }
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        endings->lanes.words[i] |= ended.words[i];
        runner->chooser.playing.words[i] &= ~ended.words[i];
    }
    play->kernel->transfer(code->saves, code->save_count, runner->memory, &ended);
    play->kernel->copy_counter(&endings->steps, &runner->steps, &ended);
    play->kernel->copy_counter(&endings->chance_steps, &runner->chance_steps, &ended);
}

/* No counter is above the limit, so one that has all of the limit's bits is at it. */
static void check_length(Play *play) {
    const Counter *steps = &play->runner->steps;
    uint32_t limit = play->most_steps;
    if (limit >> steps->width) {
        return;
    }
    Slice at_limit = play->runner->chooser.playing;
    for (size_t bit = 0; bit < steps->width; bit++) {
        for (size_t i = 0; (limit >> bit & 1U) && i < SLICE_WORDS; i++) {
            at_limit.words[i] &= steps->bits[bit].words[i];
        }
    }
    if (slice_is_empty(&at_limit)) {
        return;
    }
    if (limit < play->max_steps) {
        machine_refuse_costly_game(&play->runner->machine, limit, play->error);
    } else {
        machine_refuse_long_game(limit, play->error);
    }
}

static void refuse_stuck_role(Play *play, size_t phase, size_t role) {
    Runner *runner = play->runner;
    size_t lane = slice_first_lane(&runner->chooser.stuck);
    Arena arena = {0};
    State states[LANE_COUNT];
    read_states(runner, phase, lane + 1, states, &arena, play->error);
    if (!failed(play->error)) {
        machine_refuse_stuck_role(&runner->machine, states[lane], role, play->error);
    }
    arena_free(&arena);
}

/* Counting also zeroes the counters of idle lanes, ready for their next game. */
static void choose_moves(Play *play, size_t phase) {
    Runner *runner = play->runner;
    Chooser *chooser = &runner->chooser;
    for (size_t role = 0; role < runner->circuit->vocabulary.role_count; role++) {
        play->kernel->choose(&runner->circuit->phases[phase].menus[role], runner->memory, chooser);
        if (!slice_is_empty(&chooser->stuck)) {
            refuse_stuck_role(play, phase, role);
        }
        if (role == runner->machine.program->chance_role) {
            play->kernel->count_up(&runner->chance_steps, &chooser->several, &chooser->playing);
        }
    }
    play->kernel->count_up(&runner->steps, &chooser->playing, &chooser->playing);
}

/* Returns false when no game is left to start or to go on, and on an error. */
static bool take_step(Play *play, size_t phase) {
    Runner *runner = play->runner;
    const PhaseCode *code = &runner->circuit->phases[phase];
    play->kernel->run(code->position, runner->memory);
    end_games(play, phase);
    if (!play->games_left && slice_is_empty(&runner->chooser.playing)) {
        return false;
    }
    check_length(play);
    choose_moves(play, phase);
    play->kernel->run(code->transition, runner->memory);
    if ((runner->machine.work += circuit_step_work(&runner->machine)) > play->next_check) {
        play->next_check = runner->machine.work + WORK_PER_CHECK;
        monitor_continue(runner->machine.monitor, play->error);
    }
    return !failed(play->error);
}

static size_t phase_after(const Play *play, size_t phase) {
    return phase + 1 < play->runner->circuit->phase_count ? phase + 1 : 0;
}

static void run_games(Play *play, State start) {
    choose_start(play, start);
    for (size_t phase = state_phase(start);; phase = phase_after(play, phase)) {
        if (phase == state_phase(start) && play->games_left) {
            start_games(play);
        }
        if (!take_step(play, phase)) {
            return;
        }
    }
}

/* `count` bits of the key, from `first` on and `stride` apart. */
static uint32_t read_field(const uint16_t *key, size_t key_count, size_t first, size_t count,
                           size_t stride) {
    uint32_t value = 0;
    for (size_t i = 0, at = first; i < count && at < key_count * KEY_BITS; i++, at += stride) {
        value |= ((uint32_t)key[at / KEY_BITS] >> at % KEY_BITS & 1U) << i;
    }
    return value;
}

static void report(Play *play, const uint16_t *key, size_t key_count, uint64_t games,
                   Tally *tally) {
    const Vocabulary *vocabulary = &play->runner->circuit->vocabulary;
    Outcome outcome;
    for (size_t role = 0; role < vocabulary->role_count; role++) {
        const RoleLayout *layout = &vocabulary->roles[role];
        outcome.goals[role] = decode_goal(
            layout, read_field(key, key_count, layout->first_goal_bit, layout->goal_bit_count, 1));
    }
    size_t first = vocabulary->goal_bit_count;
    size_t stride = play->counter_count;
    outcome.steps = (int32_t)read_field(key, key_count, first, COUNT_BITS, stride);
    outcome.chance_steps =
        stride > 1 ? (int32_t)read_field(key, key_count, first + 1, COUNT_BITS, stride) : 0;
    machine_check_goals(&play->runner->machine, outcome.goals, play->error);
    tally_add(tally, &outcome, games, play->error);
}

void runner_play(Machine *machine, PlayRequest request, Tally *tally, Error *error) {
    Runner *runner = runner_of(machine);
    if (failed(error)) {
        return;
    }
    Play play = begin_play(runner, request.random, request.max_steps, error);
    play.games_left = request.games;
    play.counter_count = machine->program->chance_role < machine_role_count(machine) ? 2 : 1;
    run_games(&play, request.start);
    for (size_t phase = 0; phase < runner->circuit->phase_count; phase++) {
        if (!slice_is_empty(&runner->endings[phase].lanes)) {
            count_endings(&play, phase);
        }
    }
    for (; runner->short_keys.count; runner->short_keys.count--) {
        uint16_t key = (uint16_t)runner->short_keys.items[runner->short_keys.count - 1];
        report(&play, &key, 1, runner->short_counts[key], tally);
        runner->short_counts[key] = 0;
    }
    for (Symbol number = 0; number < play.long_counts.count; number++) {
        size_t length = symbols_length(&play.long_keys, number);
        memcpy(runner->key, symbols_text(&play.long_keys, number), length);
        report(&play, runner->key, length / sizeof(uint16_t), play.long_counts.items[number],
               tally);
    }
    symbols_free(&play.long_keys);
    VECTOR_FREE(&play.long_counts);
}

/* Each state has its own lanes, which start when its phase comes round and play one game. */
static void run_samples(Play *play, const SampleRequest *request) {
    size_t games = request->games_each;
    for (size_t phase = state_phase(request->starts[0]);; phase = phase_after(play, phase)) {
        for (size_t i = 0; i < request->count && play->games_left; i++) {
            if (state_phase(request->starts[i]) == phase) {
                Slice lanes = lanes_between(i * games, (i + 1) * games);
                choose_start(play, request->starts[i]);
                start_lanes(play, &lanes);
                play->games_left -= games;
            }
        }
        if (!take_step(play, phase)) {
            return;
        }
    }
}

/* Takes the lanes that have the same goals as `lane` out of `lanes`, and returns them. */
static Slice take_alike(const Runner *runner, const PhaseCode *code, size_t lane, Slice *lanes) {
    Slice alike = *lanes;
    for (size_t bit = 0; bit < runner->circuit->vocabulary.goal_bit_count; bit++) {
        const Slice *values = slice_at(runner->memory, code->goal_bits[bit]);
        uint64_t flip = slice_has(values, lane) ? 0 : UINT64_MAX;
        for (size_t i = 0; i < SLICE_WORDS; i++) {
            alike.words[i] &= values->words[i] ^ flip;
        }
    }
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        lanes->words[i] &= ~alike.words[i];
    }
    return alike;
}

static void add_up_goals(Runner *runner, size_t phase, const SampleRequest *request, double *totals,
                         Error *error) {
    const PhaseCode *code = &runner->circuit->phases[phase];
    size_t role_count = runner->circuit->vocabulary.role_count;
    size_t games = request->games_each;
    Slice *lanes = &runner->endings[phase].lanes;
    runner->kernel->run(code->goals, runner->memory);
    while (!slice_is_empty(lanes)) {
        int32_t goals[GDL_MOST_ROLES];
        size_t lane = slice_first_lane(lanes);
        read_goals(runner, code, lane, goals);
        machine_check_goals(&runner->machine, goals, error);
        Slice alike = take_alike(runner, code, lane, lanes);
        for (size_t start = lane / games; start < request->count; start++) {
            Slice own = lanes_between(start * games, (start + 1) * games);
            double count = (double)slice_count_shared(&own, &alike);
            for (size_t role = 0; role < role_count; role++) {
                totals[start * role_count + role] += count * goals[role];
            }
        }
    }
}

void runner_sample(Machine *machine, SampleRequest request, double *totals, Error *error) {
    Runner *runner = runner_of(machine);
    if (failed(error) || !request.count) {
        return;
    }
    Play play = begin_play(runner, request.random, request.max_steps, error);
    play.games_left = request.count * request.games_each;
    run_samples(&play, &request);
    for (size_t phase = 0; phase < runner->circuit->phase_count; phase++) {
        if (!slice_is_empty(&runner->endings[phase].lanes)) {
            add_up_goals(runner, phase, &request, totals, error);
        }
    }
}
