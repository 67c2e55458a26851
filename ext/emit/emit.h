/* Compiles a rule tree to GDL. docs/compiler.md describes the method and the result. */
#ifndef LUDOLEX_EMIT_EMIT_H
#define LUDOLEX_EMIT_EMIT_H

#include "tree/tree.h"

enum { EMIT_DEFAULT_MAX_TURNS = 1000, EMIT_MOST_TURNS = 1000000 };

typedef struct {
    int players;   /* 0 for the fewest that the tree allows */
    int max_turns; /* from 1: where a game that could go on for ever is drawn */
    bool partial;  /* leave out unread sentences, and list them in a comment */
} EmitOptions;

/* The game's GDL, in the tree's arena. While tree_check() finds anything that stops the tree from
 * compiling, sets the tree's error to a list of it. "" once that error is set. */
const char *emit_gdl(const Tree *tree, EmitOptions options);

#endif
