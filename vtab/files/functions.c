#include "vtab/functions.h"

#include "vtab/files/games.h"
#include "vtab/files/read.h"

static const Function FUNCTIONS[] = {
    {.name = "read_text",
     .arguments = "path, options",
     .required = 1,
     .flags = FUNCTION_DIRECT_ONLY,
     .run = run_read_text},
    {.name = "read_lines",
     .arguments = "path, options",
     .required = 1,
     .columns = "file TEXT, number INTEGER, line TEXT",
     .flags = FUNCTION_DIRECT_ONLY,
     .run = run_read_lines},
    {.name = "ghigliottina_games_load",
     .arguments = "game_set, path, options",
     .required = 2,
     .flags = FUNCTION_WRITES,
     .topic = "games",
     .run = run_games_load},
};

const FunctionSet FILE_FUNCTIONS = {FUNCTIONS, COUNT_OF(FUNCTIONS)};
