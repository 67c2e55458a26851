/* How long gdl_emit() takes, with reading and checking the tree, from small games to the largest.
 */
#include <sqlite3.h>
#include <stdio.h>
#include <time.h>

#include "ludolex.h"

enum { RUNS = 10 };

#define GAME(players, side, rules)                                                                 \
    "(Game (Players MinNumPlayers=" #players ") (Grid Columns=" #side " Rows=" #side ")" rules ")"
#define OTHELLO                                                                                    \
    "(StartingPieces Player=1 (Squares Part=centre,falling))"                                      \
    "(StartingPieces Player=2 (Squares Part=centre,rising))"                                       \
    "(PlacePiece MustEnclose=1) (FlipEnclosed) (Ranking Measure=pieces)"
#define BREAKTHROUGH(rows)                                                                         \
    "(StartingPieces (Squares Part=near Depth=" #rows "))"                                         \
    "(StepPiece Directions=forward,forward_diagonal) (CapturePiece Directions=forward_diagonal)"   \
    "(EndRule Result=win (Occupies (Squares Part=far)))"
#define BLOKUS(size)                                                                               \
    "(PlaceShape EachOnce=1 TouchCorner=1 AvoidEdge=1 (Shape UpTo=1 Size=" #size "))"              \
    "(FirstPlacement (Squares Part=corner)) (Ranking Measure=squares_left Order=fewest)"

static const struct {
    const char *name, *tree;
} GAMES[] = {
    {"tic-tac-toe", GAME(2, 3, "(PlacePiece) (EndRule Result=win (Line Length=3))")},
    {"Othello", GAME(2, 8, OTHELLO)},
    {"breakthrough", GAME(2, 8, BREAKTHROUGH(2))},
    {"Blokus", GAME(4, 20, BLOKUS(5))},
    {"breakthrough, 50 by 50", GAME(2, 50, BREAKTHROUGH(20))},
    {"hexominoes for 12", GAME(12, 20, BLOKUS(6))},
};

/* Returns the bytes of GDL, or 0 after an error. */
static int emit(sqlite3 *db, const char *tree) {
    sqlite3_stmt *statement = NULL;
    sqlite3_prepare_v2(db, "SELECT gdl_emit(?)", -1, &statement, NULL);
    sqlite3_bind_text(statement, 1, tree, -1, SQLITE_STATIC);
    int bytes = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_bytes(statement, 0) : 0;
    sqlite3_finalize(statement);
    return bytes;
}

static int report(sqlite3 *db, const char *name, const char *tree) {
    clock_t start = clock();
    int bytes = 0;
    for (int run = 0; run < RUNS; run++) {
        bytes = emit(db, tree);
    }
    printf("%-24s %8.1f %8d\n", name, 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / RUNS,
           bytes);
    return bytes ? SQLITE_OK : SQLITE_ERROR;
}

int main(void) {
    sqlite3 *db = NULL;
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);
    int status = sqlite3_open(":memory:", &db);
    status = status ? status : sqlite3_exec(db, "SELECT ludolex_init()", NULL, NULL, NULL);
    printf("%-24s %8s %8s\n", "gdl_emit", "CPU ms", "bytes");
    for (size_t i = 0; !status && i < sizeof GAMES / sizeof *GAMES; i++) {
        status = report(db, GAMES[i].name, GAMES[i].tree);
    }
    if (status) {
        (void)fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    }
    sqlite3_close(db);
    return status;
}
