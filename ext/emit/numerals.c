#include "emit/numerals.h"

/* The lowest number that is too large for the numeral. */
static double capacity(Numeral numeral) {
    double limit = 1;
    for (int place = numeral.is_signed; place < numeral.places; place++) {
        limit *= 10;
    }
    return limit;
}

Numeral numeral_up_to(double most, bool is_signed) {
    Numeral numeral = {.places = 1 + is_signed, .is_signed = is_signed};
    while (capacity(numeral) <= most) {
        numeral.places++;
    }
    return numeral;
}

Numeral numeral_like(Numeral model, const char *relation) {
    return (Numeral){relation, false, model.places, model.is_signed};
}

const char *digit(Compiler *compiler, Numeral numeral, const char *arguments) {
    const char *sentence = phrase(compiler, "(%s %s)", numeral.relation, arguments);
    return numeral.is_state ? phrase(compiler, "(true %s)", sentence) : sentence;
}

static const char *digit_at(Compiler *compiler, Numeral numeral, const char *player, int place,
                            const char *value) {
    return digit(compiler, numeral, phrase(compiler, "%s %d %s", player, place, value));
}

/* In ten's complement, the digits of -n are those of n - 1 taken from nine. */
static int digit_of(int64_t value, int place) {
    int64_t rest = value < 0 ? -value - 1 : value;
    for (; place > 1; place--) {
        rest /= 10;
    }
    return (int)(value < 0 ? 9 - rest % 10 : rest % 10);
}

void write_digits(Compiler *compiler, Numeral model, int64_t value, const char *before,
                  const char *after) {
    for (int place = 1; place <= model.places; place++) {
        rule(compiler, "%s %d %d%s", before, place, digit_of(value, place), after);
    }
}

/* The name of a relation that lists the numeral's places. */
static const char *places_of(Compiler *compiler, Numeral numeral) {
    const char *name = phrase(compiler, "place_up_to_%d", numeral.places);
    if (relation_for(compiler, name, NULL, (View){0}).is_new) {
        need_numbers(compiler, numeral.places);
        write_range(compiler, name, 1, numeral.places);
    }
    return name;
}

void write_numeral_state(Compiler *compiler, Numeral numeral, int start) {
    rule(compiler, "(base (%s ?p ?place ?d)) (player ?p) (%s ?place) (digit ?d)", numeral.relation,
         places_of(compiler, numeral));
    write_digits(compiler, numeral, start, phrase(compiler, "(init (%s ?p", numeral.relation),
                 ")) (player ?p)");
}

/* The name of a table (?n ?place ?d) of the digits of ?n times `factor`. */
static const char *multiples(Compiler *compiler, Numeral model, int most, int factor) {
    const char *name = phrase(compiler, "digits_%s%d_%d_%d", factor < 0 ? "minus_" : "",
                              abs(factor), most, model.places);
    if (relation_for(compiler, name, NULL, (View){0}).is_new) {
        for (int number = 0; number <= most && !failed(compiler->tree->error); number++) {
            write_digits(compiler, model, (int64_t)number * factor,
                         phrase(compiler, "(%s %d", name, number), ")");
        }
    }
    return name;
}

void write_product(Compiler *compiler, Numeral result, const char *literals, int most, int factor) {
    rule(compiler, "(%s ?p ?place ?d) %s (%s ?n ?place ?d)", result.relation, literals,
         multiples(compiler, result, most, factor));
}

/* Long addition for each binding of `key`, given literals that bind it with the digits ?a and ?b
 * of each ?place. */
static void write_addition(Compiler *compiler, Numeral sum, const char *key, const char *digits) {
    const char *name = sum.relation;
    const char *column = phrase(
        compiler, "%s (%s_carry %s ?place ?in) (digit_sum ?a ?b ?in ?d ?out)", digits, name, key);
    rule(compiler, "(%s_carry %s ?higher ?out) %s (succ ?place ?higher) (%s ?higher)", name, key,
         column, places_of(compiler, sum));
    rule(compiler, "(%s %s ?place ?d) %s", name, key, column);
}

