#include "vtab/functions.h"

const FunctionSet WORD_FUNCTIONS = {0};
