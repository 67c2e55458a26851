/* Numbers as people and spreadsheets write them in a cell, whatever the host's locale. */
#ifndef LUDOLEX_LOADERS_RECORDS_NUMBER_H
#define LUDOLEX_LOADERS_RECORDS_NUMBER_H

#include "base/error.h"

/* Whether the text is digits with no more than signs, separators and an exponent. */
bool looks_like_number(const char *text);

/* Whether it has a dot that cannot be a thousands separator. */
bool has_decimal_point(const char *number);

/* A finite number that is not negative, with a decimal point or comma. `1,234` could mean two
 * things and is an error; so is `1.234` where `dots_may_group`. `what` names it in errors. */
double read_amount(const char *text, const char *what, bool dots_may_group, Error *error);

#endif