void write_sum(Compiler *compiler, Numeral sum, Numeral a, Numeral b) {
    rule(compiler, "(%s_carry ?p 1 0) (player ?p)", sum.relation);
    write_addition(compiler, sum, "?p",
                   phrase(compiler, "%s %s", digit(compiler, b, "?p ?place ?b"),
                          digit(compiler, a, "?p ?place ?a")));
}

void write_total(Compiler *compiler, Numeral total, const char *parts, int count, int most,
                 int factor) {
    Numeral running = numeral_like(total, phrase(compiler, "%s_so_far", total.relation));
    need_numbers(compiler, count);
    rule(compiler, "(%s_part ?p ?i ?place ?d) (%s ?p ?i ?n) (%s ?n ?place ?d)", total.relation,
         parts, multiples(compiler, total, most, factor));
    rule(compiler, "(%s ?p 0 ?place 0) (player ?p) (%s ?place)", running.relation,
         places_of(compiler, total));
    rule(compiler, "(%s_carry ?p ?i 1 0) (%s ?p ?i ?n)", running.relation, parts);
    write_addition(compiler, running, "?p ?i",
                   phrase(compiler, "(%s_part ?p ?i ?place ?b) (succ ?h ?i) (%s ?p ?h ?place ?a)",
                          total.relation, running.relation));
    rule(compiler, "(%s ?p ?place ?d) (%s ?p %d ?place ?d)", total.relation, running.relation,
         count);
}

/* The literal for digit `a` counting for more than `b` in this place. */
static const char *outweighs(Compiler *compiler, Numeral numeral, int place, const char *a,
                             const char *b) {
    bool is_sign = numeral.is_signed && place == numeral.places;
    return phrase(compiler, "(digit_below %s %s)", is_sign ? a : b, is_sign ? b : a);
}

void write_at_least(Compiler *compiler, const char *name, Numeral numeral, int least) {
    if (least >= capacity(numeral)) {
        return;
    }
    if (least <= (numeral.is_signed ? -capacity(numeral) : 0)) {
        rule(compiler, "(%s ?p) (player ?p)", name);
        return;
    }
    const char *level = "";
    for (int place = numeral.places; place >= 1; place--) {
        const char *wanted = phrase(compiler, "%d", digit_of(least, place));
        rule(compiler, "(%s ?p) %s %s %s", name, level,
             digit_at(compiler, numeral, "?p", place, "?d"),
             outweighs(compiler, numeral, place, "?d", wanted));
        level = phrase(compiler, "%s %s", level, digit_at(compiler, numeral, "?p", place, wanted));
    }
    rule(compiler, "(%s ?p) %s", name, level);
}

void write_higher(Compiler *compiler, const char *name, Numeral numeral) {
    rule(compiler, "(%s_level ?p ?q ?place) %s %s (distinct ?p ?q)", name,
         digit(compiler, numeral, "?p ?place ?d"), digit(compiler, numeral, "?q ?place ?d"));
    const char *level = "";
    for (int place = numeral.places; place >= 1; place--) {
        rule(compiler, "(%s ?p ?q) %s %s %s %s", name, level,
             digit_at(compiler, numeral, "?p", place, "?a"),
             digit_at(compiler, numeral, "?q", place, "?b"),
             outweighs(compiler, numeral, place, "?a", "?b"));
        level = phrase(compiler, "%s (%s_level ?p ?q %d)", level, name, place);
    }
}

void write_digit_tables(Compiler *compiler) {
    heading(compiler, "Long numbers, as a digit for each place from the units up");
    write_range(compiler, "digit", 0, 9);
    for (int a = 0; a <= 9; a++) {
        for (int b = a + 1; b <= 9; b++) {
            rule(compiler, "(digit_below %d %d)", a, b);
        }
    }
    comment(compiler, "Two digits and a carry make a digit and a carry.");
    for (int row = 0; row < 200; row++) {
        int a = row / 20;
        int b = row / 2 % 10;
        int sum = a + b + row % 2;
        rule(compiler, "(digit_sum %d %d %d %d %d)", a, b, row % 2, sum % 10, sum / 10);
    }
}
