#include "loaders/games/builder.h"

#include "base/strings.h"
#include "loaders/io/ascii.h"
#include "text/normalize.h"

/* The 2 of `w2` or `Clue 2`; -1 for any other name. */
static int64_t clue_number(const char *name) {
    size_t stem = strcspn(name, ASCII_DIGITS " _-");
    int64_t number = 0;
    bool is_clue = ascii_is_among(name, stem, "w c clue word indizio parola") &&
                   text_to_integer(name + stem + strspn(name + stem, " _-"), &number);
    return is_clue ? number : -1;
}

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
    return clue_number(name) >= 0 ? FIELD_CLUE : FIELD_OTHER;
}

static void add_clue(GameBuilder *builder, int64_t number, const char *text, Error *error) {
    Texts *clues = &builder->game.clues;
    const char *clue = text_normalize(&builder->arena, text, error);
    if (*clue && clues->count == GAME_MOST_CLUES) {
        error_set(error, "the game has more than %d clues", GAME_MOST_CLUES);
    } else if (*clue && ARENA_PUSH(&builder->arena, clues, error, clue)) {
        size_t at = clues->count - 1;
        for (; at > 0 && builder->clue_numbers[at - 1] > number; at--) {
            builder->clue_numbers[at] = builder->clue_numbers[at - 1];
            clues->items[at] = clues->items[at - 1];
        }
        builder->clue_numbers[at] = number;
        clues->items[at] = clue;
    }
}

static void add_clues(GameBuilder *builder, const char *text, Error *error) {
    Texts clues = text_split(&builder->arena, text, strpbrk(text, ",;\n") ? ",;\n" : " ", error);
    for (size_t i = 0; i < clues.count; i++) {
        add_clue(builder, 0, clues.items[i], error);
    }
}

static const char *trimmed(Arena *arena, const char *text, Error *error) {
    char *copy = arena_copy(arena, text, strlen(text) + 1, 1, error);
    return copy ? trim_spaces(copy) : "";
}

void builder_set(GameBuilder *builder, const char *name, const char *value, Error *error) {
    WordGame *game = &builder->game;
    Field field = field_named(name);
    if (is_blank(value)) {
        return;
    }
    if (field == FIELD_CLUE) {
        add_clue(builder, clue_number(name), value, error);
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

void builder_set_json(GameBuilder *builder, const char *name, const JsonValue *value,
                      Error *error) {
    builder_set(builder, name, value->text, error);
    for (const JsonValue *element = value->first_child; element; element = element->next) {
        builder_set(builder, field_named(name) == FIELD_CLUES ? "clue" : name, element->text,
                    error);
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
