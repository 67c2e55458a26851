/* A conversation that builds or changes a tree. It keeps nothing itself: the caller stores the
 * tree and the state between messages. */
#ifndef LUDOLEX_ENGLISH_DIALOG_H
#define LUDOLEX_ENGLISH_DIALOG_H

#include "english/grammar.h"
#include "english/question.h"

enum { DIALOG_MOST_BYTES = 100000, DIALOG_MOST_SENTENCES = 1000 };

typedef struct Dialog Dialog;

/* Borrows everything. What it makes lives in the tree's arena. */
struct Dialog {
    Tree tree;
    const Grammar *grammar;
    int script;          /* see question.h */
    Texts earlier;       /* recent statements in notation, oldest first */
    size_t latest;       /* where those of the latest sentence begin */
    bool follows_unread; /* the latest sentence was not understood */
    Texts game_names;    /* of the games that can be recalled */

    void *store;
    Tree (*recall)(void *store, const char *name);
    /* Puts back the tree and script from before the latest change; false if there was none. */
    bool (*undo)(void *store, Dialog *dialog);
};

typedef struct {
    const char *text;
    bool changed;     /* the tree or the script, in a way that can be undone */
    Texts understood; /* the statements, in notation */
} Reply;

/* `text` is valid UTF-8. */
Reply dialog_hear(Dialog *dialog, const char *text);

#endif
