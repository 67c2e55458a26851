/* Puts games together from named fields, which is what all their formats come down to. */
#ifndef LUDOLEX_LOADERS_GAMES_BUILDER_H
#define LUDOLEX_LOADERS_GAMES_BUILDER_H

#include "loaders/games.h"
#include "loaders/io/text_file.h"

typedef enum { FIELD_OTHER, FIELD_ID, FIELD_CLUE, FIELD_CLUES, FIELD_SOLUTION, FIELD_KIND } Field;

/* Starts as `{.sink = ...}`. The owner frees `arena`. */
typedef struct {
    const GameSink *sink;
    size_t games, games_in_file;
    bool file_has_solutions;
    WordGame game;
    int64_t clue_numbers[GAME_MOST_CLUES];
    Arena arena;
} GameBuilder;

/* What an element, key or column of this name holds: `w1`, `Clue 2` and `indizio` are clues. */
Field field_named(const char *name);

/* Sets the field of that name. Clues are kept in the order of the numbers in their names, a list of
 * them is split at commas, semicolons or line ends, and a blank value counts as not given. */
void builder_set(GameBuilder *builder, const char *name, const char *value, Error *error);

/* The same from a JSON value, or from each element of an array. */
void builder_set_json(GameBuilder *builder, const char *name, const JsonValue *value, Error *error);

/* Checks the game so far, gives it to the sink and starts the next. */
void builder_finish_game(GameBuilder *builder, Error *error);

void read_xml_games(TextFile *file, GameBuilder *builder, Error *error);
void read_json_games(TextFile *file, GameBuilder *builder, Error *error);
void read_table_games(TextFile *file, GameBuilder *builder, Error *error);

#endif
