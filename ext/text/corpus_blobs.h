/* How a corpus is stored: its own vocabulary in parts, and its text in blocks of whole sentences.
 * Several corpora can be read into one vocabulary, each through its own numbering. */
#ifndef LUDOLEX_TEXT_CORPUS_BLOBS_H
#define LUDOLEX_TEXT_CORPUS_BLOBS_H

#include "text/packing.h"
#include "text/vocabulary.h"

/* A vector from a corpus's stored numbers to the vocabulary's. Starts as `{0}`. */
typedef struct {
    WordNumber *items;
    size_t count, capacity;
    bool is_renumbered; /* false for the first corpus read, whose blocks need no look-up */
} Numbering;

/* Adds the words from `first` up to `end` to `blob`: tag, form, and lemma or "" for the same. */
void vocabulary_pack(const Vocabulary *vocabulary, WordNumber first, WordNumber end, Buffer *blob,
                     Error *error);

/* Points into a part. */
typedef struct {
    const char *form, *lemma;
    Tag tag;
} StoredWord;

/* False after a part's last word, or with `error` set. A damaged blob is an error. */
bool stored_word_next(Unpacker *part, StoredWord *word, Error *error);

/* Adds a part's words to `vocabulary`, and their numbers there to `numbering`. A damaged blob is an
 * error. */
void vocabulary_unpack(Vocabulary *vocabulary, const void *blob, size_t length,
                       Numbering *numbering, Error *error);

/* Adds words and marks to a block. */
void block_pack(const WordNumber *words, size_t count, Buffer *blob, Error *error);

/* Replaces `words` with the block's, renumbered. A damaged blob is an error, and leaves none. */
void block_unpack(const void *blob, size_t length, const Numbering *numbering, WordNumbers *words,
                  Error *error);

void corpus_report_damage(Error *error);

#endif
