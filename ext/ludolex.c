/* The extension's entry point, and the list of everything that it registers. */
#include "ludolex.h"

#include "base/memory.h"
#include "vtab/core/function.h"
#include "vtab/functions.h"

SQLITE_EXTENSION_INIT1

enum { OLDEST_SQLITE = 3040000 };

static const FunctionSet *const FUNCTION_SETS[] = {
    &SETUP_FUNCTIONS, &FILE_FUNCTIONS, &WORD_FUNCTIONS, &TREE_FUNCTIONS, &GDL_FUNCTIONS,
};

__attribute__((visibility("default"))) int sqlite3_ludolex_init(sqlite3 *db, char **message,
                                                                const sqlite3_api_routines *api) {
    SQLITE_EXTENSION_INIT2(api)
    if (sqlite3_libversion_number() < OLDEST_SQLITE) {
        if (message) {
            *message =
                sqlite3_mprintf("ludolex needs SQLite 3.40 or later, not %s", sqlite3_libversion());
        }
        return SQLITE_ERROR;
    }
    return functions_register(db, FUNCTION_SETS, COUNT_OF(FUNCTION_SETS));
}
