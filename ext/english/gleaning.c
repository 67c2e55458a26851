#include "english/gleaning.h"

#include "english/merge.h"

static size_t count_stated(const Node *node) {
    size_t count = node != NULL;
    for (size_t i = 0; node && i < node->attributes.count; i++) {
        count += !node->attributes.items[i].assumed;
    }
    for (size_t i = 0; node && i < node->children.count; i++) {
        count += count_stated(node->children.items[i]);
    }
    return count;
}

static void file_phrase(const Tree *tree, const Phrase *phrase, EnglishWords words,
                        Arena *scratch) {
    Tree parts = {.schema = tree->schema, .arena = scratch, .error = tree->error};
    Reading reading = meaning_of(&parts, phrase, words, (Context){.origin = ORIGIN_TEXT});
    if (!reading.fault && reading.reading_count == 1 && reading.statements.count > 0 &&
        !failed(tree->error)) {
        merge_statements(tree, reading.statements, scratch);
    }
}

bool glean(const Tree *tree, Chart *chart, EnglishWords words, const char *symbol,
           const char *stop_symbol, Arena *scratch) {
    size_t before = count_stated(tree_root(tree));
    for (size_t at = 0; at < words.count && !failed(tree->error);) {
        const Phrase *phrase = chart_longest_phrase(chart, symbol, at);
        const Phrase *stop = chart_longest_phrase(chart, stop_symbol, at);
        if (stop && (!phrase || stop->first < phrase->first)) {
            break;
        }
        if (phrase) {
            file_phrase(tree, phrase, words, scratch);
        }
        at = phrase ? phrase->end : at + 1;
    }
    return count_stated(tree_root(tree)) > before;
}
