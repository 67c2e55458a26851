/* Tags raw text. Rules pick the readings that suit the sentence best (Viterbi), and a trained
 * model, if there is one, then corrects their tags. */
#ifndef LUDOLEX_TEXT_TAGGER_H
#define LUDOLEX_TEXT_TAGGER_H

#include "text/tag_model.h"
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

/* Borrows `model`, which may be NULL. Call it before any text is tagged. */
void tagger_use_model(Tagger *tagger, const TagModel *model);

/* Borrows `text` until its last sentence has been read. */
void tagger_start(Tagger *tagger, const char *text, size_t length);

/* False at the end of the text, or with `error` set. `sentence` lasts until the next call. */
bool tagger_next(Tagger *tagger, TaggedSentence *sentence, Error *error);

/* For training: how the rules see a sentence of at most SENTENCE_MOST_TOKENS stored words, whose
 * own tags they ignore. The cues last until the next call, and are void once `error` is set. */
const Cue *tagger_study(Tagger *tagger, const Vocabulary *vocabulary, const WordNumber *words,
                        size_t count, Error *error);

/* features_of_word() for a word of the sentence last studied. */
void tagger_word_features(const Tagger *tagger, size_t position, Features *features);

void tagger_free(Tagger *tagger);

#endif
