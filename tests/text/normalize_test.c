#include "text/normalize.h"

#include "base/random.h"
#include "tests/support/test.h"

static void assert_normal(const char *text, const char *expected) {
    Error error = {0};
    Arena arena = {0};
    assert_string_equal(text_normalize(&arena, text, &error), expected);
    assert_no_error(&error);
    arena_free(&arena);
}

static void case_spaces_and_composition(void **state) {
    (void)state;
    assert_normal("", "");
    assert_normal("Pane", "pane");
    assert_normal(" \tCITTÀ\u00A0 Alta\r\n", "città alta");
    assert_normal("citta\u0300", "città");
    assert_normal("\uFEFFpa\u00ADne “Ω”", "pane \"ω\"");
}

static void apostrophes(void **state) {
    (void)state;
    assert_normal("Citta'", "città");
    assert_normal("PERCHE’ e` cosi'?", "perché è così?");
    assert_normal("ne' caffe' ne' te'", "né caffè né tè");
    assert_normal("un po' di", "un po' di");
    assert_normal("pala d’ altare", "pala d'altare");
    assert_normal("c'e' l'unita'", "c'è l'unità");
    assert_normal("la 'casa' e' la'", "la 'casa' è là");
    assert_normal("'e' un bar' disse", "'è un bar' disse");
    assert_normal("il '68 fini'", "il '68 finì");
}

static void invalid_text_is_refused(void **state) {
    (void)state;
    Error error = {0};
    Arena arena = {0};
    assert_string_equal(text_normalize(&arena, "citt\xE0", &error), "");
    assert_contains(error.message, "not valid UTF-8");
    arena_free(&arena);
}

static void accents_come_off(void **state) {
    (void)state;
    Error error = {0};
    Arena arena = {0};
    assert_string_equal(text_without_accents(&arena, "àéèìòù ñ", &error), "aeeiou ñ");
    arena_free(&arena);
}

static void normalising_twice_changes_nothing(void **state) {
    (void)state;
    static const char *const PIECES[] = {"Citta' ", "po’ ", "L'", " ", "È",
                                         "e\u0301", "ß",    ",",  "7"};
    Random random = random_new(1, 0);
    for (int round = 0; round < 500; round++) {
        Error error = {0};
        Arena arena = {0};
        Buffer text = {0};
        for (int i = 0; i < 8; i++) {
            buffer_add_text(&text, PIECES[random_below(&random, COUNT_OF(PIECES))], &error);
        }
        const char *once = text_normalize(&arena, buffer_text(&text), &error);
        assert_normal(once, once);
        buffer_free(&text);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(case_spaces_and_composition),       cmocka_unit_test(apostrophes),
        cmocka_unit_test(invalid_text_is_refused),           cmocka_unit_test(accents_come_off),
        cmocka_unit_test(normalising_twice_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
