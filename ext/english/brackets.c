#include "english/brackets.h"

#include "base/buffer.h"
#include "base/strings.h"

enum { MOST_PARSES = 5, MOST_RULES_TRIED = 40 };

typedef VECTOR(const Phrase *) Parses;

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

static const char *brackets_of(const Grammar *grammar, const Phrase *parse, EnglishWords words,
                               Arena *arena, Error *error) {
    Writer writer = {.grammar = grammar, .words = words, .error = error};
    write_phrase(&writer, parse->symbol, parse);
    return buffer_finish(&writer.out, arena, error);
}

/* The phrases of a parse, outermost first. */
static Parses phrases_of(const Phrase *parse, Arena *arena, Error *error) {
    Parses phrases = {0};
    ARENA_PUSH(arena, &phrases, error, parse);
    for (size_t i = 0; i < phrases.count; i++) {
        for (const Match *match = phrases.items[i]->last_match; match; match = match->earlier) {
            if (match->phrase && match->phrase->rule) {
                ARENA_PUSH(arena, &phrases, error, match->phrase);
            }
        }
    }
    return phrases;
}

/* A parse need not take in the fillers at the end. */
static int cost_to_the_end(const Phrase *parse) {
    return parse->cost - (int)parse->end;
}

static void insert_by_cost(Parses *parses, const Phrase *parse, Arena *arena, Error *error) {
    if (!parse || !ARENA_PUSH(arena, parses, error, parse)) {
        return;
    }
    for (size_t i = parses->count - 1;
         i > 0 && cost_to_the_end(parses->items[i - 1]) > cost_to_the_end(parse); i--) {
        parses->items[i] = parses->items[i - 1];
        parses->items[i - 1] = parse;
    }
}

Texts best_parses(const Grammar *grammar, EnglishWords words, const char *symbol, Arena *arena,
                  Error *error) {
    Chart *chart = chart_new(grammar, words, (Names){0}, arena, error);
    const Phrase *best = chart ? chart_parse(chart, symbol) : NULL;
    Parses parses = {0};
    insert_by_cost(&parses, best, arena, error);
    Parses phrases = best ? phrases_of(best, arena, error) : (Parses){0};
    for (size_t i = 0; i < phrases.count && i < MOST_RULES_TRIED; i++) {
        chart_ban(chart, phrases.items[i]->rule);
        insert_by_cost(&parses, chart_parse(chart, symbol), arena, error);
    }
    Texts texts = {0};
    for (size_t i = 0; i < parses.count && texts.count < MOST_PARSES; i++) {
        const char *text = brackets_of(grammar, parses.items[i], words, arena, error);
        if (!texts_contain(texts, text)) {
            ARENA_PUSH(arena, &texts, error, text);
        }
    }
    return texts;
}
