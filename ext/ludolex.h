/* ludolex for programs that link it statically. Everything else is reached through SQL. */
#ifndef LUDOLEX_H
#define LUDOLEX_H

#include <sqlite3.h>

#define LUDOLEX_VERSION "0.1.0"

#ifdef __cplusplus
extern "C" {
#endif

/* Adds ludolex's functions to one connection. Pass it to sqlite3_auto_extension(), which supplies
 * `api`. On failure `*message` may be set; the caller frees it with sqlite3_free(). */
int sqlite3_ludolex_init(sqlite3 *db, char **message, const sqlite3_api_routines *api);

#ifdef __cplusplus
}
#endif

#endif
