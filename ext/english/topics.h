/* Topics let the same words mean one thing in a race and another in a dice game. A topic is a
 * symbol: its patterns are signs of it in a sentence, and its meanings are signs of it in a tree.
 */
#ifndef LUDOLEX_ENGLISH_TOPICS_H
#define LUDOLEX_ENGLISH_TOPICS_H

#include "english/grammar.h"

enum { MOST_TOPICS = 31 };

/* The topic of rules that name none. */
#define EVERY_TEXT ((Topics)1 << MOST_TOPICS)

/* The bit of this symbol, which becomes a topic if it is none yet; 0 on failure. */
Topics topic_of(Grammar *grammar, Symbol symbol, Error *error);

/* Fills in `word_topics`, so that a word of one topic stays unknown to texts on the others. */
void topics_sort_words(Grammar *grammar, Error *error);

/* The topics of which the node itself, without its children, is a sign. */
Topics topics_shown_by(const Grammar *grammar, const Node *node);

/* Leaves out each topic that has a rule which another of these topics bars. */
Topics topics_unbarred(const Grammar *grammar, Topics topics);

#endif
