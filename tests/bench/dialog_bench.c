/* How long dialog_say() takes to reply, from everyday sentences to the worst that it accepts. */
#include <sqlite3.h>
#include <stdio.h>
#include <time.h>

#include "ludolex.h"

enum { RUNS = 10 };

#define REPEATED(words, times) "replace(hex(zeroblob(" #times ")), '00', '" words " ')"

/* The start and the message are SQL expressions. */
static const struct {
    const char *name, *start, *message;
} TURNS[] = {
    {"a short answer", "''", "'3 by 3'"},
    {"a known game", "''", "'I want to play tic-tac-toe with three players on a 4 by 4 board.'"},
    {"a change to a race", "'snakes and ladders'", "'If you roll a six, you go again.'"},
    {"a change to Blokus", "'Blokus'", "'Actually, make the board 14 by 14.'"},
    {"a game in five sentences", "''",
     "'Two players, 5 by 5. Each has pawns on their back row. Pawns move one square forward. They "
     "capture diagonally forward. Reach the far side, or leave your opponent stuck, to win.'"},
    {"not understood", "'Othello'", "'Red wobbles the board and Blue the table, in turn.'"},
    {"200 ambiguous words", "'gomoku'", REPEATED("three in a row and", 40)},
    {"200 words of nonsense", "'gomoku'", REPEATED("frob", 200)},
};

/* Returns the CPU time in milliseconds, or a negative number after an error. */
static double time_saying(sqlite3 *db, const char *tree, const char *message) {
    char *sql = sqlite3_mprintf("SELECT dialog_say(%s, %s)", tree, message);
    clock_t start = clock();
    int status = sqlite3_exec(db, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return status ? -1 : 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int report(sqlite3 *db, size_t turn) {
    double total = 0;
    for (int run = 0; run < RUNS; run++) {
        double start = time_saying(db, "dialog_start('timed')", TURNS[turn].start);
        double reply = start < 0 ? start : time_saying(db, "1", TURNS[turn].message);
        if (reply < 0) {
            return SQLITE_ERROR;
        }
        total += reply;
    }
    printf("%-28s %8.1f\n", TURNS[turn].name, total / RUNS);
    return SQLITE_OK;
}

int main(void) {
    sqlite3 *db = NULL;
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    int status = sqlite3_open(":memory:", &db);
    status = status ? status : sqlite3_exec(db, "SELECT ludolex_init()", NULL, NULL, NULL);
    printf("%-28s %8s\n", "dialog_say", "CPU ms");
    printf("%-28s %8.1f\n", "a connection's first reply",
           time_saying(db, "dialog_start('timed')", "'3 by 3'"));
    for (size_t i = 0; !status && i < sizeof TURNS / sizeof *TURNS; i++) {
        status = report(db, i);
    }
    if (status) {
        (void)fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    }
    sqlite3_close(db);
    return status;
}
