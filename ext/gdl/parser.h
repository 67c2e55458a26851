/* Turns KIF text into rules and terms. */
#ifndef LUDOLEX_GDL_PARSER_H
#define LUDOLEX_GDL_PARSER_H

#include "gdl/program.h"

/* Adds the facts and rules of `text`. What is malformed is left out, and becomes a finding. */
void parse_rules(Program *program, const char *text, GdlFindings *findings, const Monitor *monitor,
                 Error *error);

/* The one ground term in `text`. NO_TERM, without an error, if `text` is anything else or uses a
 * name that `terms` lacks. */
Term parse_ground_term(Terms *terms, const char *text, Error *error);

#endif
