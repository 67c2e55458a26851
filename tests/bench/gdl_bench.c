/* Measures both GDL engines on each .kif file named: gdl_bench [-s SECONDS] [-a] FILE...
 *
 * Each measurement runs in a process of its own, so that peak memory is its alone. Rates are per
 * CPU second on one thread. -a adds the other vector paths, search, and two threads. */
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "gdl/circuit/runner.h"
#include "gdl/game.h"
#include "gdl/playouts.h"
#include "gdl/search.h"

typedef struct {
    double seconds;
    bool measures_all;
} Settings;

typedef enum {
    EXTRA_AVX2,
    EXTRA_PORTABLE,
    EXTRA_SEARCH,
    EXTRA_LONG_SEARCH,
    EXTRA_THREADS,
    EXTRA_SEARCH_THREADS,
    EXTRA_COUNT
} Extra;

typedef struct {
    bool is_ready; /* the engine took the game */
    double setup_seconds, rate, megabytes, extras[EXTRA_COUNT];
    Error error;
} Figures;

typedef enum { SEARCH_NONE, SEARCH_DEFAULT, SEARCH_OPEN_ENDED } SearchKind;

typedef struct {
    Machine *machine;
    State start;
    size_t threads;
    SearchKind search;
} Workload;

static double now(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* One search after another, since one of a small game can end early, with a proof. */
static double search_rate(Workload load, clockid_t clock, double seconds, Error *error) {
    SearchOptions options = {.seconds = load.search == SEARCH_OPEN_ENDED ? seconds : 0,
                             .max_steps = GDL_DEFAULT_MAX_STEPS,
                             .threads = load.threads};
    double started = now(clock);
    uint64_t played = 0;
    for (; now(clock) - started < seconds && !failed(error); options.seed++) {
        played += gdl_tree_search(load.machine, load.start, options, error).playouts;
    }
    return (double)played / (now(clock) - started);
}

/* Playouts a second, from the first run that is long enough. */
static double rate_of(Workload load, clockid_t clock, double seconds, Error *error) {
    if (load.search != SEARCH_NONE) {
        return search_rate(load, clock, seconds, error);
    }
    for (uint64_t games = load.machine && load.machine->is_circuit ? MACHINE_BATCH : 1;
         !failed(error);) {
        Arena arena = {0};
        double started = now(clock);
        gdl_playouts(load.machine, load.start,
                     (PlayoutOptions){games, 1, GDL_DEFAULT_MAX_STEPS, load.threads}, &arena,
                     error);
        double taken = now(clock) - started;
        arena_free(&arena);
        if (taken >= seconds) {
            return failed(error) ? 0 : (double)games / taken;
        }
        games =
            taken * 8 < seconds ? games * 8 : (uint64_t)((double)games * seconds * 1.2 / taken) + 1;
    }
    return 0;
}

/* Wall-clock rates suffer from whatever else runs, so each is the best of many short trials. */
static double speed_up(Workload load, double seconds, Error *error) {
    enum { FEWEST_TRIALS = 4, SHORTENING = 16, LENGTHENING = 8 };
    double best[2] = {0};
    double end = now(CLOCK_MONOTONIC) + seconds * LENGTHENING;
    for (size_t i = 0; (i < FEWEST_TRIALS || now(CLOCK_MONOTONIC) < end) && !failed(error); i++) {
        load.threads = i % 2 + 1;
        double rate = rate_of(load, CLOCK_MONOTONIC, seconds / SHORTENING, error);
        best[i % 2] = rate > best[i % 2] ? rate : best[i % 2];
    }
    return best[1] / best[0];
}

static void measure_extras(const Program *program, Workload load, double seconds,
                           Figures *figures) {
    Error *error = &figures->error;
    Circuit *circuit = circuit_compile(program, GDL_MOST_GROUNDING_INFERENCES, NULL, error);
    const Kernel *kernels[] = {[EXTRA_AVX2] = avx2_kernel(), [EXTRA_PORTABLE] = &PORTABLE_KERNEL};
    for (size_t i = 0; circuit && i < COUNT_OF(kernels); i++) {
        Workload other = load;
        other.machine = kernels[i] ? runner_new(circuit, kernels[i], error) : NULL;
        if (other.machine) {
            figures->extras[i] = rate_of(other, CLOCK_PROCESS_CPUTIME_ID, seconds, error);
            other.machine->kind->release(other.machine);
        }
    }
    circuit_free(circuit);
    figures->extras[EXTRA_THREADS] = speed_up(load, seconds, error);
    load.search = SEARCH_OPEN_ENDED;
    figures->extras[EXTRA_LONG_SEARCH] = rate_of(load, CLOCK_PROCESS_CPUTIME_ID, seconds, error);
    load.search = SEARCH_DEFAULT;
    figures->extras[EXTRA_SEARCH] = rate_of(load, CLOCK_PROCESS_CPUTIME_ID, seconds, error);
    figures->extras[EXTRA_SEARCH_THREADS] = speed_up(load, seconds, error);
}

static void read_file(const char *path, Buffer *text, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        error_set(error, "cannot read %s", path);
        return;
    }
    char block[BUFSIZ];
    for (size_t length; (length = fread(block, 1, sizeof block, file));) {
        buffer_add(text, block, length, error);
    }
    fclose(file);
}

