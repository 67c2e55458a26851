/* The rows of the user's SELECT, handed to the same sinks as a file's contents. */
#ifndef LUDOLEX_VTAB_WORDS_SOURCE_ROWS_H
#define LUDOLEX_VTAB_WORDS_SOURCE_ROWS_H

#include "loaders/corpus.h"
#include "loaders/list.h"
#include "vtab/core/call.h"

/* Columns `text` and optionally `weight`. Blank texts are passed over. */
void list_from_rows(Call *call, const char *select, const ListSink *sink);

/* A document in each row's `text`; or a word in each row's `sentence`, `form`, `lemma` and `tag`,
 * and optionally `document`. */
void corpus_from_rows(Call *call, const char *select, const CorpusSink *sink);

#endif
