/* A tagger that works from the tables of the call's schema. */
#ifndef LUDOLEX_VTAB_WORDS_TAGGING_H
#define LUDOLEX_VTAB_WORDS_TAGGING_H

#include "text/tagger.h"
#include "vtab/core/call.h"

typedef struct {
    Call *call;
    const char *language_code;
    Language language;
    Vocabulary vocabulary;
    Tagger *tagger;
} Tagging;

/* `it` for NULL. Any but `it` and `en` is an error. */
const char *language_code(Call *call, const char *given);

/* Lives as long as the call. NULL exactly when its error is set. */
Tagging *tagging_open(Call *call, const char *language);

/* The same with the rules alone, even if a model has been trained. */
Tagging *tagging_open_untrained(Call *call, const char *language);

/* False for a language that we can only split into words. */
static inline bool tagging_knows_words(const Tagging *tagging) {
    return tagging->language.guesses.count > 0;
}

#endif
