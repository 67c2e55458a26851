#include "vtab/functions.h"

#include "ludolex.h"
#include "vtab/setup/init.h"

/* ludolex_version() = text */
static void run_version(Call *call) {
    call_result(call, value_text(LUDOLEX_VERSION));
}

static const Function FUNCTIONS[] = {
    {.name = "ludolex_version", .flags = FUNCTION_PURE, .run = run_version},
    {.name = "ludolex_init", .arguments = "schema", .flags = FUNCTION_DIRECT_ONLY, .run = run_init},
};

const FunctionSet SETUP_FUNCTIONS = {FUNCTIONS, COUNT_OF(FUNCTIONS)};
