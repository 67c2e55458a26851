/* Mines seeded random corpora, and compares every count with what plain SQL finds. */
#include "base/random.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

static const char *const TAGS[] = {"N",   "N",    "N",        "A",     "V",  "PREP",
                                   "DET", "CONJ", "PREP DET", "PUNCT", "ADV"};

/* Spans of up to four words, each with its tags spelled as in a pattern. */
static const char ORACLE[] =
    "CREATE TABLE spans AS WITH RECURSIVE span (sentence, first, last, tags, forms, lemmas) AS ("
    "  SELECT sentence, rowid, rowid, tag, form, lemma FROM words UNION ALL"
    "  SELECT span.sentence, first, last + 1, tags || ' ' || tag, forms || ' ' || form,"
    "         lemmas || ' ' || lemma FROM span JOIN words ON words.rowid = last + 1"
    "  WHERE words.sentence = span.sentence AND last - first < 3)"
    "SELECT * FROM span;"
    "CREATE TABLE antecedents AS SELECT name, position, spans.*, forms AS text"
    "  FROM mwe_patterns JOIN spans ON tags = antecedent;"
    "CREATE TABLE consequents AS SELECT name, spans.*, iif(lemmatize, lemmas, forms) AS text"
    "  FROM mwe_patterns JOIN spans ON tags = consequent;"
    "CREATE TABLE pairs AS SELECT name, a.text AS antecedent, c.text AS consequent,"
    "    count(DISTINCT a.first) AS count"
    "  FROM antecedents AS a JOIN consequents AS c USING (name, sentence)"
    "  WHERE (c.last = a.first - 1 AND position <> 'forward')"
    "     OR (c.first = a.last + 1 AND position <> 'backward') GROUP BY 1, 2, 3;"
    "CREATE TABLE expected AS SELECT pairs.*, a.n AS antecedent_count, c.n AS consequent_count,"
    "    (SELECT count(*) FROM words WHERE tag <> 'PUNCT') AS total FROM pairs"
    "  JOIN (SELECT name, text AS antecedent, count(*) AS n FROM antecedents GROUP BY 1, 2) AS a"
    "    USING (name, antecedent)"
    "  JOIN (SELECT name, text AS consequent, count(*) AS n FROM consequents GROUP BY 1, 2) AS c"
    "    USING (name, consequent);"
    "CREATE VIEW differences AS SELECT (SELECT count(*) FROM (SELECT * FROM found EXCEPT"
    "  SELECT * FROM expected)), (SELECT count(*) FROM found) - (SELECT count(*) FROM expected)";

static void add_random_words(sqlite3 *db, uint64_t seed, int count) {
    Random random = random_new(seed, 0);
    Error error = {0};
    Buffer sql = {0};
    buffer_add_text(
        &sql, "CREATE TABLE words (sentence, form, lemma, tag); INSERT INTO words VALUES", &error);
    for (int i = 0, sentence = 0; i < count; i++) {
        sentence += random_below(&random, 12) == 0;
        uint32_t form = random_below(&random, 1 + random_below(&random, 9));
        buffer_format(&sql, &error, "%s(%d, 'w%u', 'l%u', '%s')", i ? "," : "", sentence, form,
                      form / 2, TAGS[random_below(&random, COUNT_OF(TAGS))]);
    }
    run_sql(db, buffer_text(&sql));
    buffer_free(&sql);
}

static void find_rules(sqlite3 *db, const char *options) {
    char *sql = sqlite3_mprintf("DROP TABLE IF EXISTS found; CREATE TABLE found AS SELECT pattern, "
                                "antecedent, consequent, count, antecedent_count, "
                                "consequent_count, total FROM mwe_rules(NULL, %Q)",
                                options);
    run_sql(db, sql);
    sqlite3_free(sql);
}

static int open_corpora(void **state) {
    sqlite3 *db = *state = database_open(":memory:");
    add_random_words(db, 7, 12000);
    run_sql(db,
            "SELECT ludolex_init();"
            "INSERT INTO mwe_patterns VALUES ('long', 'N PREP DET N', 'DET', 'both', 0),"
            "  ('wide', 'V', 'PREP DET N', 'forward', 1), ('joint', 'PREP DET', 'N', 'both', 0);"
            "SELECT source_query('a', 'corpus', 'SELECT * FROM words WHERE sentence < 800');"
            "SELECT source_query('b', 'corpus', 'SELECT * FROM words WHERE sentence >= 800')");
    run_sql(db, ORACLE);
    return 0;
}

