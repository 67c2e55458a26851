#include "loaders/games/builder.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "text/normalize.h"

Field field_named(const char *name) {
    static const char *const NAMES[] = {
        [FIELD_ID] = "id game_id",       [FIELD_CLUE] = "clue indizio",
        [FIELD_CLUES] = "clues indizi",  [FIELD_SOLUTION] = "solution answer soluzione risposta",
        [FIELD_KIND] = "kind type tipo",
    };
    for (Field field = FIELD_ID; field <= FIELD_KIND; field++) {
        if (ascii_is_among(name, strlen(name), NAMES[field])) {
            return field;
        }
    }
    size_t stem = strcspn(name, ASCII_DIGITS " _-");
    int64_t number = 0;
    bool is_clue = ascii_is_among(name, stem, "w c clue word indizio parola") &&
                   text_to_integer(name + stem + strspn(name + stem, " _-"), &number);
    return is_clue ? FIELD_CLUE : FIELD_OTHER;
}

static void add_clue(GameBuilder *builder, const char *text, Error *error) {
    const char *clue = text_normalize(&builder->arena, text, error);
    if (*clue) {
        ARENA_PUSH(&builder->arena, &builder->game.clues, error, clue);
    }
    if (builder->game.clues.count > GAME_MOST_CLUES) {
        error_set(error, "the game has more than %d clues", GAME_MOST_CLUES);
    }
}

static void add_clues(GameBuilder *builder, const char *text, Error *error) {
    Texts clues = text_split(&builder->arena, text, strpbrk(text, ",;\n") ? ",;\n" : " ", error);
    for (size_t i = 0; i < clues.count; i++) {
        add_clue(builder, clues.items[i], error);
    }
}

static const char *trimmed(Arena *arena, const char *text, Error *error) {
    char *copy = arena_copy(arena, text, strlen(text) + 1, 1, error);
    return copy ? trim_spaces(copy) : "";
}

void builder_set(GameBuilder *builder, Field field, const char *value, Error *error) {
    WordGame *game = &builder->game;
    if (is_blank(value)) {
        return;
    }
    if (field == FIELD_CLUE) {
        add_clue(builder, value, error);
    } else if (field == FIELD_CLUES) {
        add_clues(builder, value, error);
    } else if (field == FIELD_SOLUTION && game->solution) {
        error_set(error, "the game has two solutions");
    } else if (field == FIELD_SOLUTION) {
        game->solution = text_normalize(&builder->arena, value, error);
    } else if (field == FIELD_ID) {
        game->id = trimmed(&builder->arena, value, error);
    } else if (field == FIELD_KIND) {
        game->kind = trimmed(&builder->arena, value, error);
    }
}

void builder_set_json(GameBuilder *builder, Field field, const JsonValue *value, Error *error) {
    builder_set(builder, field, value->text, error);
    for (const JsonValue *element = value->first_child; element; element = element->next) {
        builder_set(builder, field == FIELD_CLUES ? FIELD_CLUE : field, element->text, error);
    }
}

void builder_finish_game(GameBuilder *builder, Error *error) {
    WordGame *game = &builder->game;
    if (builder->games_in_file++ == 0) {
        builder->file_has_solutions = game->solution != NULL;
    }
    builder->games++;
    if (game->clues.count == 0) {
        error_set(error, "the game has no clues");
    } else if (builder->file_has_solutions != (game->solution != NULL)) {
        error_set(error, game->solution ? "this game has a solution, but those before it have none"
                                        : "the game has no solution");
    }
    if (!game->id) {
        game->id = arena_format(&builder->arena, error, "%zu", builder->games);
    }
    if (!failed(error)) {
        builder->sink->game(builder->sink->context, game, error);
    }
    *game = (WordGame){0};
    arena_reset(&builder->arena);
}
