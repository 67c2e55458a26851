/* Random games in every lane at once. A lane whose game ends saves what the goals depend on, and
 * starts a new game when the phase comes round. The goals are computed for many endings together:
 * only when a lane is about to end a second time. */
#include <string.h>

#include "gdl/circuit/lanes.h"

enum { WORK_PER_CHECK = 1 << 18 };

typedef struct {
    Runner *runner;
    const Kernel *kernel;
    PlayRequest request;
    uint32_t most_steps; /* that both max_steps and the machine's most_work allow */
    uint64_t games_left; /* to start */
    size_t set_count, cleared_count;
    size_t counter_count; /* in an outcome: none, steps, or steps and chance steps */
    Symbols long_keys;    /* outcomes of more than one key */
    VECTOR(uint64_t) long_counts;
    Error *error;
} Play;

static void clear_counter(Counter *counter) {
    memset(counter->bits, 0, (counter->width + 1) * sizeof(Slice));
    counter->width = 0;
}

static void prepare(Play *play) {
    Runner *runner = play->runner;
    const Circuit *circuit = runner->circuit;
    const Knowledge *known = circuit->phases[state_phase(play->request.start)].known;
    size_t fact_count = circuit->vocabulary.fact_count;
    for (size_t fact = 0; fact < fact_count; fact++) {
        if (known[fact] == MAY_BE_EITHER) {
            size_t place = state_has(play->request.start, fact)
                               ? play->set_count++
                               : fact_count - ++play->cleared_count;
            runner->restarted[place] = (Offset)(FIRST_FACT_SLICE + fact) * SLICE_BYTES;
        }
    }
    for (size_t i = 0; i < COUNT_OF(runner->chooser.random) * SLICE_WORDS; i++) {
        runner->chooser.random[i / SLICE_WORDS].words[i % SLICE_WORDS] =
            random_next(&play->request.random);
    }
    runner->chooser.playing = (Slice){0};
    clear_counter(&runner->steps);
    clear_counter(&runner->chance_steps);
    for (Endings *endings = runner->endings; endings < runner->endings + circuit->phase_count;
         endings++) {
        clear_counter(&endings->steps);
        clear_counter(&endings->chance_steps);
    }
}

static void start_games(Play *play) {
    Runner *runner = play->runner;
    Slice *playing = &runner->chooser.playing;
    Slice fresh;
    for (size_t i = 0; i < SLICE_WORDS; i++) {
        uint64_t idle = ~playing->words[i];
        uint64_t count = (uint64_t)__builtin_popcountll(idle);
        for (; count > play->games_left; count--) {
            idle &= idle - 1;
        }
        play->games_left -= count;
        fresh.words[i] = idle;
        playing->words[i] |= idle;
    }
    if (!slice_is_empty(&fresh)) {
        const Offset *end = runner->restarted + runner->circuit->vocabulary.fact_count;
        play->kernel->assign(runner->restarted, play->set_count, true, runner->memory, &fresh);
        play->kernel->assign(end - play->cleared_count, play->cleared_count, false, runner->memory,
                             &fresh);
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
    if (limit < play->request.max_steps) {
        machine_refuse_costly_game(&play->runner->machine, limit, play->error);
    } else {
        machine_refuse_long_game(limit, play->error);
    }
}

static void refuse_stuck_role(Play *play, size_t phase, size_t role) {
    Runner *runner = play->runner;
    size_t lane = 0;
    while (!slice_has(&runner->chooser.stuck, lane)) {
        lane++;
    }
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

static void run_games(Play *play) {
    Runner *runner = play->runner;
    const Circuit *circuit = runner->circuit;
    size_t first_phase = state_phase(play->request.start);
    uint64_t next_check = runner->machine.work + WORK_PER_CHECK;
    for (size_t phase = first_phase; !failed(play->error);
         phase = phase + 1 < circuit->phase_count ? phase + 1 : 0) {
        const PhaseCode *code = &circuit->phases[phase];
        if (phase == first_phase && play->games_left) {
            start_games(play);
        }
        play->kernel->run(code->position, runner->memory);
        end_games(play, phase);
        if (!play->games_left && slice_is_empty(&runner->chooser.playing)) {
            return;
        }
        check_length(play);
        choose_moves(play, phase);
        play->kernel->run(code->transition, runner->memory);
        if ((runner->machine.work += step_work(runner)) > next_check) {
            next_check = runner->machine.work + WORK_PER_CHECK;
            monitor_continue(runner->machine.monitor, play->error);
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
    outcome.steps = stride > 0 ? (int32_t)read_field(key, key_count, first, COUNT_BITS, stride) : 0;
    outcome.chance_steps =
        stride > 1 ? (int32_t)read_field(key, key_count, first + 1, COUNT_BITS, stride) : 0;
    machine_check_goals(&play->runner->machine, outcome.goals, play->error);
    tally_add(tally, &outcome, games, play->error);
}

void runner_play(Machine *machine, PlayRequest request, Tally *tally, Error *error) {
    Runner *runner = runner_of(machine);
    bool has_chance = machine->program->chance_role < machine_role_count(machine);
    uint64_t affordable = machine->most_work / step_work(runner);
    Play play = {.runner = runner,
                 .kernel = runner->kernel,
                 .request = request,
                 .most_steps =
                     affordable < request.max_steps ? (uint32_t)affordable : request.max_steps,
                 .games_left = request.games,
                 .counter_count = request.needs_lengths ? 1U + has_chance : 0,
                 .error = error};
    if (failed(error)) {
        return;
    }
    prepare(&play);
    run_games(&play);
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
