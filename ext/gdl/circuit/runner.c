#include <string.h>

#include "base/strings.h"
#include "gdl/circuit/lanes.h"

_Static_assert((int)MACHINE_BATCH == (int)LANE_COUNT, "a batch fills the lanes");

enum { MOST_LISTED_MOVES = 64 << 20 }; /* for one batch, were every move legal */

static size_t key_count(size_t bits) {
    return (bits + KEY_BITS - 1) / KEY_BITS;
}

static size_t state_length(const Runner *runner) {
    return 1 + key_count(runner->circuit->vocabulary.fact_count) * sizeof(uint16_t);
}

Slice lanes_between(size_t first, size_t end) {
    Slice slice = {0};
    for (size_t i = first / 64; i * 64 < end; i++) {
        slice.words[i] = end - i * 64 >= 64 ? UINT64_MAX : ((uint64_t)1 << end % 64) - 1;
    }
    slice.words[first / 64] &= UINT64_MAX << first % 64;
    return slice;
}

int32_t decode_goal(const RoleLayout *role, uint32_t code) {
    return code == 0                  ? GOAL_MISSING
           : code > role->goals.count ? GOAL_AMBIGUOUS
                                      : role->goals.items[code - 1];
}

/* Puts each state in a lane, and runs the position. Returns the code of their phase. */
static const PhaseCode *enter_states(Runner *runner, Batch batch) {
    size_t fact_count = runner->circuit->vocabulary.fact_count;
    for (size_t first = 0; first < fact_count; first += KEY_BITS) {
        KeyBlock block = {0};
        for (size_t lane = 0; lane < batch.count; lane++) {
            const uint8_t *bytes = (const uint8_t *)batch.states[lane].bytes + 1 + first / 8;
            block.keys[key_position(lane)] = (uint16_t)(bytes[0] | bytes[1] << 8U);
        }
        runner->kernel->transpose(&block);
        size_t count = fact_count - first < KEY_BITS ? fact_count - first : KEY_BITS;
        memcpy(runner->memory + FIRST_FACT_SLICE + first, block.slices, count * sizeof(Slice));
    }
    const PhaseCode *code = &runner->circuit->phases[state_phase(batch.states[0])];
    runner->kernel->run(code->position, runner->memory);
    runner->machine.work +=
        circuit_step_work(&runner->machine) + batch.count * (1 + fact_count / KEY_BITS / 2);
    return code;
}

/* The slices of the facts that a phase knows are not kept up. */
static void gather_facts(const Runner *runner, size_t phase, size_t first, KeyBlock *block) {
    const Knowledge *known = runner->circuit->phases[phase].known;
    for (size_t fact = first; fact < first + KEY_BITS; fact++) {
        Knowledge value =
            fact < runner->circuit->vocabulary.fact_count ? known[fact] : MAY_BE_FALSE;
        if (value == MAY_BE_EITHER) {
            block->slices[fact - first] = runner->memory[FIRST_FACT_SLICE + fact];
        } else {
            memset(&block->slices[fact - first], value == MAY_BE_TRUE ? 0xFF : 0, sizeof(Slice));
        }
    }
}

void read_states(Runner *runner, size_t phase, size_t count, State *states, Arena *arena,
                 Error *error) {
    size_t length = state_length(runner);
    uint8_t *bytes = arena_new(arena, count * length, 1, error);
    if (!bytes) {
        return;
    }
    for (size_t first = 0; first < runner->circuit->vocabulary.fact_count; first += KEY_BITS) {
        KeyBlock block;
        gather_facts(runner, phase, first, &block);
        runner->kernel->transpose(&block);
        for (size_t lane = 0; lane < count; lane++) {
            uint16_t key = block.keys[key_position(lane)];
            bytes[lane * length + 1 + first / 8] = (uint8_t)key;
            bytes[lane * length + 2 + first / 8] = (uint8_t)(key >> 8U);
        }
    }
    for (size_t lane = 0; lane < count; lane++) {
        bytes[lane * length] = (uint8_t)phase;
        states[lane] = (State){bytes + lane * length, length};
    }
}

/* Adds 1 to each lane's `ends` for each of its legal moves, which it first stores there if there
 * is a `list`. */
static void scatter_moves(Runner *runner, const Menu *menu, size_t lane_count, uint32_t *ends,
                          Move *list) {
    Slice lanes = lanes_between(0, lane_count);
    for (size_t i = 0; i < menu->count; i++) {
        const Slice *legal = slice_at(runner->memory, menu->legal[i]);
        for (size_t word = 0; word * 64 < lane_count; word++) {
            for (uint64_t bits = legal->words[word] & lanes.words[word]; bits; bits &= bits - 1) {
                uint32_t place = ends[word * 64 + (size_t)__builtin_ctzll(bits)]++;
                if (list) {
                    list[place] = menu->moves[i];
                }
            }
        }
    }
}

