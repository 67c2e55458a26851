/* Fills templates from nodes. A template fits a node if each of its fields can be filled, and is
 * enough for it if it leaves nothing unsaid that bears on play. */
#ifndef LUDOLEX_TREE_PHRASE_WRITER_H
#define LUDOLEX_TREE_PHRASE_WRITER_H

#include "base/map.h"
#include "tree/phrasebook.h"

/* What one template says of a node. It lives in the tree's arena. */
typedef struct {
    const char *text; /* NULL if the template does not fit */
    Nodes outlined;   /* those whose children {#} left for sentences of their own */
    bool *said;       /* for each of the node's details */
} Wording;

/* Borrows the tree. End it with phrase_writer_free(). */
typedef struct {
    const Tree *tree;
    Nodes nodes;     /* in preorder */
    Texts variables; /* those that some node asks for by name */
    const Node *subject;
    const char *address;
    Map known; /* from a node and a role to a place in `wordings`, from 1 */
    VECTOR(Wording) wordings;
    int depth;
    size_t tries;
} PhraseWriter;

PhraseWriter phrase_writer_new(const Tree *tree);
void phrase_writer_free(PhraseWriter *writer);

/* Begins a sentence about `subject`, whose `address` in an outline may be NULL. */
void phrase_writer_begin(PhraseWriter *writer, const Node *subject, const char *address);

/* By the first template of the role that is enough for the node. */
Wording phrase_write(PhraseWriter *writer, const Node *node, const PhraseRole *role);

/* By this template, though it may leave details unsaid. */
Wording phrase_write_part(PhraseWriter *writer, const Node *node, const Template *template);

/* A node's details are numbered: its attributes, its three columns, then its children. */
enum { DETAIL_NAME, DETAIL_PRODUCES, DETAIL_REQUIRES, DETAIL_COLUMNS };

static inline size_t detail_of_child(const Node *node, size_t index) {
    return node->attributes.count + DETAIL_COLUMNS + index;
}

/* False for a detail that can go unsaid, such as a value that is the default. */
bool detail_matters(const PhraseWriter *writer, const Node *node, size_t detail);

/* Whether its children may be left to sentences of their own, by the role `branch`. */
bool node_is_branch(const Tree *tree, const Node *node);

/* The address of a branch of the step at `address`: 3a for the first of step 3. */
const char *branch_address(const Tree *tree, const char *address, const Node *branch);

#endif
