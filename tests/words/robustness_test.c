/* The word functions under failed allocations, interrupts and damaged blobs. */
#include "base/random.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

#define SOURCES                                                                                    \
    "SELECT ludolex_init();"                                                                       \
    "INSERT INTO word_lexicon (form, lemma, tag) VALUES ('capo', 'capo', 'N'),"                    \
    "  ('tavola', 'tavola', 'N'), ('capotavola', 'capotavola', 'N'), ('date', 'dare', 'V');"       \
    "SELECT source_query('a', 'corpus', 'SELECT ''La carta della banca. Dare la carta.''');"       \
    "SELECT source_query('b', 'corpus', 'SELECT ''Dare la carta della banca.''');"                 \
    "SELECT source_query('c', 'titles', 'SELECT ''Carta in tavola''');"                            \
    "SELECT tagger_train('[\"a\"]'); SELECT ghigliottina_build();"

static void allocation_failures(void **state) {
    (void)state;
    static const char *const CALLS[] = {
        "SELECT * FROM text_words('Date l’e\u0301ra a Roma per darlo.')",
        "SELECT lexicon_load(scratch_file('lexicon.tsv', 'cani\tcane\tNOUN\n'))",
        "SELECT source_query('d', 'corpus', 'SELECT ''Il cane dorme.''')",
        "SELECT source_query('a', 'corpus', 'SELECT * FROM corpus_words')",
        "SELECT source_query('d', 'phrases', 'SELECT ''pane e vino''')",
        "SELECT tagger_train('[\"a\", \"b\"]')",
        "SELECT * FROM mwe_rules()",
        "SELECT * FROM mwe_occurrences('DET N -> V', 'la carta', 'dare', 'a')",
        "SELECT ghigliottina_build()",
        "SELECT * FROM word_links",
        "SELECT * FROM ghigliottina_rank('date, la banca, capo', 2, '{\"sources\": [\"a\", \"c\"]}')",
        "SELECT * FROM ghigliottina_rank('banca, capo', 2, 'pmi')",
        "SELECT * FROM ghigliottina_rank('banca, capo', 2, 'robospierre')",
        "SELECT * FROM ghigliottina_explain('banca', 'carta', 'robospierre')",
        "SELECT * FROM ghigliottina_explain('dare, date', 'banca')",
        "SELECT * FROM ghigliottina_explain('[\"banca\", \"tavola\"]', 'carta')",
    };
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        assert_survives_allocation_failures(SOURCES, CALLS[i]);
    }
}

static int stop_when_spent(void *steps) {
    return --*(int *)steps < 0;
}

static void an_interrupted_write_changes_nothing(void **state) {
    (void)state;
    static const char *const CALLS[] = {"SELECT source_query('a', 'corpus', 'SELECT ''Altro.''')",
                                        "SELECT ghigliottina_build('{\"min_count\": 9}')"};
    sqlite3 *db = database_open(":memory:");
    run_sql(db, SOURCES);
    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        for (int allowed = 0; allowed < 400; allowed += 23) {
            int steps = allowed;
            Buffer output = {0};
            sqlite3_progress_handler(db, 1, stop_when_spent, &steps);
            assert_int_equal(database_run(db, CALLS[i], &output), SQLITE_INTERRUPT);
            sqlite3_progress_handler(db, 0, NULL, NULL);
            buffer_free(&output);
            assert_rows(db, "SELECT count(*) FROM corpus_words WHERE source = 'a'", "9");
            assert_rows(db, "SELECT word FROM ghigliottina_rank('banca', 1)", "carta");
        }
    }
    database_close(db);
}

/* mangle(blob): the blob with one byte changed, and sometimes cut short. */
static void mangle(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)count;
    Random *random = sqlite3_user_data(context);
    unsigned char bytes[256];
    uint32_t length = (uint32_t)sqlite3_value_bytes(arguments[0]);
    require(length > 0 && length <= sizeof bytes);
    memcpy(bytes, sqlite3_value_blob(arguments[0]), length);
    bytes[random_below(random, length)] = (unsigned char)random_below(random, 256);
    length = random_below(random, 4) ? length : random_below(random, length);
    sqlite3_result_blob(context, bytes, (int)length, SQLITE_TRANSIENT); // NOLINT(performance-*)
}

static void damaged_blobs_are_reported_or_harmless(void **state) {
    (void)state;
    static const char *const TRIALS[] = {
        "UPDATE corpus_blocks SET words = mangle(words);"
        "SELECT * FROM mwe_occurrences('DET N -> V', 'la carta', 'dare'); SELECT * FROM mwe_rules()",
        "UPDATE corpus_vocabularies SET words = mangle(words); SELECT * FROM mwe_rules()",
        "UPDATE link_rows SET links = mangle(links) WHERE length(links) > 4;"
        "SELECT * FROM ghigliottina_rank('banca carta', 9, 'robospierre');"
        "SELECT * FROM word_links",
        "UPDATE pair_rows SET pairs = mangle(pairs); SELECT * FROM ghigliottina_rank('banca dare');"
        "SELECT * FROM ghigliottina_rank('carta', 9, 'pmi')",
        "UPDATE pair_rows SET evidence = mangle(evidence) WHERE length(evidence) > 0;"
        "SELECT * FROM ghigliottina_explain('banca dare', 'carta')",
        "UPDATE pair_clues SET profile = mangle(profile); SELECT * FROM ghigliottina_rank('banca')",
        "UPDATE pair_answers SET profile = mangle(profile), family = family + word_id % 2;"
        "UPDATE ludolex_generations SET generation = random();"
        "SELECT * FROM ghigliottina_rank('banca')",
    };
    Random random = random_new(5, 0);
    sqlite3 *db = database_open(":memory:");
    sqlite3_create_function(db, "mangle", 1, SQLITE_UTF8, &random, mangle, NULL, NULL);
    run_sql(db, SOURCES);
    int reported = 0;
    for (size_t round = 0; round < 300; round++) {
        Buffer output = {0};
        run_sql(db, "BEGIN");
        if (database_run(db, TRIALS[round % COUNT_OF(TRIALS)], &output) != SQLITE_OK) {
            assert_contains(buffer_text(&output), "damaged");
            reported++;
        }
        run_sql(db, "ROLLBACK");
        buffer_free(&output);
    }
    assert_true(reported > 150);
    database_close(db);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allocation_failures),
        cmocka_unit_test(an_interrupted_write_changes_nothing),
        cmocka_unit_test(damaged_blobs_are_reported_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
