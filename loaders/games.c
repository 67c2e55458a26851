#include "loaders/games.h"

#include "loaders/games/builder.h"
#include "loaders/markup/markup.h"
#include "loaders/records/format_option.h"
#include "loaders/records/json_records.h"

static void read_file(TextFile *file, void *context, Error *error) {
    const Input *input = &file->input;
    GameBuilder *builder = context;
    builder->games_in_file = 0;
    if (input->format ? format_is(input, "xml") : looks_like_xml(file)) {
        read_xml_games(file, builder, error);
    } else if (input->format ? format_is(input, "json jsonl") : looks_like_json(file)) {
        read_json_games(file, builder, error);
    } else {
        read_table_games(file, builder, error);
    }
    if (builder->games_in_file == 0 && !failed(error)) {
        file->line = 0;
        error_set(error, "the file has no games");
    }
}

void games_read(const Input *input, const GameSink *sink, Error *error) {
    GameBuilder builder = {.sink = sink};
    format_check(input, "xml json jsonl csv tsv", error);
    read_each_file(input, read_file, &builder, error);
    arena_free(&builder.arena);
}
