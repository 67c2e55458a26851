/* The operators of a meaning that make values from values. docs/grammar.md lists them. */
#ifndef LUDOLEX_ENGLISH_CALCULATE_H
#define LUDOLEX_ENGLISH_CALCULATE_H

#include "tree/tree.h"

/* Sets `fault`, and gives no values, if the operands do not suit. All is in the tree's arena. */
Texts calculate(const Tree *tree, const char *operation, Texts operands, const char **fault);

#endif
