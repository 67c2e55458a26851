/* The state of reading one rulebook, and the ways to read one of its sentences. */
#ifndef LUDOLEX_ENGLISH_READER_H
#define LUDOLEX_ENGLISH_READER_H

#include "english/outline.h"
#include "english/rulebook.h"
#include "english/strangers.h"

typedef struct {
    Tree *tree;
    const Grammar *grammar;
    const Monitor *monitor;
    Sentences sentences;
    Arena scratch; /* for one sentence */
    Names names;
    Census census;
    Census proper; /* the words that have a capital in mid-sentence */
    Census ruling; /* those of the sentences that any pass has read as rules */
    Texts earlier; /* the statements so far */
    Outline outline;
    const char *piece_type; /* what the last pass found that the pieces are called */
    Passage written;        /* the latest sentence of a description, with its markup */
    bool is_limited;        /* the sentence at hand stands under a limit that it cannot take */
    bool needs_settling;    /* even if the tree is Literal */
} Reader;

/* In the reader's scratch arena. NULL exactly when the tree's error is set. */
Chart *reader_chart(Reader *reader, EnglishWords words);

/* Copies `reason`, which may be NULL. */
void reader_judge(Reader *reader, Sentence *sentence, SentenceReading reading, const char *reason);

/* Each returns whether the sentence parsed, and if so judges it and files its rules in the tree.
 * The first takes it as it stands; the second also with its neighbours, respelled and mended. */
bool read_as_rule(Reader *reader, Sentence *sentence, Chart *chart, EnglishWords words);
bool read_somehow(Reader *reader, Sentence *sentence, Chart *chart);

/* The outline borrows the passages of the sentences. */
static inline Sentence *sentence_of(const Reader *reader, const Passage *passage) {
    return passage ? reader->sentences.items + ((const Sentence *)passage - reader->sentences.items)
                   : NULL;
}

#endif
