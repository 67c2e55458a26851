/* How the time of rulebook_json() grows with the length of the text. Run from the project's root.
 */
#include <sqlite3.h>
#include <stdio.h>
#include <time.h>

#include "ludolex.h"

enum { WORDS_TIMED = 20000 };

#define GOLD(name) "read_text('sql/evaluate/gold/" name ".txt')"

/* The texts are SQL expressions, and are repeated to make up the length. */
static const struct {
    const char *name, *text;
} TEXTS[] = {
    {"Chutes and Ladders", GOLD("chutes")},
    {"Candy Land", GOLD("candy")},
    {"Trouble", GOLD("trouble")},
    {"Parcheesi", GOLD("parcheesi")},
    {"no game", "read_text('docs/architecture.md')"},
};

/* Prints the CPU milliseconds for a text cut to about so many words. */
static int report(sqlite3 *db, const char *text, int words) {
    char *sql = sqlite3_mprintf(
        "DELETE FROM timed;"
        "WITH once(text, words) AS (SELECT value, length(value) - length(replace(value, ' ', ''))"
        "                           FROM (SELECT %s || char(10, 10) AS value))"
        "INSERT INTO timed SELECT substr(replace(hex(zeroblob(%d / words + 1)), '00', text), 1,"
        "                                %d * length(text) / words) FROM once",
        text, words, words);
    int status = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    int runs = words < WORDS_TIMED ? WORDS_TIMED / words : 1;
    clock_t start = clock();
    for (int run = 0; !status && run < runs; run++) {
        status = sqlite3_exec(db, "SELECT rulebook_json(text) FROM timed", NULL, NULL, NULL);
    }
    printf(" %9.1f", 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / runs);
    return status;
}

int main(void) {
    sqlite3 *db = NULL;
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    int status = sqlite3_open(":memory:", &db);
    status =
        status
            ? status
            : sqlite3_exec(
                  db,
                  "SELECT ludolex_init(); SELECT rulebook_json('Warm up.'); CREATE TEMP TABLE timed(text)",
                  NULL, NULL, NULL);
    printf("%-28s %9s %9s %9s\n", "rulebook_json, CPU ms; words:", "1,000", "10,000", "100,000");
    for (size_t i = 0; !status && i < sizeof TEXTS / sizeof *TEXTS; i++) {
        printf("%-29s", TEXTS[i].name);
        for (int words = 1000; !status && words <= 100000; words *= 10) {
            status = report(db, TEXTS[i].text, words);
        }
        printf("\n");
    }
    if (status) {
        (void)fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    }
    sqlite3_close(db);
    return status;
}
