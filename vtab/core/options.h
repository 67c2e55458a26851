/* A function's `options` argument: a JSON object, read with SQLite's own JSON functions. A value
 * of the wrong type or range sets the call's error and gives the fallback. */
#ifndef LUDOLEX_VTAB_OPTIONS_H
#define LUDOLEX_VTAB_OPTIONS_H

#include "vtab/core/call.h"

typedef struct {
    const char *key;
    const char *type; /* as json_type() names it */
    const char *text; /* the value; JSON for an array or object */
    int64_t integer;
    double real;
} Option;

/* Lives as long as the call. */
typedef struct {
    Call *call;
    VECTOR(Option) given;
} Options;

/* Reads argument `index`, which may be absent. `known` lists the keys, comma-separated; any other
 * is an error that lists them. Where "model" or "method" is known, a bare name stands for it. A
 * JSON null counts as not given. */
Options options_read(Call *call, int index, const char *known);

/* NULL when not given. */
const Option *options_find(const Options *options, const char *key);

int64_t options_int(const Options *options, const char *key, int64_t fallback, int64_t least,
                    int64_t most);
double options_real(const Options *options, const char *key, double fallback);
bool options_bool(const Options *options, const char *key, bool fallback);
const char *options_text(const Options *options, const char *key, const char *fallback);

/* The position of the value among the comma-separated `choices`. */
int options_choice(const Options *options, const char *key, const char *choices, int fallback);

/* An array of strings, or one string; empty when not given. */
Texts options_texts(const Options *options, const char *key);

/* The members of an object, whatever their keys; empty when not given. */
Options options_object(const Options *options, const char *key);

#endif
