/* Loads, tags, mines and links generated text, beside DuckDB finding the same rules.
 *
 * usage: corpus_bench FOLDER DUCKDB_COMMAND MILLIONS_OF_TOKENS...
 *
 * It works in FOLDER, where it leaves its files. The command runs corpus_rules.duckdb.sql; an empty
 * one skips the comparison. */
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "ludolex.h"
#include "tests/bench/made_up_italian.h"
#include "text/corpus_blobs.h"

enum { TREEBANK_TOKENS = 220000, MINING_RUNS = 3 };

static const char DATABASE[] = "corpus.db";
static const char MINE[] = "SELECT * FROM mwe_rules('text', '{\"threads\": 2}')";

typedef struct {
    double seconds, cpu_seconds, peak_megabytes;
    int64_t count;
} Figures;

static void give_up(const char *reason) {
    (void)fprintf(stderr, "corpus_bench: %s\n", reason);
    exit(EXIT_FAILURE); // NOLINT(concurrency-mt-unsafe): no other thread is running
}

static FILE *create(const char *path) {
    FILE *file = fopen(path, "w");
    if (!file) {
        give_up("cannot create a file");
    }
    return file;
}

static void finish(FILE *file) {
    if (ferror(file) || fclose(file) != 0) {
        give_up("cannot write a file; is the disk full?");
    }
}

static double seconds_on(clockid_t clock) {
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double database_bytes(void) {
    struct stat status = {0};
    stat(DATABASE, &status);
    return (double)status.st_size;
}

static sqlite3 *open_database(void) {
    sqlite3 *db = NULL;
    if (sqlite3_open(DATABASE, &db) != SQLITE_OK) {
        give_up(sqlite3_errmsg(db));
    }
    return db;
}

static sqlite3_stmt *query(sqlite3 *db, const char *sql) {
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v2(db, sql, -1, &statement, NULL) != SQLITE_OK) {
        give_up(sqlite3_errmsg(db));
    }
    return statement;
}

/* Finalizes the statement after its last row. */
static bool next_row(sqlite3_stmt *statement) {
    int code = sqlite3_step(statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE) {
        give_up(sqlite3_errmsg(sqlite3_db_handle(statement)));
    }
    if (code == SQLITE_DONE) {
        sqlite3_finalize(statement);
    }
    return code == SQLITE_ROW;
}

/* The count is the statement's one number, or else its rows. */
static Figures measure_here(const char *sql) {
    sqlite3 *db = open_database();
    Figures figures = {-seconds_on(CLOCK_MONOTONIC), -seconds_on(CLOCK_PROCESS_CPUTIME_ID), 0, 0};
    for (sqlite3_stmt *rows = query(db, sql); next_row(rows);) {
        figures.count += sqlite3_column_count(rows) == 1 ? sqlite3_column_int64(rows, 0) : 1;
    }
    figures.seconds += seconds_on(CLOCK_MONOTONIC);
    figures.cpu_seconds += seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    struct rusage usage = {0};
    getrusage(RUSAGE_SELF, &usage);
    figures.peak_megabytes = (double)usage.ru_maxrss * 1024 / 1e6;
    sqlite3_close(db);
    return figures;
}

/* Runs it in a new process, which has its own peak of memory and nothing cached. */
static Figures measure(const char *sql) {
    int ends[2];
    Figures figures = {0};
    (void)fflush(stdout);
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child == 0) {
        figures = measure_here(sql);
        _exit(write(ends[1], &figures, sizeof figures) != sizeof figures);
    }
    if (child < 0 || close(ends[1]) != 0 ||
        read(ends[0], &figures, sizeof figures) != sizeof figures) {
        give_up("a measurement failed");
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
    return figures;
}

static void train_tagger(void) {
    FILE *file = create("lexicon.tsv");
    made_up_lexicon(file);
    finish(file);
    file = create("treebank.vert");
    made_up_treebank(file, TREEBANK_TOKENS);
    finish(file);
    (void)remove(DATABASE);
    measure("SELECT ludolex_init()");
    measure("SELECT lexicon_load('lexicon.tsv')");
    measure("SELECT source_load('treebank', 'corpus', 'treebank.vert')");
    measure("SELECT tagger_train('[\"treebank\"]')");
}

static void report_loading(int64_t tokens) {
    FILE *file = create("text.txt");
    made_up_prose(file, tokens);
    finish(file);
    double bytes_before = database_bytes();
    Figures load = measure("SELECT source_load('text', 'corpus', 'text.txt')");
    int64_t words = measure("SELECT total FROM mwe_rules('text') LIMIT 1").count;
    printf("%.1fM tokens, of which %.1fM are words\n", (double)load.count / 1e6,
           (double)words / 1e6);
    printf("  source_load %7.2f s %7.2f s CPU %6.0f MB   %.2fM words/s, %.2f bytes a token\n",
           load.seconds, load.cpu_seconds, load.peak_megabytes, (double)words / load.seconds / 1e6,
           (database_bytes() - bytes_before) / (double)load.count);
}

/* Returns the median run. */
static Figures report_mining(void) {
    Figures runs[MINING_RUNS];
    for (int i = 0; i < MINING_RUNS; i++) {
        Figures run = measure(MINE);
        int at = i;
        for (; at > 0 && runs[at - 1].seconds > run.seconds; at--) {
            runs[at] = runs[at - 1];
        }
        runs[at] = run;
    }
    Figures median = runs[MINING_RUNS / 2];
    printf("  mwe_rules   %7.2f s %7.2f s CPU %6.0f MB   %lld rules\n", median.seconds,
           median.cpu_seconds, median.peak_megabytes, (long long)median.count);
    return median;
}

