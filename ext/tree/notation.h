/* A short way to write trees, used by the grammar's meanings and by tests:
 *
 *   (Grid Columns=7 Rows~6 (Region name=pit (Squares Part=centre)))
 *
 * `~` marks an assumed value. The lower-case `name`, `produces` and `requires` set the node's own
 * fields. A word that holds spaces or brackets goes in double quotes. */
#ifndef LUDOLEX_TREE_NOTATION_H
#define LUDOLEX_TREE_NOTATION_H

#include "tree/tree.h"

typedef struct Form Form;
typedef VECTOR(Form) Forms;

/* A word, `name=word`, or `(name forms)`. In `name=(...)` the list is the setting's one form. */
struct Form {
    enum { FORM_WORD, FORM_SETTING, FORM_LIST } kind;
    const char *name, *word;
    bool assumed;
    Forms forms;
};

/* The forms in `text`, in `arena`. */
Forms notation_read(const char *text, Arena *arena, Error *error);

/* The node that `text` writes, with origin manual. NULL exactly when the tree's error is set. */
Node *notation_node(const Tree *tree, const char *text);

/* Sets an attribute, or one of the node's own three fields. */
void notation_set(const Tree *tree, Node *node, Attribute attribute);

/* The reverse of notation_node(), on one line, in the tree's arena. */
const char *notation_text(const Tree *tree, const Node *node);

#endif
