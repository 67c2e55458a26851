#include "vtab/functions.h"

const FunctionSet GDL_FUNCTIONS = {0};
