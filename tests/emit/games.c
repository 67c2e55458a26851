#include "tests/emit/games.h"

#include "base/strings.h"
#include "tree/json.h"
#include "tree/notation.h"

int open_games_database(void **state) {
    *state = database_open(":memory:");
    run_sql(*state, "SELECT ludolex_init();"
                    "CREATE TABLE game(tree); CREATE TABLE emitted(gdl); CREATE TABLE play(state)");
    return 0;
}

int close_games_database(void **state) {
    database_close(*state);
    return 0;
}

static const char *or_empty(const char *part) {
    return part ? part : "";
}

Tree game_tree(Game game, Arena *arena, Error *error) {
    static const Schema NO_SCHEMA = {0};
    Tree tree = {.schema = &NO_SCHEMA, .arena = arena, .error = error};
    const char *notation = arena_format(
        arena, error,
        "(Game (Players %s) (Areas %s) (GamePieces %s) (LookupTables %s) (InitialSetup %s)"
        " (GameControl (Round %s (Turn (ActionSequence %s))) %s) (GameEnd %s))",
        game.players ? game.players : "MinNumPlayers=2", or_empty(game.areas),
        or_empty(game.pieces), or_empty(game.tables), or_empty(game.setup), or_empty(game.round),
        or_empty(game.turn), or_empty(game.control), or_empty(game.ends));
    Node *root = notation_node(&tree, notation);
    assert_no_error(error);
    ARENA_PUSH(arena, &tree.roots, error, root);
    tree_renumber(&tree);
    return tree;
}

/* `format` is for sqlite3_mprintf(), and takes `text`. */
static void run_with(sqlite3 *db, const char *format, const char *text) {
    char *sql = sqlite3_mprintf(format, text);
    run_sql(db, sql);
    sqlite3_free(sql);
}

void load_game(sqlite3 *db, Game game) {
    Arena arena = {0};
    Error error = {0};
    Tree tree = game_tree(game, &arena, &error);
    run_with(db, "DELETE FROM game; INSERT INTO game VALUES (%Q)", tree_to_json(&tree));
    arena_free(&arena);
}

void emit_game(sqlite3 *db, Game game, const char *options) {
    load_game(db, game);
    run_with(db, "DELETE FROM emitted; INSERT INTO emitted SELECT gdl_emit(tree, %Q) FROM game",
             options);
    assert_rows(db, "SELECT line, message FROM emitted, gdl_validate(gdl)", "");
}

void assert_paths(sqlite3 *db, const char *paths) {
    int depth = 1;
    for (const char *at = paths; *at; at++) {
        depth += *at == ',';
    }
    char *sql =
        sqlite3_mprintf("SELECT group_concat(paths) FROM emitted, gdl_perft(gdl, %d)", depth);
    assert_rows(db, sql, paths);
    sqlite3_free(sql);
}

void assert_play(sqlite3 *db, const char *moves, const char *expected) {
    Arena arena = {0};
    Error error = {0};
    Texts steps = text_split(&arena, moves, ";", &error);
    run_sql(db, "DELETE FROM play; INSERT INTO play SELECT gdl_initial(gdl) FROM emitted");
    for (size_t i = 0; i < steps.count; i++) {
        assert_rows(db, "SELECT gdl_terminal(gdl, state) FROM emitted, play", "0");
        run_with(db,
                 "UPDATE play SET state = (SELECT gdl_next(gdl, state, ("
                 "  SELECT json_group_array(CASE WHEN EXISTS (SELECT 1 FROM gdl_legal(gdl, state)"
                 "    WHERE role = roles.value AND move <> 'noop') THEN trim(%Q) ELSE 'noop' END)"
                 "  FROM json_each(gdl_roles(gdl)) AS roles)) FROM emitted)",
                 steps.items[i]);
    }
    assert_rows(
        db,
        "SELECT CASE WHEN gdl_terminal(gdl, state)"
        "  THEN (SELECT group_concat(goal, ' ') FROM gdl_goals(gdl, state)"
        "        WHERE role <> 'random')"
        "  ELSE (SELECT coalesce(group_concat(move, ' '), 'noop') FROM gdl_legal(gdl, state)"
        "        WHERE move <> 'noop') END FROM emitted, play",
        expected);
    arena_free(&arena);
}
