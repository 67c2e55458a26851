/* The evaluator and every vector path must agree, state by state. Without arguments this checks
 * the games of tests/gdl/games and generated ones; with arguments, the .kif files named. */
#include <glob.h>

#include "base/strings.h"
#include "gdl/circuit/runner.h"
#include "gdl/game.h"
#include "gdl/playouts.h"
#include "tests/gdl/generator.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum {
    MOST_MACHINES = 4,
    WALKS = 6,
    MOST_WALKED_STEPS = 60,
    GENERATED_GAMES = 120,
    PLAYED_GAMES = 700, /* more than the lanes, so that some start again */
    LARGE_STEP_COST = 20000,
};

/* The first machine is the evaluator. */
typedef struct {
    const char *name;
    GdlGame *game;
    Circuit *circuit;
    Machine *machines[MOST_MACHINES];
    State starts[MOST_MACHINES];
    size_t count;
    Arena arena;
    Error error;
} Rivals;

/* False if the game is too large to compile. */
static bool set_up(Rivals *rivals, const char *text) {
    Error *error = &rivals->error;
    GdlAsk ask = {rivals->game = gdl_game_new(text, NULL, error), NULL, &rivals->arena, error, 0};
    assert_no_error(error);
    Texts initial = gdl_initial(ask);
    Start start = gdl_start(ask, initial, ENGINE_EVALUATOR, 0);
    rivals->machines[0] = start.machine;
    rivals->starts[rivals->count++] = start.state;
    assert_no_error(error);
    Error refusal = {0};
    rivals->circuit =
        circuit_compile(gdl_game_program(ask.game), GDL_MOST_GROUNDING_INFERENCES, NULL, &refusal);
    const Kernel *kernels[] = {&PORTABLE_KERNEL, avx2_kernel(), avx512_kernel()};
    for (size_t i = 0; rivals->circuit && i < COUNT_OF(kernels); i++) {
        if (kernels[i]) {
            Machine *machine = rivals->machines[rivals->count] =
                runner_new(rivals->circuit, kernels[i], error);
            require(machine && machine->kind->load(machine, initial, ask.arena,
                                                   &rivals->starts[rivals->count++], error));
        }
    }
    return rivals->circuit != NULL;
}

static void tear_down(Rivals *rivals) {
    for (size_t i = 1; i < rivals->count; i++) {
        rivals->machines[i]->kind->release(rivals->machines[i]);
    }
    circuit_free(rivals->circuit);
    gdl_game_free(rivals->game);
    arena_free(&rivals->arena);
}

/* Everything that a machine says of a state. */
static const char *describe(Rivals *rivals, Machine *machine, State state,
                            const Position *position) {
    Arena *arena = &rivals->arena;
    Error *error = &rivals->error;
    Texts words = machine->kind->facts(machine, state, arena, error);
    for (size_t role = 0; role < machine_role_count(machine); role++) {
        ARENA_PUSH(arena, &words, error,
                   arena_format(arena, error, "\ngoal %d, moves", position->goals[role]));
        for (size_t i = 0; !position->is_terminal && i < position->legal[role].count; i++) {
            ARENA_PUSH(
                arena, &words, error,
                machine->kind->move_text(machine, position->legal[role].items[i], arena, error));
        }
    }
    ARENA_PUSH(arena, &words, error, position->is_terminal ? "\nterminal" : "");
    return text_join(arena, words, " ", error);
}

static bool choose_moves(const Position *position, size_t role_count, Random *random, Move *moves) {
    for (size_t role = 0; role < role_count; role++) {
        if (position->is_terminal || position->legal[role].count == 0) {
            return false;
        }
        moves[role] =
            position->legal[role].items[random_below(random, position->legal[role].count)];
    }
    return true;
}

