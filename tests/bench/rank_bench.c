/* Times ghigliottina_rank() on one knowledge file: rank_bench FILE [GAMES_FILE...]
 *
 * Without files of games, the clues are the 100th to the 3,100th commonest nouns, adjectives and
 * infinitives. Each figure is the best of RUNS. */
#include <spawn.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>

#include "ludolex.h"

enum { RUNS = 3 };

extern char **environ;

static const char MADE_UP_GAMES[] =
    "INSERT INTO ghigliottina_games (game_set, clues) SELECT 'made up', json_group_array(form) "
    "FROM (SELECT form, row_number() OVER (ORDER BY frequency DESC, form) AS place "
    "      FROM knowledge.word_frequencies AS f WHERE EXISTS ("
    "        SELECT 1 FROM knowledge.word_lexicon WHERE form = f.form AND form = lemma"
    "        AND tag IN ('N', 'A', 'V') AND class <> 'NAME') AND length(form) > 2) "
    "WHERE place BETWEEN 100 AND 3099 GROUP BY place % 600";

static double milliseconds(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

/* Frees `sql`, which is from sqlite3_mprintf(). */
static void run(sqlite3 *db, char *sql) {
    if (!sql || sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK) {
        fprintf(stderr, "rank_bench: %s\n", sqlite3_errmsg(db));
        _Exit(1);
    }
    sqlite3_free(sql);
}

static double time_games(sqlite3 *db, const char *model) {
    double started = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    run(db, sqlite3_mprintf("REPLACE INTO temp.played SELECT g.rowid, count(r.word) "
                            "FROM ghigliottina_games AS g "
                            "LEFT JOIN ghigliottina_rank(g.clues, 100, %Q) AS r GROUP BY g.rowid",
                            model));
    return (milliseconds(CLOCK_PROCESS_CPUTIME_ID) - started) / sqlite3_changes(db);
}

/* From starting the sqlite3 shell to its exit, by the wall clock. */
static double time_new_process(char *path, const char *model) {
    char *sql = sqlite3_mprintf(
        "SELECT word FROM ghigliottina_rank('miele, piena, mezza, eclissi, luna park', 1, %Q) "
        "WHERE word = ''",
        model);
    char *arguments[] = {"sqlite3", "-batch",    "-bail", "-readonly",
                         "-init",   "/dev/null", path,    ".load build/ludolex",
                         sql,       NULL};
    double started = milliseconds(CLOCK_MONOTONIC);
    pid_t child = 0;
    int status = 0;
    if (!sql || posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) != 0 ||
        waitpid(child, &status, 0) != child || status != 0) {
        fprintf(stderr, "rank_bench: the sqlite3 shell failed\n");
        _Exit(1);
    }
    sqlite3_free(sql);
    return milliseconds(CLOCK_MONOTONIC) - started;
}

static void report(sqlite3 *db, char *path, const char *model) {
    double game = 0;
    double first = 0;
    for (int i = 0; i < RUNS; i++) {
        double one_game = time_games(db, model);
        double one_first = time_new_process(path, model);
        game = i && game < one_game ? game : one_game;
        first = i && first < one_first ? first : one_first;
    }
    printf("%-24s %-12s %14.2f %18.0f\n", path, model, game, first);
}

int main(int count, char **arguments) {
    if (count < 2) {
        fprintf(stderr, "usage: rank_bench FILE [GAMES_FILE...]\n");
        return 2;
    }
    sqlite3 *db = NULL;
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    sqlite3_open(":memory:", &db);
    run(db, sqlite3_mprintf("SELECT ludolex_init(); ATTACH %Q AS knowledge;"
                            "CREATE TEMP TABLE played (game INTEGER PRIMARY KEY, answers)",
                            arguments[1]));
    for (int i = 2; i < count; i++) {
        run(db, sqlite3_mprintf("SELECT ghigliottina_games_load('%d', %Q)", i, arguments[i]));
    }
    if (count == 2) {
        run(db, sqlite3_mprintf("%s", MADE_UP_GAMES));
    }
    printf("%-24s %-12s %14s %18s\n", "ghigliottina_rank", "model", "CPU ms a game",
           "new process, ms");
    report(db, arguments[1], "learned");
    report(db, arguments[1], "pmi");
    report(db, arguments[1], "robospierre");
    return sqlite3_close(db);
}
