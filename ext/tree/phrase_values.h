/* Values and whole nodes as they stand in a description, both ways. Users' text is in double
 * quotes, with a backslash before a quote or a backslash, and \n, \r and \t for those. A word
 * joiner, U+2060, follows any mark in it that would seem to end the sentence. */
#ifndef LUDOLEX_TREE_PHRASE_VALUES_H
#define LUDOLEX_TREE_PHRASE_VALUES_H

#include "base/buffer.h"
#include "tree/tree.h"

/* `schema` is NULL for a node's name or variable, or an attribute that the tables lack. `value` is
 * one item, if the attribute is a list. */
void phrase_write_value(const Tree *tree, const AttributeSchema *schema, const char *value,
                        Buffer *out);

/* By the role `variable`, or else by its name. */
void phrase_write_variable(const Tree *tree, const char *name, Buffer *out);

/* Any node, with no help from templates: "Warp" (with "Range" set to "3", the rule "Squares"). */
void phrase_write_generic(const Tree *tree, const Node *node, Buffer *out);

/* The readers give the end of what they read at `at`, or NULL if it is not there. They accept a
 * NULL `at`, so that they can be chained. Results live in the tree's arena. */

/* In any ASCII letter case; a space stands for any white space. */
const char *phrase_read_words(const char *at, const char *words);

/* A player's name needs no quotes once the tree has that Side. */
const char *phrase_read_value(const Tree *tree, const AttributeSchema *schema, const char *at,
                              const char **value);

const char *phrase_read_variable(const Tree *tree, const char *at, const char **name);

/* 1 for the letter a or A in an address, and so on; 0 for no letter. */
int phrase_branch_number(char letter);

const char *phrase_read_generic(const Tree *tree, const char *at, Node **node);

#endif