/* Plays seeded games side by side, and describes every state of them. */
static Texts walk(Rivals *rivals, size_t which) {
    Machine *machine = rivals->machines[which];
    size_t role_count = machine_role_count(machine);
    Random random = random_new(1, 0);
    Texts seen = {0};
    State states[WALKS];
    for (size_t i = 0; i < WALKS; i++) {
        states[i] = rivals->starts[which];
    }
    for (size_t count = WALKS, step = 0; count && step < MOST_WALKED_STEPS; step++) {
        Position positions[WALKS];
        State going[WALKS];
        Move moves[WALKS * GDL_MOST_ROLES];
        machine->kind->inspect(machine, (Batch){states, count, &rivals->arena}, GOALS_ALWAYS,
                               positions, &rivals->error);
        assert_no_error(&rivals->error);
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            ARENA_PUSH(&rivals->arena, &seen, &rivals->error,
                       describe(rivals, machine, states[i], &positions[i]));
            going[kept] = states[i];
            kept += choose_moves(&positions[i], role_count, &random, moves + kept * role_count);
        }
        if ((count = kept)) {
            machine->kind->advance(machine, (Batch){going, count, &rivals->arena}, moves, states,
                                   &rivals->error);
        }
    }
    return seen;
}

static void compare_states(Rivals *rivals) {
    Texts expected = walk(rivals, 0);
    for (size_t which = 1; which < rivals->count; which++) {
        Texts seen = walk(rivals, which);
        for (size_t i = 0; i < expected.count; i++) {
            if (!text_equal(seen.items[i], expected.items[i])) {
                fail_test("%s: the evaluator says\n%s\nbut circuit %zu says\n%s", rivals->name,
                          expected.items[i], which, seen.items[i]);
            }
        }
    }
}

/* The rows, or the error, of random games. */
static const char *play(Rivals *rivals, size_t which) {
    Error error = {0};
    bool is_large = rivals->machines[which]->step_cost > LARGE_STEP_COST;
    PlayoutOptions options = {is_large ? LANE_COUNT / 2 : PLAYED_GAMES, 5, GDL_DEFAULT_MAX_STEPS,
                              1};
    PlayoutRows rows = gdl_playouts(rivals->machines[which], rivals->starts[which], options,
                                    &rivals->arena, &error);
    Buffer text = {0};
    buffer_add_text(&text, error.message, &rivals->error);
    for (size_t i = 0; i < rows.count; i++) {
        const PlayoutRow *row = &rows.items[i];
        buffer_format(&text, &rivals->error, "%d %d %d %d\n", row->goals[0], row->steps,
                      row->chance_steps, (int)row->games);
    }
    return buffer_finish(&text, &rivals->arena, &rivals->error);
}

static void compare_vector_paths(Rivals *rivals) {
    const char *expected = play(rivals, 1);
    for (size_t which = 2; which < rivals->count; which++) {
        assert_string_equal(play(rivals, which), expected);
    }
}

static bool compare_engines(const char *name, const char *text) {
    Rivals rivals = {.name = name};
    bool is_compiled = set_up(&rivals, text);
    if (is_compiled) {
        compare_states(&rivals);
        compare_vector_paths(&rivals);
    }
    tear_down(&rivals);
    return is_compiled;
}

static void engines_agree_on_files(void **state) {
    const Texts *paths = *state;
    size_t compiled = 0;
    for (size_t i = 0; i < paths->count; i++) {
        char *text = read_whole_file(paths->items[i], NULL);
        compiled += compare_engines(paths->items[i], text);
        free(text);
    }
    print_message("the engines agree on the %zu of %zu games that compile\n", compiled,
                  paths->count);
    assert_int_not_equal(compiled, 0);
}

static void engines_agree_on_generated_games(void **state) {
    for (uint64_t seed = 0; seed < *(const size_t *)*state; seed++) {
        Error error = {0};
        Buffer text = generate_game(seed, &error);
        assert_true(compare_engines(buffer_text(&text), buffer_text(&text)));
        buffer_free(&text);
    }
}

int main(int argument_count, char **arguments) {
    glob_t found = {0};
    if (glob("tests/gdl/games/*.kif", 0, NULL, &found) != 0) { // NOLINT(concurrency-mt-unsafe)
        print_error("no games found: run this from the project's root\n");
        return 1;
    }
    bool has_files = argument_count > 1;
    Texts paths = {.items = (const char **)(has_files ? arguments + 1 : found.gl_pathv),
                   .count = has_files ? (size_t)argument_count - 1 : found.gl_pathc};
    size_t generated = has_files ? 20 * GENERATED_GAMES : GENERATED_GAMES;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(engines_agree_on_generated_games, &generated),
        cmocka_unit_test_prestate(engines_agree_on_files, &paths),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    globfree(&found);
    return failures;
}
