/* Games for tests, written as the parts of a tree that differ, in the notation of tree/notation.h.
 */
#ifndef LUDOLEX_TESTS_EMIT_GAMES_H
#define LUDOLEX_TESTS_EMIT_GAMES_H

#include "tests/support/database.h"
#include "tests/support/test.h"
#include "tree/tree.h"

/* A part that is NULL is empty; `players` is then two. */
typedef struct {
    const char *players, *areas, *pieces, *setup, *round, *turn, *ends, *control, *tables;
} Game;

#define GRID(columns, rows) "(Grid Columns=" #columns " Rows=" #rows ")"
#define TRACK(length, children) "(DirectedPath Length=" #length " " children ")"
#define JUMPS(connections) "(ExtraConnections " connections ")"
#define JUMP(from, to) "(Connection From=" #from " To=" #to ")"
#define CHOOSE(moves) "(Choice (MoveOptions " moves ") (ActionSequence))"
#define PLACE CHOOSE("(PlacePiece)")
#define DROP CHOOSE("(PlacePiece Gravity=1)")
#define ROLL "(GenerateRandomNumber produces=roll)"
#define MOVE(attributes) "(MovePiecesFixedDistance " attributes ")"
#define ADVANCE MOVE("Distance=roll RequireFullMove=0")
#define WHEN(condition, actions) "(ConditionalAction " condition " (ActionSequence " actions "))"
#define REPEAT(attributes, actions) "(RepeatAction " attributes " (ActionSequence " actions "))"
#define WIN(condition) "(EndRule Result=win " condition ")"
#define LOSE(condition) "(EndRule Result=lose " condition ")"
#define DRAW(condition) "(EndRule Result=draw " condition ")"

/* For cmocka_run_group_tests(): each test's state is a database after ludolex_init(). */
int open_games_database(void **state);
int close_games_database(void **state);

/* The game's tree, with no schema, in `arena`. */
Tree game_tree(Game game, Arena *arena, Error *error);

/* Makes the game's JSON the one value of the table game(tree). */
void load_game(sqlite3 *db, Game game);

/* load_game(), and puts its GDL in emitted(gdl). Fails if gdl_validate() has anything to say.
 * `options` may be NULL. */
void emit_game(sqlite3 *db, Game game, const char *options);

/* These are about the emitted game. */

/* `paths` has the number of move sequences of each length from 1, as in "9,72". */
void assert_paths(sqlite3 *db, const char *paths);

/* Plays `moves`, each of whichever role can make it, with semicolons between them. `expected` is
 * then the moves other than noop, as in "(drop 1) (drop 2)"; or at the end the goals, "100 0". */
void assert_play(sqlite3 *db, const char *moves, const char *expected);

#endif
