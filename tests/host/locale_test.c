/* An Italian host writes 1,5 for 1.5 and sorts letters its own way. Our results must not follow. */
#include <locale.h>
#include <stdio.h>
#include <unicode/uloc.h>

#include "tests/host/tour.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

/* Real numbers that come through JSON, which SQLite 3.40 reads in the host's locale. */
static const char *const JSON_CALLS[] = {
    "SELECT source_load('json', 'titles', scratch_file('a.json', '[{\"text\": \"a\", \"weight\": 2.5}]'))",
    "SELECT * FROM list_entries",
    "SELECT * FROM ghigliottina_weights",
    "SELECT * FROM tagger_contexts",
};

/* Messages that quote a real number. */
static const char *const REFUSED_CALLS[] = {
    "SELECT * FROM mwe_rules(NULL, '{\"min_confidence\": -0.5}')",
    "SELECT * FROM extract_rules('Roll.', '{\"method\": \"maxent\", \"threshold\": 1.5}')",
    "SELECT gdl_best_move(gdl_emit(3), gdl_initial(gdl_emit(3)), 'player1', '{\"seconds\": -1.5}')",
    "SELECT source_query('a', 'titles', 'SELECT ''b'' AS text, -1.5 AS weight')",
    "SELECT gdl_emit('(Game (Grid Columns=2.5 Rows=3))')",
};

// NOLINTBEGIN(concurrency-mt-unsafe): the test has one thread.
static Buffer transcript_in(const char *locale, const char *one_and_a_half) {
    UErrorCode status = U_ZERO_ERROR;
    uloc_setDefault(locale, &status);
    require(setlocale(LC_ALL, locale));
    char number[8];
    snprintf(number, sizeof number, "%.1f", 1.5);
    assert_string_equal(number, one_and_a_half);

    sqlite3 *db = database_open(":memory:");
    char *world = read_whole_file("tests/host/world.sql", NULL);
    run_sql(db, world);
    free(world);
    Buffer transcript = {0};
    if (!tour_run(db, WRITERS, &transcript) || !tour_run(db, READERS, &transcript) ||
        !tour_run(db, (Tour){JSON_CALLS, COUNT_OF(JSON_CALLS)}, &transcript)) {
        fail_test("in %s: %.300s", locale, strstr(buffer_text(&transcript), "failed: "));
    }
    assert_false(tour_run(db, (Tour){REFUSED_CALLS, COUNT_OF(REFUSED_CALLS)}, &transcript));
    database_close(db);
    assert_ptr_equal(uselocale(NULL), LC_GLOBAL_LOCALE); // NOLINT(performance-no-int-to-ptr)
    return transcript;
}

static void italian_hosts_get_the_same_results(void **state) {
    (void)state;
    static const char *const LOCALES[] = {"it_IT.UTF-8", "it_IT.ISO-8859-1"};
    setenv("LOCPATH", "build/locales", 1);
    Buffer usual = transcript_in("C", "1.5");
    for (size_t i = 0; i < COUNT_OF(LOCALES); i++) {
        Buffer italian = transcript_in(LOCALES[i], "1,5");
        assert_same_transcript(&usual, &italian);
        buffer_free(&italian);
    }
    buffer_free(&usual);
}
// NOLINTEND(concurrency-mt-unsafe)

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(italian_hosts_get_the_same_results)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
