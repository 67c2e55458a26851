/* The SQL surface, a set per folder of vtab/. */
#ifndef LUDOLEX_VTAB_FUNCTIONS_H
#define LUDOLEX_VTAB_FUNCTIONS_H

#include "vtab/core/function.h"

extern const FunctionSet SETUP_FUNCTIONS;
extern const FunctionSet FILE_FUNCTIONS;
extern const FunctionSet WORD_FUNCTIONS;
extern const FunctionSet TREE_FUNCTIONS;
extern const FunctionSet GDL_FUNCTIONS;

#endif