static int close_corpora(void **state) {
    database_close(*state);
    return 0;
}

static void counts_agree_with_sql(void **state) {
    sqlite3 *db = *state;
    find_rules(db, "{\"min_count\": 1, \"min_confidence\": 0, \"min_lift\": 0, \"min_score\": 0}");
    assert_rows(db, "SELECT count(DISTINCT pattern) FROM found", "14");
    assert_rows(db, "SELECT * FROM differences", "0|0");
}

static void pruning_agrees_with_sql(void **state) {
    sqlite3 *db = *state;
    run_sql(db,
            "BEGIN; DELETE FROM expected WHERE NOT (count > 1 AND count * 1000 > antecedent_count"
            "  AND count * total > antecedent_count * consequent_count"
            "  AND count * count * 100 > 2 * antecedent_count)");
    find_rules(db, NULL);
    assert_rows(db, "SELECT count(*) > 100 FROM found", "1");
    assert_rows(db, "SELECT * FROM differences", "0|0");
    run_sql(db, "ROLLBACK");
}

/* Copies of the stored blocks make a corpus of several batches at little cost. */
static const char MULTIPLY[] =
    "BEGIN; WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 199)"
    "INSERT INTO corpus_blocks SELECT source_id, block + 100 * n, 1, 1, words"
    "  FROM corpus_blocks, copies;"
    "UPDATE word_sources SET items = items * 200;"
    "UPDATE expected SET count = count * 200, antecedent_count = antecedent_count * 200,"
    "  consequent_count = consequent_count * 200, total = total * 200";

static void threads_and_batches_change_nothing(void **state) {
    sqlite3 *db = *state;
    run_sql(db, MULTIPLY);
    find_rules(db, "{\"min_confidence\": 0, \"min_lift\": 0, \"min_score\": 0, \"threads\": 5}");
    assert_rows(db, "SELECT * FROM differences", "0|0");
    run_sql(db, "ROLLBACK");
}

static void rules_are_in_order(void **state) {
    run_sql(*state, "CREATE TABLE listed AS SELECT * FROM mwe_rules(NULL, '{\"min_count\": 1, "
                    "\"min_lift\": 0, \"min_score\": 0, \"threads\": 3}')");
    assert_rows(*state,
                "SELECT count(*) > 500, min(rowid = place) FROM (SELECT rowid, row_number() OVER ("
                "  ORDER BY score DESC, pattern, antecedent, consequent) AS place FROM listed)",
                "1|1");
}

static int stop_when_spent(void *steps) {
    return --*(int *)steps < 0;
}

static void an_interrupt_stops_the_threads_at_any_stage(void **state) {
    sqlite3 *db = *state;
    int interrupts = 0;
    for (int code = SQLITE_INTERRUPT; code != SQLITE_OK; interrupts++) {
        Buffer output = {0};
        int steps = 20 * interrupts;
        sqlite3_progress_handler(db, 1, stop_when_spent, &steps);
        code =
            database_run(db, "SELECT 1 FROM mwe_rules(NULL, '{\"threads\": 2}') LIMIT 1", &output);
        sqlite3_progress_handler(db, 0, NULL, NULL);
        buffer_free(&output);
        require(code == SQLITE_OK || code == SQLITE_INTERRUPT);
    }
    assert_true(interrupts > 10);
}

static void a_rule_has_as_many_occurrences_as_its_count(void **state) {
    assert_rows(*state,
                "SELECT count(*) > 10, min(count = (SELECT count(*) FROM mwe_occurrences("
                "  r.name, r.antecedent, r.consequent))) "
                "FROM (SELECT name, antecedent, consequent, max(count) AS count FROM expected"
                "      GROUP BY name) AS r",
                "1|1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_with_sql),
        cmocka_unit_test(pruning_agrees_with_sql),
        cmocka_unit_test(threads_and_batches_change_nothing),
        cmocka_unit_test(rules_are_in_order),
        cmocka_unit_test(an_interrupt_stops_the_threads_at_any_stage),
        cmocka_unit_test(a_rule_has_as_many_occurrences_as_its_count),
    };
    return cmocka_run_group_tests(tests, open_corpora, close_corpora);
}
