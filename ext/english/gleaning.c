#include "english/gleaning.h"

#include "english/merge.h"

static bool file_phrase(const Tree *tree, const Phrase *phrase, EnglishWords words,
                        Arena *scratch) {
    Tree parts = {.schema = tree->schema, .arena = scratch, .error = tree->error};
    Reading reading = meaning_of(&parts, phrase, words, (Context){.origin = ORIGIN_TEXT});
    return !reading.fault && reading.reading_count == 1 && reading.statements.count > 0 &&
           !failed(tree->error) && !merge_statements(tree, reading.statements, scratch);
}

bool glean(const Tree *tree, Chart *chart, EnglishWords words, const char *symbol, Arena *scratch) {
    bool filed = false;
    for (size_t at = 0; at < words.count && !failed(tree->error);) {
        const Phrase *phrase = chart_longest_phrase(chart, symbol, at);
        const Phrase *stop = chart_longest_phrase(chart, "GLEANING_STOP", at);
        if (stop && (!phrase || stop->first < phrase->first)) {
            break;
        }
        filed = (phrase && file_phrase(tree, phrase, words, scratch)) || filed;
        at = phrase ? phrase->end : at + 1;
    }
    return filed;
}
