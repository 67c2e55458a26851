#include "english/brackets.h"

#include "base/buffer.h"

typedef struct {
    const Grammar *grammar;
    EnglishWords words;
    Buffer out;
    Error *error;
} Writer;

static void write_phrase(Writer *writer, Symbol symbol, const Phrase *phrase);

static void write_matches(Writer *writer, const Match *last) {
    if (!last) {
        return;
    }
    write_matches(writer, last->earlier);
    buffer_add_char(&writer->out, ' ', writer->error);
    if (last->phrase) {
        write_phrase(writer, last->slot->symbol, last->phrase);
    } else {
        buffer_add_text(&writer->out, writer->words.items[last->first].form, writer->error);
    }
}

static void write_phrase(Writer *writer, Symbol symbol, const Phrase *phrase) {
    buffer_format(&writer->out, writer->error, "(%s",
                  symbols_text(&writer->grammar->symbols, symbol));
    if (!phrase->rule) {
        buffer_format(&writer->out, writer->error, " %s", writer->words.items[phrase->first].form);
    }
    write_matches(writer, phrase->last_match);
    buffer_add_char(&writer->out, ')', writer->error);
}

const char *parse_brackets(const Grammar *grammar, const Phrase *parse, EnglishWords words,
                           Arena *arena, Error *error) {
    Writer writer = {.grammar = grammar, .words = words, .error = error};
    write_phrase(&writer, parse->symbol, parse);
    return buffer_finish(&writer.out, arena, error);
}
