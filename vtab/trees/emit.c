#include "vtab/trees/callbacks.h"

/* gdl_emit(tree [, options]) = GDL */
void run_gdl_emit(Call *call) {
    error_set(&call->error, "this build has no compiler");
}
