/* Ranks on seeded random links, and compares with the models' equations in plain SQL. */
#include "base/random.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

static void add_random_sources(sqlite3 *db) {
    Random random = random_new(3, 0);
    Error error = {0};
    Buffer sql = {0};
    buffer_add_text(&sql, "CREATE TABLE pairs (a, b); INSERT INTO pairs VALUES", &error);
    for (int i = 0; i < 4000; i++) {
        uint32_t first = random_below(&random, 1 + random_below(&random, 80));
        uint32_t second = random_below(&random, 1 + random_below(&random, 80));
        buffer_format(&sql, &error, "%s('w%u', 'w%u')", i ? "," : "", first, second);
    }
    run_sql(db, buffer_text(&sql));
    buffer_free(&sql);
    run_sql(db, "CREATE VIEW texts AS SELECT a || ' di ' || b AS text, rowid AS n FROM pairs;"
                "SELECT ludolex_init();"
                "SELECT source_query('corpus', 'corpus', 'SELECT text FROM texts');"
                "SELECT source_query('list', 'titles', 'SELECT text FROM texts WHERE n < 900');"
                "SELECT ghigliottina_build()");
}

static int open_links(void **state) {
    add_random_sources(*state = database_open(":memory:"));
    return 0;
}

static int close_links(void **state) {
    database_close(*state);
    return 0;
}

static void the_matrix_holds_each_pair_s_best_rule(void **state) {
    run_sql(*state,
            "CREATE TABLE rules AS SELECT substr(antecedent, 4) AS a, consequent AS b, score"
            "  FROM mwe_rules() WHERE pattern = 'PREP N -> N' AND a <> b;"
            "CREATE TABLE expected AS SELECT a, b, max(score)"
            "  FROM (SELECT * FROM rules UNION ALL SELECT b, a, score FROM rules) GROUP BY a, b;"
            "CREATE TABLE found AS SELECT clue, word, score FROM word_links"
            "  WHERE resource = 'matrix' AND clue <> 'di'");
    assert_rows(*state,
                "SELECT count(*) > 100, count(*) = (SELECT count(*) FROM expected),"
                "  (SELECT count(*) FROM (SELECT * FROM found EXCEPT SELECT * FROM expected)) "
                "FROM found",
                "1|1|0");
}

static void scores_follow_the_equations(void **state) {
    run_sql(*state,
            "CREATE TABLE game AS SELECT '[\"w0\", \"w3\", \"w11\", \"w25\", \"w40\"]' AS clues;"
            "CREATE TABLE totals AS WITH clue AS (SELECT value FROM game, json_each(clues)),"
            "  best AS (SELECT clue, word, max(score) AS v FROM word_links"
            "           WHERE clue IN clue AND word NOT IN clue GROUP BY 1, 2),"
            "  scaled AS (SELECT word, 100 + coalesce(100 * (v - min(v) OVER c) /"
            "               (max(v) OVER c - min(v) OVER c), 100) AS s"
            "             FROM best WINDOW c AS (PARTITION BY clue))"
            "SELECT word, sum(s) AS total, count(*) AS links,"
            "  row_number() OVER (ORDER BY round(sum(s), 9) DESC, word) AS place "
            "FROM scaled GROUP BY word");
    assert_rows(
        *state,
        "SELECT count(*), sum(rank = place AND linked = links AND abs(score - total) < 1e-9)"
        " FROM game, json_each('[1, 2, 7, 40]') AS k, "
        "   ghigliottina_rank(clues, k.value, 'robospierre')"
        " JOIN totals USING (word)",
        "50|50");
}

/* Every text is two adjacent words, which count once in the corpus and 50 times as a title. */
static void pmi_follows_its_formula(void **state) {
    run_sql(*state,
            "CREATE TABLE seen AS WITH one_way AS (SELECT a, b, 1 AS n FROM pairs UNION ALL"
            "    SELECT DISTINCT a, b, 50 FROM pairs WHERE rowid < 900)"
            "  SELECT a, b, total(n) AS n FROM (SELECT * FROM one_way UNION ALL"
            "    SELECT b, a, n FROM one_way) WHERE a <> b GROUP BY a, b;"
            "CREATE TABLE pmi AS SELECT a, b, log2(n * sum(n) OVER ()"
            "  / sum(n) OVER (PARTITION BY a) / sum(n) OVER (PARTITION BY b)) AS value FROM seen;"
            "DELETE FROM pmi WHERE a NOT IN ('w2', 'w30', 'w55') OR b IN ('w2', 'w30', 'w55');"
            "CREATE TABLE sums AS SELECT b AS word, count(*) AS links,"
            "  sum(value) + (3 - count(*)) * (SELECT min(value) FROM pmi) AS total "
            "FROM pmi GROUP BY b");
    assert_rows(*state,
                "SELECT count(*) > 50, count(*) = (SELECT count(*) FROM sums),"
                "  min(linked = links AND abs(score - total) < 1e-4), min(links), max(links) "
                "FROM ghigliottina_rank('w2 w30 w55', 100, 'pmi') JOIN sums USING (word)",
                "1|1|1|1|3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_matrix_holds_each_pair_s_best_rule),
        cmocka_unit_test(scores_follow_the_equations),
        cmocka_unit_test(pmi_follows_its_formula),
    };
    return cmocka_run_group_tests(tests, open_links, close_links);
}
