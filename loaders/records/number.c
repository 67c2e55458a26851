#include "loaders/records/number.h"

#include <math.h>

#include "base/strings.h"
#include "loaders/io/ascii.h"

enum { MOST_EXPONENT = 400, GROUP_DIGITS = 3 };

bool looks_like_number(const char *text) {
    return strpbrk(text, ASCII_DIGITS) && !text[strspn(text, ASCII_DIGITS "+-.,eE ")];
}

static const char *add_digits(const char *text, long double *value) {
    for (; ascii_is_digit(*text); text++) {
        *value = *value * 10 + (*text - '0');
    }
    return text;
}

static bool read_exponent(const char *text, int64_t *exponent) {
    if (*text != 'e' && *text != 'E') {
        return !*text;
    }
    return text_to_integer(text + 1 + (text[1] == '+'), exponent) &&
           llabs(*exponent) <= MOST_EXPONENT;
}

double read_amount(const char *text, const char *what, bool dots_may_group, Error *error) {
    long double digits = 0;
    const char *start = text + (*text == '+');
    const char *point = add_digits(start, &digits);
    bool has_point = *point == '.' || *point == ',';
    const char *end = has_point ? add_digits(point + 1, &digits) : point;
    int64_t decimals = has_point ? end - point - 1 : 0;
    int64_t exponent = 0;
    bool is_sound = (point > start || decimals > 0) && read_exponent(end, &exponent);
    exponent -= decimals;
    long double scale = powl(10, (long double)llabs(exponent));
    double value = (double)(exponent < 0 ? digits / scale : digits * scale);
    if (!is_sound || !isfinite(value)) {
        error_set(error,
                  "the %s must be a number of 0 or more, without thousands separators, "
                  "not \"%s\"",
                  what, text);
    } else if (decimals == GROUP_DIGITS && !*end && point > start && *start != '0' &&
               point - start <= GROUP_DIGITS && (*point == ',' || dots_may_group)) {
        error_set(error,
                  "the %s \"%s\" is ambiguous: write it without a thousands separator, or "
                  "with another number of decimals",
                  what, text);
    }
    return failed(error) ? 0 : value;
}
