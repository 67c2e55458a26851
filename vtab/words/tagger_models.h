/* The trained tagger of the call's schema, cached per connection. */
#ifndef LUDOLEX_VTAB_WORDS_TAGGER_MODELS_H
#define LUDOLEX_VTAB_WORDS_TAGGER_MODELS_H

#include "text/tag_model.h"
#include "vtab/core/call.h"

/* Lives as long as the call. NULL when the language has none, or the call's error is set. */
const TagModel *tagger_model_read(Call *call, const char *language);

void tagger_model_store(Call *call, const char *language, int64_t tokens, const Buffer *blob);

#endif
