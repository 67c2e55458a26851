/* Makes one of ludolex's own allocations fail. Test programs are linked with malloc, calloc and
 * realloc wrapped; shared libraries, SQLite among them, are not affected. */
#ifndef LUDOLEX_TESTS_ALLOCATION_H
#define LUDOLEX_TESTS_ALLOCATION_H

#include <stdbool.h>

/* Lets `successes` allocations through and fails the next. */
void allocation_fail_after(long successes);

/* Stops failing, and says whether an allocation did fail. */
bool allocation_restore(void);

#endif
