/* ludolex linked into a program: the moves that open the game in a rulebook.
 *   cc embed.c $(pkg-config --cflags --libs ludolex) -o embed && ./embed RULEBOOK */
#include <ludolex.h>
#include <stdio.h>

static const char OPENING_MOVES[] =
    "WITH game (gdl) AS MATERIALIZED (SELECT gdl_emit(rulebook_json(read_text(?))))"
    "SELECT role, move FROM game, gdl_legal(gdl, gdl_initial(gdl)) WHERE move <> 'noop'";

int main(int count, char **arguments) {
    if (count != 2) {
        fprintf(stderr, "usage: embed RULEBOOK\n");
        return 2;
    }
    /* Every connection that is opened from now on has ludolex's functions. */
    sqlite3_auto_extension((void (*)(void))sqlite3_ludolex_init);

    sqlite3 *db = NULL;
    sqlite3_stmt *moves = NULL;
    int code = SQLITE_ERROR;
    if (sqlite3_open(":memory:", &db) == SQLITE_OK &&
        sqlite3_exec(db, "SELECT ludolex_init()", NULL, NULL, NULL) == SQLITE_OK &&
        sqlite3_prepare_v2(db, OPENING_MOVES, -1, &moves, NULL) == SQLITE_OK &&
        sqlite3_bind_text(moves, 1, arguments[1], -1, SQLITE_STATIC) == SQLITE_OK) {
        while ((code = sqlite3_step(moves)) == SQLITE_ROW) {
            printf("%s %s\n", sqlite3_column_text(moves, 0), sqlite3_column_text(moves, 1));
        }
    }
    if (code != SQLITE_DONE) {
        fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    }
    sqlite3_finalize(moves);
    sqlite3_close(db);
    return code != SQLITE_DONE;
}
