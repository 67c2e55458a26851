/* Runs a Function as a table-valued SQL function. */
#ifndef LUDOLEX_VTAB_TABLE_H
#define LUDOLEX_VTAB_TABLE_H

#include "vtab/core/connection.h"

/* Takes `registration`, and calls `release` on it even on failure. Returns an SQLite code. */
int table_register(Registration *registration, void (*release)(void *));

#endif
