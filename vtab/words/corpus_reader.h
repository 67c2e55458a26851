/* Reads stored corpora block by block, into one vocabulary. */
#ifndef LUDOLEX_VTAB_WORDS_CORPUS_READER_H
#define LUDOLEX_VTAB_WORDS_CORPUS_READER_H

#include "text/corpus_blobs.h"
#include "vtab/core/query.h"

typedef struct {
    const char *name;
    int64_t source_id, tokens, blocks;
    Numbering numbering;
} StoredCorpus;

/* Where a word stands; each counts from 1, and sentences run on through the documents. */
typedef struct {
    int64_t document, sentence, position;
} Place;

typedef struct {
    Call *call;
    Vocabulary vocabulary;
    VECTOR(StoredCorpus) corpora; /* in order of name */

    size_t corpus; /* the block last read, and whose it is */
    WordNumbers words;
    Place start;

    int64_t next_block, tokens_read; /* in that corpus */
} CorpusReader;

/* Points the call at the first schema that has a corpus of this name; none is an error. NULL
 * stands for all corpora, and leaves the schema as it is. */
void corpus_find(Call *call, const char *name);

int64_t corpus_block_count(Call *call, int64_t source_id);

/* A row for each part, in order, with its blob. */
Query *corpus_vocabulary_parts(Call *call, int64_t source_id);

/* Opens the named corpus if there is one, or all for NULL. Lives as long as the call. NULL exactly
 * when its error is set. */
CorpusReader *corpus_reader_open(Call *call, const char *name);

/* The same for those of `names` that exist, or all when there are no names. */
CorpusReader *corpus_reader_open_several(Call *call, Texts names);

/* Reads the next block, and reports progress as `stage` unless that is NULL. After the last it
 * returns false and is back at the start. */
bool corpus_reader_next(CorpusReader *reader, const char *stage);

/* Passes over the rest of the corpus whose block was last read. */
void corpus_reader_skip(CorpusReader *reader);

/* Moves `place` past one word or mark. */
static inline void place_advance(Place *place, WordNumber word) {
    place->document += word == DOCUMENT_END;
    place->sentence += word < FIRST_WORD;
    place->position = word < FIRST_WORD ? 1 : place->position + 1;
}

#endif
