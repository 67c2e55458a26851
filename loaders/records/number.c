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

/* As in `12.500` and `1,234`. */
static bool may_be_grouped(const char *text) {
    size_t lead = strspn(text, ASCII_DIGITS);
    return lead > 0 && lead <= GROUP_DIGITS && *text != '0' &&
           (text[lead] == '.' || text[lead] == ',') &&
           strspn(text + lead + 1, ASCII_DIGITS) == GROUP_DIGITS && !text[lead + 1 + GROUP_DIGITS];
}

bool has_decimal_point(const char *number) {
    const char *point = strchr(number, '.');
    return point && !strchr(point + 1, '.') && !may_be_grouped(number + (*number == '+'));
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
    } else if (may_be_grouped(start) && (*point == ',' || dots_may_group)) {
        error_set(error,
                  "the %s \"%s\" is ambiguous: write it without a thousands separator, or "
                  "with another number of decimals",
                  what, text);
    }
    return failed(error) ? 0 : value;
}
