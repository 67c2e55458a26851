/* Learns a TagModel from tagged sentences: an averaged perceptron (Collins 2002) that goes from
 * left to right and corrects the choices of the rules. The same sentences give the same model. */
#ifndef LUDOLEX_TEXT_TAG_TRAINER_H
#define LUDOLEX_TEXT_TAG_TRAINER_H

#include "base/monitor.h"
#include "text/tagger.h"

typedef struct TagTrainer TagTrainer;

/* Borrows `rules`, a tagger with no model, and the vocabulary of the sentences, which must not
 * grow. NULL exactly when `error` is set. */
TagTrainer *tag_trainer_new(Tagger *rules, const Vocabulary *vocabulary, Error *error);

/* Keeps one sentence, given without its mark. */
void tag_trainer_add(TagTrainer *trainer, const WordNumber *words, size_t count, Error *error);

/* Learns, and adds the packed model to `blob`. Call it once. */
void tag_trainer_finish(TagTrainer *trainer, Buffer *blob, const Monitor *monitor, Error *error);

void tag_trainer_free(TagTrainer *trainer);

#endif
