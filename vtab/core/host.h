/* The host program's side of a long call: its interrupts and its ludolex_progress(). */
#ifndef LUDOLEX_VTAB_HOST_H
#define LUDOLEX_VTAB_HOST_H

#include "vtab/core/call.h"

/* A monitor that is valid as long as `call`. */
Monitor host_monitor(Call *call);

#endif
