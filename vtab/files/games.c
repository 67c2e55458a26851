#include "vtab/files/games.h"

#include "base/buffer.h"
#include "loaders/games.h"
#include "vtab/core/query.h"
#include "vtab/files/input.h"

typedef struct {
    Call *call;
    const char *game_set;
    Buffer clues;
    int64_t games;
} Load;

static void store_game(void *context, const WordGame *game, Error *error) {
    Load *load = context;
    buffer_truncate(&load->clues, 0);
    for (size_t i = 0; i < game->clues.count; i++) {
        buffer_add_char(&load->clues, i ? ',' : '[', error);
        buffer_add_json(&load->clues, game->clues.items[i], error);
    }
    buffer_add_char(&load->clues, ']', error);
    if (sql_int(load->call, "SELECT 1 FROM @.ghigliottina_games WHERE game_set = ? AND id = ?",
                VALUES(value_text(load->game_set), value_text(game->id)), 0)) {
        error_set(error, "an earlier game has the id \"%s\" too", game->id);
    }
    sql_run(load->call,
            "INSERT INTO @.ghigliottina_games (game_set, id, clues, solution, kind) "
            "VALUES (?, ?, ?, ?, ?)",
            VALUES(value_text(load->game_set), value_text(game->id),
                   value_text(buffer_text(&load->clues)), value_text(game->solution),
                   value_text(game->kind)));
    load->games++;
}

/* ghigliottina_games_load(game_set, path [, options]) = games */
void run_games_load(Call *call) {
    Load load = {.call = call, .game_set = call_text(call, 0)};
    Options options = options_read(call, 2, INPUT_OPTIONS);
    Input input = input_from_call(call, 1, &options);
    if (!*load.game_set) {
        error_set(&call->error, "the game set needs a name");
    }
    sql_run(call, "DELETE FROM @.ghigliottina_games WHERE game_set = ?",
            VALUES(value_text(load.game_set)));
    games_read(&input, &(GameSink){store_game, &load}, &call->error);
    buffer_free(&load.clues);
    call_result(call, value_int(load.games));
}
