/* A text as Mills's methods see it: sentences of words, with lemmas, tags and head nouns. */
#ifndef LUDOLEX_MILLS_DOCUMENT_H
#define LUDOLEX_MILLS_DOCUMENT_H

#include "base/monitor.h"
#include "text/tagger.h"
#include "tree/tree.h"

/* A longer sentence is cut, which keeps the work on any text linear. */
enum { DOCUMENT_LONGEST_SENTENCE = 200 };

/* Marks are words too. */
typedef struct {
    const char *form, *lemma; /* lower case */
    const char *head;         /* the lemma of the noun that it modifies, or NULL */
    Tag tag;
    TokenKind kind;
    bool is_capitalised;
    Span span;
    size_t sentence;
} DocumentWord;

typedef struct {
    size_t first, count; /* of its words; never empty */
    bool is_heading;     /* by the layout */
} DocumentSentence;

/* Lives in `arena`, and borrows its spellings from the tagger's vocabulary. Work on a document
 * uses its arena, error and monitor. */
typedef struct {
    VECTOR(DocumentWord) words;
    VECTOR(DocumentSentence) sentences;
    Arena *arena;
    Error *error;
    const Monitor *monitor;
} Document;

/* Reads `tree->text`, within the limits of a rulebook. `tagger` knows English, and adds its words
 * to `vocabulary`. */
Document document_read(const Tree *tree, Tagger *tagger, const Vocabulary *vocabulary,
                       const Monitor *monitor);

/* Whether the word is a whole number in digits. */
bool word_is_digits(const DocumentWord *word);

#endif
