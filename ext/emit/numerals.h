/* Numbers that are too large for a table of sums, held digit by digit so that the rules and the
 * ground circuit grow with the number of digits alone. */
#ifndef LUDOLEX_EMIT_NUMERALS_H
#define LUDOLEX_EMIT_NUMERALS_H

#include "emit/compiler.h"

/* A number for each player: (relation ?p ?place ?digit), with the units in place 1. A signed one is
 * in ten's complement, so its highest place holds 9 while it is negative and otherwise 0. */
typedef struct {
    const char *relation;
    bool is_state; /* read with `true` */
    int places;
    bool is_signed;
} Numeral;

/* An unnamed numeral that holds up to `most` and, if signed, down to its negative. */
Numeral numeral_up_to(double most, bool is_signed);

/* A numeral of the same width under another name, which is not state. */
Numeral numeral_like(Numeral model, const char *relation);

/* The literal that reads the numeral, given its three arguments. */
const char *digit(Compiler *compiler, Numeral numeral, const char *arguments);

/* The rules `before` place digit `after`, for each digit of `value` at the width of `model`. */
void write_digits(Compiler *compiler, Numeral model, int64_t value, const char *before,
                  const char *after);

/* Makes the numeral part of the state, with `start` for every player. */
void write_numeral_state(Compiler *compiler, Numeral numeral, int start);

/* Defines `result` as ?n times `factor` for each ?p and ?n that `literals` bind, with ?n from 0 to
 * `most`. */
void write_product(Compiler *compiler, Numeral result, const char *literals, int most, int factor);

/* Defines `sum` for the players who have both `a` and `b`, which are as wide as it. */
void write_sum(Compiler *compiler, Numeral sum, Numeral a, Numeral b);

/* Defines `total` as `factor` times the sum of ?n over (`parts` ?p ?i ?n), which gives every player
 * one ?n from 0 to `most` for each ?i from 1 to `count`. */
void write_total(Compiler *compiler, Numeral total, const char *parts, int count, int most,
                 int factor);

/* Defines (`name` ?p) for those whose number is at least `least`. */
void write_at_least(Compiler *compiler, const char *name, Numeral numeral, int least);

/* Defines (`name` ?p ?q) for ?p whose number is higher than that of ?q. */
void write_higher(Compiler *compiler, const char *name, Numeral numeral);

/* The tables that all of these rely on. */
void write_digit_tables(Compiler *compiler);

#endif
