/* cmocka with the headers that it needs first. */
#ifndef LUDOLEX_TESTS_TEST_H
#define LUDOLEX_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

/* Fails the test. cmocka jumps away; the abort() tells the analyser so. */
#define fail_test(...)                                                                             \
    do {                                                                                           \
        fail_msg(__VA_ARGS__);                                                                     \
        abort();                                                                                   \
    } while (0)

/* assert_true() for a condition that later lines rely on. */
#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_test("%s", #condition);                                                           \
        }                                                                                          \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        const char *whole_text = (text);                                                           \
        if (!strstr(whole_text, part)) {                                                           \
            fail_test("\"%s\" is not in \"%s\"", part, whole_text);                                \
        }                                                                                          \
    } while (0)

#define assert_no_error(error) assert_string_equal((error)->message, "")

#endif
