/* Reads a game and checks it against the GDL specification. */
#ifndef LUDOLEX_GDL_VALIDATE_H
#define LUDOLEX_GDL_VALIDATE_H

#include "gdl/program.h"

/* The game's program, which the caller frees. NULL if a finding is an error, or `error` is set. */
Program *program_read(const char *text, GdlFindings *findings, const Monitor *monitor,
                      Error *error);

#endif
