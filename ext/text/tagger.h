/* Tags raw text: of each token's readings, those that suit the sentence best (Viterbi). */
#ifndef LUDOLEX_TEXT_TAGGER_H
#define LUDOLEX_TEXT_TAGGER_H

#include "text/readings.h"
#include "text/vocabulary.h"

typedef struct Tagger Tagger;

/* Three views of `count` tokens. */
typedef struct {
    const Token *tokens;
    const WordNumber *words;
    const bool *content; /* see WordClass */
    size_t count;
} TaggedSentence;

/* Borrows `language`, and `vocabulary`, to which it adds the words it finds. It asks `lexicon`
 * about each distinct token once. NULL exactly when `error` is set. */
Tagger *tagger_new(const Language *language, Lexicon lexicon, Vocabulary *vocabulary, Error *error);

/* Borrows `text` until its last sentence has been read. */
void tagger_start(Tagger *tagger, const char *text, size_t length);

/* False at the end of the text, or with `error` set. `sentence` lasts until the next call. */
bool tagger_next(Tagger *tagger, TaggedSentence *sentence, Error *error);

void tagger_free(Tagger *tagger);

#endif
