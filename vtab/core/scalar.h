/* Runs a Function as a scalar SQL function. */
#ifndef LUDOLEX_VTAB_SCALAR_H
#define LUDOLEX_VTAB_SCALAR_H

#include "vtab/core/connection.h"

/* Takes `registration`, and calls `release` on it even on failure. Returns an SQLite code. */
int scalar_register(Registration *registration, void (*release)(void *));

#endif
