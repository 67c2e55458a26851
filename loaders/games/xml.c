/* NLP4FUN's format: `<game>` elements that hold `<id>`, `<clue>`, `<solution>` and `<type>`. */
#include "loaders/games/builder.h"
#include "loaders/io/ascii.h"
#include "loaders/markup/markup.h"

typedef struct {
    GameBuilder *builder;
    bool in_game;
    Field field; /* being read */
    Buffer value;
} XmlGames;

static void open_element(void *context, const StartTag *tag, Error *error) {
    XmlGames *games = context;
    const char *name = tag->name;
    if (ascii_equal(name, "game")) {
        if (games->in_game) {
            error_set(error, "a <game> starts inside another");
        }
        games->in_game = true;
    } else if (games->in_game && field_named(name) != FIELD_OTHER) {
        games->field = field_named(name);
        buffer_truncate(&games->value, 0);
    }
}

static void add_text(void *context, const char *text, size_t length, Error *error) {
    XmlGames *games = context;
    if (games->value.count > RECORD_MOST_BYTES) {
        error_set(error, "the element is longer than %d MB", RECORD_MOST_MB);
    } else if (games->field != FIELD_OTHER) {
        buffer_add(&games->value, text, length, error);
    }
}

static void close_element(void *context, const char *name, Error *error) {
    XmlGames *games = context;
    if (ascii_equal(name, "game")) {
        builder_finish_game(games->builder, error);
        games->in_game = false;
    } else if (field_named(name) == games->field) {
        builder_set(games->builder, name, buffer_text(&games->value), error);
        games->field = FIELD_OTHER;
    }
}

void read_xml_games(TextFile *file, GameBuilder *builder, Error *error) {
    XmlGames games = {.builder = builder};
    xml_parse(file, &(MarkupHandler){open_element, add_text, close_element, &games}, error);
    buffer_free(&games.value);
}
