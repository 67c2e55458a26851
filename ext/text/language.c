#include "text/language.h"

#include <string.h>

#include "base/hash.h"

void language_add_class(Language *language, const char *name, WordClass word_class, Error *error) {
    if (word_class.tag == TAG_COUNT) {
        error_set(error, "word class %s has a tag that is not one of ours", name);
    }
    if (symbols_count(&language->class_names) == LANGUAGE_MOST_CLASSES) {
        error_set(error, "there are more than %d word classes", LANGUAGE_MOST_CLASSES);
    }
    ClassNumber number = symbols_add(&language->class_names, name, strlen(name), error);
    if (!failed(error)) {
        language->classes[number] = word_class;
        language->classes[number].name_hash = (uint32_t)hash_bytes(name, strlen(name));
    }
}

ClassNumber language_class(const Language *language, const char *name, Error *error) {
    ClassNumber number = symbols_find(&language->class_names, name, strlen(name));
    if (number == NO_SYMBOL) {
        error_set(error, "there is no word class %s in tagger_classes", name);
        return 0;
    }
    return number;
}

void language_add_context(Language *language, const char *left, const char *right, double weight,
                          Error *error) {
    ClassNumber row = language_class(language, left, error);
    language->contexts[row][language_class(language, right, error)] = (float)weight;
}

void language_add_guess(Language *language, const char *ending, const char *class_name,
                        const char *lemma_ending, double weight, Error *error) {
    Guess guess = {.ending = symbols_add(&language->endings, ending, strlen(ending), error),
                   .word_class = language_class(language, class_name, error),
                   .lemma_ending = arena_text(&language->arena, lemma_ending, error),
                   .weight = (float)weight};
    VECTOR_PUSH(&language->guesses, error, guess);
}

Symbol language_ending(const Language *language, const char *form) {
    enum { LONGEST_ENDING = 16 };
    size_t shortest_stem = language->has_short_stems ? 1 : 2;
    size_t length = strlen(form);
    size_t longest = length > shortest_stem ? length - shortest_stem : 0;
    for (size_t size = longest < LONGEST_ENDING ? longest : LONGEST_ENDING;; size--) {
        Symbol ending = symbols_find(&language->endings, form + length - size, size);
        if (ending != NO_SYMBOL || size == 0) {
            return ending;
        }
    }
}

void language_free(Language *language) {
    symbols_free(&language->class_names);
    symbols_free(&language->endings);
    symbols_free(&language->clitics);
    symbols_free(&language->abbreviations);
    VECTOR_FREE(&language->guesses);
    arena_free(&language->arena);
}