/* `legal` has a row per lane, and points at this role's column. */
static void read_moves(Runner *runner, const Menu *menu, Batch batch, Moves *legal, Error *error) {
    size_t role_count = runner->circuit->vocabulary.role_count;
    uint32_t ends[LANE_COUNT] = {0};
    scatter_moves(runner, menu, batch.count, ends, NULL);
    uint32_t total = 0;
    for (size_t lane = 0; lane < batch.count; lane++) {
        legal[lane * role_count].count = ends[lane];
        ends[lane] = total;
        total += legal[lane * role_count].count;
    }
    runner->machine.work += total / 2;
    Move *list = arena_new(batch.arena, total, sizeof *list, error);
    for (size_t lane = 0; list && lane < batch.count; lane++) {
        legal[lane * role_count].items = list + ends[lane];
    }
    scatter_moves(runner, menu, batch.count, ends, list);
}

void read_goals(const Runner *runner, const PhaseCode *code, size_t lane, int32_t *goals) {
    const Vocabulary *vocabulary = &runner->circuit->vocabulary;
    for (size_t role = 0; role < vocabulary->role_count; role++) {
        const RoleLayout *layout = &vocabulary->roles[role];
        uint32_t value = 0;
        for (size_t bit = 0; bit < layout->goal_bit_count; bit++) {
            Offset offset = code->goal_bits[layout->first_goal_bit + bit];
            value |= (uint32_t)slice_has(slice_at(runner->memory, offset), lane) << bit;
        }
        goals[role] = decode_goal(layout, value);
    }
}

static void inspect(Machine *machine, Batch batch, GoalsWanted wanted, Position *positions,
                    Error *error) {
    Runner *runner = runner_of(machine);
    size_t role_count = machine_role_count(machine);
    Moves *legal = arena_new(batch.arena, batch.count * role_count, sizeof *legal, error);
    if (!legal) {
        return;
    }
    const PhaseCode *code = enter_states(runner, batch);
    for (size_t role = 0; role < role_count; role++) {
        read_moves(runner, &code->menus[role], batch, legal + role, error);
    }
    bool has_run_goals = false;
    for (size_t lane = 0; lane < batch.count; lane++) {
        bool is_terminal = slice_has(slice_at(runner->memory, code->terminal), lane);
        positions[lane] =
            (Position){is_terminal, is_terminal ? NULL : legal + lane * role_count, NULL};
        if (wanted == GOALS_ALWAYS || (wanted == GOALS_AT_END && is_terminal)) {
            if (!has_run_goals) {
                Slice all = lanes_between(0, LANE_COUNT);
                runner->kernel->transfer(code->saves, code->save_count, runner->memory, &all);
                runner->kernel->run(code->goals, runner->memory);
                has_run_goals = true;
            }
            int32_t goals[GDL_MOST_ROLES];
            read_goals(runner, code, lane, goals);
            positions[lane].goals =
                arena_copy(batch.arena, goals, role_count, sizeof *goals, error);
        }
    }
}

static size_t position_in_menu(const Menu *menu, Move move) {
    size_t low = 0;
    for (size_t span = menu->count; span > 1; span -= span / 2) {
        low += menu->moves[low + span / 2] <= move ? span / 2 : 0;
    }
    return low;
}

static void advance(Machine *machine, Batch batch, const Move *moves, State *successors,
                    Error *error) {
    Runner *runner = runner_of(machine);
    size_t role_count = machine_role_count(machine);
    if (failed(error)) {
        return;
    }
    const PhaseCode *code = enter_states(runner, batch);
    for (size_t role = 0; role < role_count; role++) {
        const Menu *menu = &code->menus[role];
        Slice *made = slice_at(runner->memory, menu->made);
        memset(made, 0, menu->count * sizeof *made);
        for (size_t lane = 0; menu->count > 1 && lane < batch.count; lane++) {
            size_t position = position_in_menu(menu, moves[lane * role_count + role]);
            made[position].words[lane / 64] |= (uint64_t)1 << lane % 64;
        }
    }
    runner->kernel->run(code->transition, runner->memory);
    size_t phase = (state_phase(batch.states[0]) + 1) % runner->circuit->phase_count;
    read_states(runner, phase, batch.count, successors, batch.arena, error);
}

static bool agrees(const Runner *runner, State state, size_t phase) {
    const Knowledge *known = runner->circuit->phases[phase].known;
    for (size_t fact = 0; fact < runner->circuit->vocabulary.fact_count; fact++) {
        if (!(known[fact] & (state_has(state, fact) ? MAY_BE_TRUE : MAY_BE_FALSE))) {
            return false;
        }
    }
    return true;
}

