#include "vtab/functions.h"

const FunctionSet FILE_FUNCTIONS = {0};
