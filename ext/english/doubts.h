/* Readings that fit their sentence, and that the whole text makes unlikely. */
#ifndef LUDOLEX_ENGLISH_DOUBTS_H
#define LUDOLEX_ENGLISH_DOUBTS_H

#include "english/reader.h"

/* Once all are read: takes such nodes out of the tree, and leaves their sentences unread. */
void withdraw_doubtful_rules(Reader *reader);

#endif