static bool load(Machine *machine, Texts facts, Arena *arena, State *state, Error *error) {
    Runner *runner = runner_of(machine);
    const Vocabulary *vocabulary = &runner->circuit->vocabulary;
    uint8_t *bytes = arena_new(arena, state_length(runner), 1, error);
    if (!bytes) {
        return false;
    }
    for (size_t i = 0; i < facts.count; i++) {
        const char **found = bsearch(&facts.items[i], vocabulary->facts, vocabulary->fact_count,
                                     sizeof *found, compare_texts);
        if (!found) {
            return false;
        }
        size_t fact = (size_t)(found - vocabulary->facts);
        bytes[1 + fact / 8] |= (uint8_t)(1U << fact % 8);
    }
    *state = (State){bytes, state_length(runner)};
    while (bytes[0] < runner->circuit->phase_count && !agrees(runner, *state, bytes[0])) {
        bytes[0]++;
    }
    return bytes[0] < runner->circuit->phase_count;
}

static Texts facts_of(Machine *machine, State state, Arena *arena, Error *error) {
    const Vocabulary *vocabulary = &runner_of(machine)->circuit->vocabulary;
    Texts facts = {0};
    for (size_t fact = 0; fact < vocabulary->fact_count; fact++) {
        if (state_has(state, fact)) {
            ARENA_PUSH(arena, &facts, error, vocabulary->facts[fact]);
        }
    }
    return facts;
}

static const char *move_text(Machine *machine, Move move, Arena *arena, Error *error) {
    return arena_text(arena, runner_of(machine)->circuit->vocabulary.moves[move], error);
}

static Machine *fork_runner(Machine *machine, Error *error) {
    return runner_new(runner_of(machine)->circuit, runner_of(machine)->kernel, error);
}

static void release(Machine *machine) {
    Runner *runner = runner_of(machine);
    VECTOR_FREE(&runner->short_keys);
    free(runner->allocation);
}

static size_t step_cost_of(const Circuit *circuit) {
    enum { WORDS_PER_INSTRUCTION = 4 };
    size_t words = 0;
    for (size_t phase = 0; phase < circuit->phase_count; phase++) {
        words += circuit->phases[phase].step_words / circuit->phase_count;
    }
    return words / WORDS_PER_INSTRUCTION + circuit->vocabulary.move_count;
}

/* One allocation holds the runner and its arrays, those with the strictest alignment first. */
Machine *runner_new(const Circuit *circuit, const Kernel *kernel, Error *error) {
    static const MachineKind KIND = {inspect,  advance,   runner_play, runner_sample, load,
                                     facts_of, move_text, fork_runner, release};
    const Vocabulary *vocabulary = &circuit->vocabulary;
    size_t group_count = most_groups(vocabulary);
    size_t group_slices = group_count * GROUP_BITS;
    size_t block_count = key_count(vocabulary->goal_bit_count + 2 * (COUNT_BITS + 1));
    size_t short_count = (size_t)1 << KEY_BITS;
    size_t bytes = sizeof(Runner) + (circuit->slice_count + group_slices) * sizeof(Slice) +
                   block_count * (sizeof(KeyBlock) + sizeof(uint16_t)) +
                   (vocabulary->fact_count + short_count + group_count) * sizeof(uint32_t) +
                   group_count * sizeof(bool);
    char *allocation = memory_new(1, bytes + SLICE_BYTES, error);
    if (!allocation) {
        return NULL;
    }
    Runner *runner = (void *)(allocation + (SLICE_BYTES - (uintptr_t)allocation % SLICE_BYTES));
    runner->machine = (Machine){.kind = &KIND, .program = circuit->program, .is_circuit = true};
    runner->machine.step_cost = step_cost_of(circuit);
    size_t fitting = MOST_LISTED_MOVES / (vocabulary->move_count + 1);
    runner->machine.batch_size = fitting < MACHINE_BATCH ? fitting : MACHINE_BATCH;
    runner->machine.most_work = GDL_DEFAULT_MAX_WORK;
    runner->circuit = circuit;
    runner->kernel = kernel;
    runner->allocation = allocation;
    runner->memory = (Slice *)(runner + 1);
    runner->chooser.groups = runner->memory + circuit->slice_count;
    runner->blocks = (KeyBlock *)(runner->chooser.groups + group_slices);
    runner->restarted = (Offset *)(runner->blocks + block_count);
    runner->short_counts = runner->restarted + vocabulary->fact_count;
    runner->chooser.listed_groups = runner->short_counts + short_count;
    runner->key = (uint16_t *)(runner->chooser.listed_groups + group_count);
    runner->chooser.is_clear = (bool *)(runner->key + block_count);
    return &runner->machine;
}
