#include "vtab/functions.h"

const FunctionSet TREE_FUNCTIONS = {0};
