/* Turns a call's path and options into the `Input` that the readers in loaders/ take. */
#ifndef LUDOLEX_VTAB_FILES_INPUT_H
#define LUDOLEX_VTAB_FILES_INPUT_H

#include "loaders/input.h"
#include "vtab/core/options.h"

/* Keys for options_read(): `INPUT_OPTIONS ", " COLUMN_OPTIONS ", language"`. Lists use both column
 * options; a corpus uses `column` to take its text from a table or from JSON. */
#define INPUT_OPTIONS "format, encoding, member"
#define COLUMN_OPTIONS "column, weight_column"

/* The input named by argument `path_index`, valid as long as the call. */
Input input_from_call(Call *call, int path_index, const Options *options);

#endif
