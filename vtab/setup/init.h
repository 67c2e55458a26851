/* Creates and upgrades the stored tables. */
#ifndef LUDOLEX_VTAB_INIT_H
#define LUDOLEX_VTAB_INIT_H

#include "vtab/core/call.h"

/* ludolex_init([schema]) = the stored format's version */
void run_init(Call *call);

#endif
