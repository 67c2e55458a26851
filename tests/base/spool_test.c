#include <stdlib.h>
#include <string.h>

#include "base/spool.h"
#include "tests/support/test.h"

/* Enough for the file and the tail; some records are empty, and some longer than a window. */
enum { RECORDS = 3000, LONGEST = 300000 };

static size_t length_of(uint32_t key) {
    return key % 500 == 499 ? LONGEST : key % 7 * 2000;
}

static void fill(Spool *spool, uint32_t first, uint32_t end, Error *error) {
    static char bytes[LONGEST];
    for (uint32_t key = first; key < end; key++) {
        spool_add(spool, key, memset(bytes, (int)key, length_of(key)), length_of(key), error);
    }
}

static void check_next(SpoolReader *reader, uint32_t key, Error *error) {
    static char bytes[LONGEST];
    assert_true(spool_next(reader, error));
    assert_int_equal(reader->key, key);
    assert_int_equal(reader->length, length_of(key));
    assert_memory_equal(reader->bytes, memset(bytes, (int)key, length_of(key)), length_of(key));
}

static void two_readers_take_turns_on_their_own_parts(void **state) {
    (void)state;
    Error error = {0};
    Spool spool = {0};
    fill(&spool, 0, RECORDS / 2, &error);
    SpoolReader first = {.spool = &spool, .end = spool_end(&spool)};
    fill(&spool, RECORDS / 2, RECORDS, &error);
    SpoolReader second = {.spool = &spool, .next = first.end, .end = spool_end(&spool)};
    assert_true(spool.file_size > first.end && spool.tail.count > 0);
    for (uint32_t key = 0; key < RECORDS / 2; key++) {
        check_next(&first, key, &error);
        check_next(&second, RECORDS / 2 + key, &error);
    }
    assert_false(spool_next(&first, &error) || spool_next(&second, &error) || failed(&error));
    buffer_free(&first.window);
    buffer_free(&second.window);
    spool_free(&spool);
}

static void only_a_large_spool_needs_its_folder(void **state) {
    (void)state;
    setenv("TMPDIR", "/no/such/folder", 1); // NOLINT(concurrency-mt-unsafe): one thread
    Error error = {0};
    Spool spool = {0};
    fill(&spool, 0, 10, &error);
    assert_false(failed(&error));
    fill(&spool, 10, RECORDS, &error);
    assert_non_null(strstr(error.message, "cannot create a temporary file in /no/such/folder"));
    spool_free(&spool);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_readers_take_turns_on_their_own_parts),
        cmocka_unit_test(only_a_large_spool_needs_its_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
