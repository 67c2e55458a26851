/* The functions that hand a file's text to SQL. */
#ifndef LUDOLEX_VTAB_FILES_READ_H
#define LUDOLEX_VTAB_FILES_READ_H

#include "vtab/core/call.h"

void run_read_text(Call *call);
void run_read_lines(Call *call);

#endif