static void report_building(void) {
    double bytes_before = database_bytes();
    Figures build = measure("SELECT ghigliottina_build()");
    printf("  building    %7.2f s %7.2f s CPU %6.0f MB   %lld links, %.0f MB stored\n",
           build.seconds, build.cpu_seconds, build.peak_megabytes, (long long)build.count,
           (database_bytes() - bytes_before) / 1e6);
}

static void export_rules(sqlite3 *db) {
    FILE *file = create("rules.tsv");
    for (sqlite3_stmt *rows = query(db, MINE); next_row(rows);) {
        for (int i = 0, count = sqlite3_column_count(rows); i < count; i++) {
            (void)fprintf(file, "%s%c", sqlite3_column_text(rows, i), i + 1 < count ? '\t' : '\n');
        }
    }
    finish(file);
}

static void export_spellings(const Vocabulary *vocabulary) {
    FILE *file = create("spellings.tsv");
    for (Symbol symbol = 0; symbol < symbols_count(&vocabulary->spellings); symbol++) {
        (void)fprintf(file, "%u\t%s\n", symbol, symbols_text(&vocabulary->spellings, symbol));
    }
    finish(file);
}

#define OF_TEXT " JOIN word_sources USING (source_id) WHERE name = 'text' ORDER BY "

/* Straight from the blobs, since corpus_words would spell out each word. */
static void export_corpus(sqlite3 *db, FILE *words_file) {
    Error error = {0};
    Vocabulary vocabulary = vocabulary_new(&error);
    Numbering numbering = {0};
    WordNumbers words = {0};
    sqlite3_stmt *rows = query(db, "SELECT words FROM corpus_vocabularies" OF_TEXT "part");
    while (next_row(rows)) {
        vocabulary_unpack(&vocabulary, sqlite3_column_blob(rows, 0), sqlite3_column_bytes(rows, 0),
                          &numbering, &error);
    }
    export_spellings(&vocabulary);
    for (rows = query(db, "SELECT words FROM corpus_blocks" OF_TEXT "block"); next_row(rows);) {
        block_unpack(sqlite3_column_blob(rows, 0), sqlite3_column_bytes(rows, 0), &numbering,
                     &words, &error);
        for (size_t i = 0; i < words.count; i++) {
            const Word *word = &vocabulary.words.items[words.items[i]];
            (void)fprintf(words_file, "%s,%u\n", tag_name(word->tag),
                          word->tag == TAG_V ? word->lemma : word->form);
        }
    }
    if (failed(&error)) {
        give_up(error.message);
    }
    printf("              %zu distinct words\n", vocabulary.words.count - FIRST_WORD);
    VECTOR_FREE(&words);
    VECTOR_FREE(&numbering);
    vocabulary_free(&vocabulary);
}

static double number_after(const char *line, const char *label) {
    const char *found = strstr(line, label);
    if (!found) {
        give_up("cannot read DuckDB's output");
    }
    return strtod(found + strlen(label), NULL);
}

static void report_duckdb(const char *command, Figures ours) {
    sqlite3 *db = open_database();
    export_rules(db);
    char *redirected = sqlite3_mprintf("%s > duckdb.txt", command);
    FILE *input = popen(redirected, "w"); // NOLINT(cert-env33-c): the user's own command
    if (!input) {
        give_up("cannot start DuckDB");
    }
    export_corpus(db, input);
    sqlite3_close(db);
    sqlite3_free(redirected);
    FILE *output = pclose(input) == 0 ? fopen("duckdb.txt", "r") : NULL;
    if (!output) {
        give_up("DuckDB failed");
    }
    Figures theirs = {0};
    char line[256] = "";
    while (fgets(line, sizeof line, output) && strstr(line, "Run Time")) {
        theirs.seconds += number_after(line, "real");
        theirs.cpu_seconds += number_after(line, "user") + number_after(line, "sys");
    }
    finish(output);
    double rules = number_after(line, "");
    double different = number_after(line, ",");
    printf("  DuckDB      %7.2f s %7.2f s CPU             %.0f rules, %.0f different\n"
           "  DuckDB/ours %7.1f   %7.1f\n",
           theirs.seconds, theirs.cpu_seconds, rules, different, theirs.seconds / ours.seconds,
           theirs.cpu_seconds / ours.cpu_seconds);
    if (different > 0 || rules != (double)ours.count) {
        give_up("DuckDB's rules are not ours");
    }
}

int main(int count, char **arguments) {
    enum { FOLDER = 1, DUCKDB_COMMAND, FIRST_SIZE };
    if (count <= FIRST_SIZE || chdir(arguments[FOLDER]) != 0) {
        give_up("usage: corpus_bench FOLDER DUCKDB_COMMAND MILLIONS_OF_TOKENS...");
    }
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    for (int i = FIRST_SIZE; i < count; i++) {
        train_tagger();
        report_loading((int64_t)(strtod(arguments[i], NULL) * 1e6));
        Figures ours = report_mining();
        if (*arguments[DUCKDB_COMMAND]) {
            report_duckdb(arguments[DUCKDB_COMMAND], ours);
        }
        report_building();
    }
    return EXIT_SUCCESS;
}
