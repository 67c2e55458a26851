/* Reads a rulebook into a rule tree, and accounts for each of its sentences. */
#ifndef LUDOLEX_ENGLISH_RULEBOOK_H
#define LUDOLEX_ENGLISH_RULEBOOK_H

#include "base/monitor.h"
#include "english/grammar.h"

enum { RULEBOOK_MOST_BYTES = 1000000 };

typedef enum { SENTENCE_RULE, SENTENCE_ASIDE, SENTENCE_UNREAD } SentenceReading;

typedef struct {
    Passage passage;
    EnglishWords words;
    SentenceReading reading;
    const char *reason;   /* NULL for a rule */
    const char *fault;    /* where its parse stopped, if it has none */
    bool is_rule_heading; /* such as "Winning" */
    bool is_incomplete;   /* it does not parse on its own, as it stands */
    bool is_unparsed;     /* nor in any other way; then it is weighed */
    size_t names_tried;   /* how many names were known when it was last tried */
    int play, aside;      /* the weights of its signs of each */
} Sentence;

typedef VECTOR(Sentence) Sentences;

/* Sets `error` unless `text` is UTF-8 and within the limit. */
void english_check_text(const char *text, Error *error);

/* Reads `tree->text` into `tree`, which has no nodes yet. Each unread sentence leaves an Unread
 * node. The result lives in the tree's arena. */
Sentences rulebook_read(Tree *tree, const Grammar *grammar, const Monitor *monitor);

#endif
