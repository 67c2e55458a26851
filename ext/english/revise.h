/* What a sentence of a dialog would make of the tree. */
#ifndef LUDOLEX_ENGLISH_REVISE_H
#define LUDOLEX_ENGLISH_REVISE_H

#include "english/utterance.h"

typedef struct {
    Tree tree; /* settled */
    Nodes statements;
} Revision;

typedef struct {
    VECTOR(Revision) list; /* one for each different game that the sentence could mean */
    const char *fault;     /* why there is none */
} Revisions;

/* For a parsed utterance. Leaves the dialog's tree as it is, and lives in its arena. */
Revisions revisions_for(const Dialog *dialog, const Utterance *utterance);

#endif
