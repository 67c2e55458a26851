/* Ghigliottin-AI's format: an array of objects with the keys `w1` to `w5` and `solution`. */
#include <string.h>

#include "loaders/games/builder.h"
#include "loaders/records/json_records.h"

/* The key `w2` comes before `w10`. */
static bool comes_before(const JsonValue *a, const JsonValue *b) {
    size_t a_length = strlen(a->key);
    size_t b_length = strlen(b->key);
    return a_length != b_length ? a_length < b_length : strcmp(a->key, b->key) < 0;
}

/* The order of an object's members means nothing, so clues are taken in that of their keys. */
static const JsonValue *next_clue(const JsonValue *game, const JsonValue *previous) {
    const JsonValue *next = NULL;
    for (const JsonValue *member = game->first_child; member; member = member->next) {
        if (field_named(member->key) == FIELD_CLUE &&
            (!previous || comes_before(previous, member)) &&
            (!next || comes_before(member, next))) {
            next = member;
        }
    }
    return next;
}

static void take_game(GameBuilder *builder, const JsonValue *game, Error *error) {
    if (game->type != JSON_OBJECT) {
        error_set(error, "a game must be a JSON object with the keys w1 to w5 and solution");
        return;
    }
    for (const JsonValue *clue = NULL; !failed(error) && (clue = next_clue(game, clue));) {
        builder_set_json(builder, FIELD_CLUE, clue, error);
    }
    for (const JsonValue *member = game->first_child; member; member = member->next) {
        if (field_named(member->key) != FIELD_CLUE) {
            builder_set_json(builder, field_named(member->key), member, error);
        }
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