/* Set-up runs from the text to the first legal moves, or to the compiled circuit. */
static Figures measure(const char *path, Engine engine, Settings settings) {
    Figures figures = {0};
    Buffer text = {0};
    Arena arena = {0};
    read_file(path, &text, &figures.error);
    double started = now(CLOCK_PROCESS_CPUTIME_ID);
    GdlAsk ask = {gdl_game_new(buffer_text(&text), NULL, &figures.error), NULL, &arena,
                  &figures.error, 0};
    Start start = {0};
    if (ask.game) {
        Texts initial = gdl_initial(ask);
        if (engine == ENGINE_EVALUATOR) {
            gdl_legal(ask, initial);
        }
        start = gdl_start(ask, initial, engine, 0);
    }
    figures.setup_seconds = now(CLOCK_PROCESS_CPUTIME_ID) - started;
    figures.is_ready = start.machine != NULL;
    Workload load = {start.machine, start.state, 1, SEARCH_NONE};
    figures.rate = rate_of(load, CLOCK_PROCESS_CPUTIME_ID, settings.seconds, &figures.error);
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    figures.megabytes = (double)usage.ru_maxrss / 1024;
    if (settings.measures_all && engine == ENGINE_CIRCUIT && !failed(&figures.error)) {
        measure_extras(gdl_game_program(ask.game), load, settings.seconds, &figures);
    }
    gdl_game_free(ask.game);
    arena_free(&arena);
    buffer_free(&text);
    return figures;
}

static Figures measure_apart(const char *path, Engine engine, Settings settings) {
    Figures figures = {0};
    int ends[2] = {-1, -1};
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) {
        figures = measure(path, engine, settings);
        _exit(write(ends[1], &figures, sizeof figures) != sizeof figures);
    }
    close(ends[1]);
    if (child < 0 || read(ends[0], &figures, sizeof figures) != sizeof figures) {
        error_from_host(&figures.error, 0, "the measurement crashed");
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
    return figures;
}

static void print_game(const char *path, const Figures *circuit, const Figures *evaluator,
                       Settings settings) {
    const char *name = strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
    printf("%-28.*s", (int)strcspn(name, "."), name);
    printf(" %12.0f %7.3f %5.0f", circuit->rate, circuit->setup_seconds, circuit->megabytes);
    printf(" %12.1f %7.3f %5.0f", evaluator->rate, evaluator->setup_seconds, evaluator->megabytes);
    for (size_t i = 0; settings.measures_all && i < EXTRA_COUNT; i++) {
        printf(i < EXTRA_THREADS ? " %11.0f" : " %9.2f", circuit->extras[i]);
    }
    const Error *error = failed(&circuit->error) ? &circuit->error : &evaluator->error;
    printf("%s%.110s\n", failed(error) ? "  " : "", error->message);
    fflush(stdout);
}

int main(int count, char **arguments) {
    Settings settings = {.seconds = 0.5};
    for (int option;
         (option = getopt(count, arguments, "s:a")) != -1;) { // NOLINT(concurrency-mt-unsafe)
        settings.measures_all |= option == 'a';
        settings.seconds = option == 's' ? strtod(optarg, NULL) : settings.seconds;
        if (option == '?') {
            return 2;
        }
    }
    printf("%-28s %26s %26s\n", "", "circuit", "evaluator");
    printf("%-28s %12s %7s %5s %12s %7s %5s", "game", "playouts/s", "set-up", "MB", "playouts/s",
           "set-up", "MB");
    if (settings.measures_all) {
        printf(" %11s %11s %11s %11s %9s %9s", "avx2/s", "portable/s", "search/s", "open-ended",
               "2 threads", "in search");
    }
    printf("\n");
    int compiled = 0;
    int crashed = 0;
    for (int i = optind; i < count; i++) {
        Figures circuit = measure_apart(arguments[i], ENGINE_CIRCUIT, settings);
        Figures evaluator = measure_apart(arguments[i], ENGINE_EVALUATOR, settings);
        print_game(arguments[i], &circuit, &evaluator, settings);
        compiled += circuit.is_ready;
        crashed += circuit.error.code == ERROR_HOST || evaluator.error.code == ERROR_HOST;
    }
    printf("%d of %d games compile; the circuit ran on the %s path\n", compiled, count - optind,
           fastest_kernel()->name);
    return crashed > 0;
}
