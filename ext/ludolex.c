/* The extension's entry point, and the list of everything that it registers. */
#include "ludolex.h"

#include <pthread.h>

#include "base/memory.h"
#include "loaders/markup/markup.h"
#include "vtab/core/function.h"
#include "vtab/functions.h"

SQLITE_EXTENSION_INIT1
static pthread_mutex_t api_lock = PTHREAD_MUTEX_INITIALIZER;

enum { OLDEST_SQLITE = 3040000 };

static const FunctionSet *const FUNCTION_SETS[] = {
    &SETUP_FUNCTIONS, &FILE_FUNCTIONS, &WORD_FUNCTIONS, &TREE_FUNCTIONS, &GDL_FUNCTIONS,
};

/* Other threads' connections are reading the table, so only the first load may write it. */
static void set_up_process(const sqlite3_api_routines *api) {
    pthread_mutex_lock(&api_lock);
    if (sqlite3_api != api) {
        SQLITE_EXTENSION_INIT2(api)
    }
    markup_set_up();
    pthread_mutex_unlock(&api_lock);
}

__attribute__((visibility("default"))) int sqlite3_ludolex_init(sqlite3 *db, char **message,
                                                                const sqlite3_api_routines *api) {
    set_up_process(api);
    if (sqlite3_libversion_number() < OLDEST_SQLITE) {
        if (message) {
            *message =
                sqlite3_mprintf("ludolex needs SQLite 3.40 or later, not %s", sqlite3_libversion());
        }
        return SQLITE_ERROR;
    }
    return functions_register(db, FUNCTION_SETS, COUNT_OF(FUNCTION_SETS));
}
