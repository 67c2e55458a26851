#include "base/buffer.h"
#include "base/map.h"
#include "base/random.h"
#include "base/strings.h"
#include "base/symbols.h"
#include "base/utf8.h"
#include "tests/support/allocation.h"
#include "tests/support/test.h"

enum { KEYS = 3000 };

static void map_and_symbols_agree_with_an_array(void **state) {
    (void)state;
    Error error = {0};
    Arena arena = {0};
    Map map = {0};
    Symbols symbols = {0};
    uint64_t counts[KEYS] = {0};
    Random random = random_new(1, 0);
    for (int i = 0; i < 2 * KEYS; i++) {
        uint32_t key = random_below(&random, KEYS);
        const char *name = arena_format(&arena, &error, "key %u", key);
        size_t known = symbols_count(&symbols);
        assert_int_equal(symbols_find(&symbols, name, strlen(name)) == NO_SYMBOL, counts[key] == 0);
        Symbol symbol = symbols_add(&symbols, name, strlen(name), &error);
        assert_int_equal(symbol == known, counts[key] == 0);
        assert_string_equal(symbols_text(&symbols, symbol), name);
        uint64_t *count = map_put(&map, key, &error);
        require(count);
        assert_int_equal(++*count, ++counts[key]);
    }
    size_t visited = 0;
    size_t cursor = 0;
    for (const MapEntry *entry; (entry = map_next(&map, &cursor)); visited++) {
        assert_int_equal(entry->value, counts[entry->key]);
    }
    assert_int_equal(visited, symbols_count(&symbols));
    assert_null(map_find(&map, KEYS));
    assert_no_error(&error);
    map_free(&map);
    symbols_free(&symbols);
    arena_free(&arena);
}

static void arena_items_are_aligned_and_zeroed_after_a_reset(void **state) {
    (void)state;
    Error error = {0};
    Arena arena = {0};
    for (int round = 0; round < 2; round++) {
        arena_text(&arena, "odd", &error);
        arena_new(&arena, 1, 1, &error);
        double *numbers = arena_new(&arena, 100, sizeof *numbers, &error);
        require(numbers);
        assert_int_equal((uintptr_t)numbers % sizeof *numbers, 0);
        assert_true(numbers[99] == 0);
        numbers[99] = 1;
        arena_reset(&arena);
    }
    assert_null(arena_new(&arena, SIZE_MAX / 2, 4, &error));
    assert_int_equal(error.code, ERROR_MEMORY);
    arena_free(&arena);
}

static void a_vector_keeps_its_items_when_it_cannot_grow(void **state) {
    (void)state;
    Error error = {0};
    VECTOR(size_t) numbers = {0};
    allocation_fail_after(2);
    while (VECTOR_PUSH(&numbers, &error, numbers.count)) {
    }
    assert_true(allocation_restore());
    assert_int_equal(error.code, ERROR_MEMORY);
    require(numbers.count == 8);
    assert_int_equal(numbers.items[7], 7);
    VECTOR_FREE(&numbers);
}

static void the_first_error_stays_and_is_cut_between_characters(void **state) {
    (void)state;
    Error error = {0};
    Buffer text = {0};
    for (int i = 0; i < ERROR_MESSAGE_SIZE; i++) {
        buffer_add_text(&text, "è", &error);
    }
    error_set(&error, "%s", buffer_text(&text));
    error_interrupted(&error);
    error_prefix(&error, "a");
    size_t length = strlen(error.message);
    assert_int_equal(error.code, ERROR_INVALID);
    assert_string_equal(error.message + length - strlen("è..."), "è...");
    assert_int_equal(utf8_count(error.message, length), 4 + (length - 4) / 2);
    buffer_free(&text);
}

static void json_strings_are_escaped(void **state) {
    (void)state;
    Error error = {0};
    Buffer json = {0};
    buffer_add_json(&json, "a\"b\\c\n\x01è", &error);
    assert_string_equal(buffer_text(&json), "\"a\\\"b\\\\c\\n\\u0001è\"");
    buffer_free(&json);
}

static void only_whole_integers_are_read(void **state) {
    (void)state;
    int64_t value = 0;
    assert_true(text_to_integer("-42", &value));
    assert_int_equal(value, -42);
    const char *const others[] = {"", "-", "4 ", "4.0", "+4", "1234567890123456789", NULL};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_false(text_to_integer(others[i], &value));
    }
}

/* SplitMix64's published first output for the state 0. */
static void random_numbers_are_splitmix64(void **state) {
    (void)state;
    Random random = {0};
    assert_int_equal(random_next(&random), 0xE220A8397B1DCDAFU);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(map_and_symbols_agree_with_an_array),
        cmocka_unit_test(arena_items_are_aligned_and_zeroed_after_a_reset),
        cmocka_unit_test(a_vector_keeps_its_items_when_it_cannot_grow),
        cmocka_unit_test(the_first_error_stays_and_is_cut_between_characters),
        cmocka_unit_test(json_strings_are_escaped),
        cmocka_unit_test(only_whole_integers_are_read),
        cmocka_unit_test(random_numbers_are_splitmix64),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
