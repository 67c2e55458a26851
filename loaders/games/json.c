/* Ghigliottin-AI's format: an array of objects with the keys `w1` to `w5` and `solution`. */
#include "loaders/games/builder.h"
#include "loaders/records/json_records.h"

static void take_game(GameBuilder *builder, const JsonValue *game, Error *error) {
    if (game->type != JSON_OBJECT) {
        error_set(error, "a game must be a JSON object with the keys w1 to w5 and solution");
        return;
    }
    for (const JsonValue *member = game->first_child; member; member = member->next) {
        builder_set_json(builder, member->key, member, error);
    }
    builder_finish_game(builder, error);
}

static void take_record(void *builder, const JsonValue *record, Error *error) {
    const JsonValue *games = json_member(record, "games");
    if (!games) {
        take_game(builder, record, error);
        return;
    }
    for (const JsonValue *game = games->first_child; game && !failed(error); game = game->next) {
        take_game(builder, game, error);
    }
}

void read_json_games(TextFile *file, GameBuilder *builder, Error *error) {
    read_json_records(file, take_record, builder, error);
}
