/* Tags a corpus as it streams in, and stores it block by block. */
#ifndef LUDOLEX_VTAB_WORDS_CORPUS_WRITER_H
#define LUDOLEX_VTAB_WORDS_CORPUS_WRITER_H

#include "loaders/corpus.h"
#include "vtab/core/options.h"

typedef struct CorpusWriter CorpusWriter;

/* Reads the option `tags`. Lives as long as the call. NULL exactly when its error is set. */
CorpusWriter *corpus_writer_open(Call *call, int64_t source_id, const char *language,
                                 const Options *options);

/* Its callbacks must be given the call's own error. */
CorpusSink corpus_writer_sink(CorpusWriter *writer);

/* Stores what is left, and returns the number of tokens. */
int64_t corpus_writer_finish(CorpusWriter *writer);

#endif
