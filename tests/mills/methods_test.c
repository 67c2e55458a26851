#include "tests/support/database.h"
#include "tests/support/test.h"

/* Keywords in a fixed random order, with a full stop after about one in eight. */
static void jumbled_keywords_keep_to_the_schema(void **state) {
    (void)state;
    sqlite3 *db = database_open(":memory:");
    run_sql(db, "SELECT ludolex_init();"
                "CREATE TEMP TABLE words AS SELECT DISTINCT keyword FROM mechanic_keywords;"
                "WITH RECURSIVE draws (n, seed) AS (SELECT 0, 1 UNION ALL"
                "  SELECT n + 1, seed * 48271 % 2147483647 FROM draws WHERE n < 2999)"
                "SELECT tree_from_rulebook('t' || (n / 100), text, 'keywords') FROM ("
                "  SELECT n, group_concat(keyword || iif(seed / 1000 % 8, '', '.'), ' ') AS text"
                "  FROM draws JOIN words ON words.rowid = 1 + seed % (SELECT count(*) FROM words)"
                "  GROUP BY n / 100)");
    assert_rows(db, "SELECT count(*) > 1000 FROM rule_nodes WHERE origin = 'text'", "1");
    assert_rows(db,
                "SELECT parent.mechanic, child.mechanic FROM rule_nodes AS child"
                "  JOIN mechanic_schemas AS s ON s.name = child.mechanic"
                "  JOIN rule_nodes AS parent"
                "    ON (parent.tree_id, parent.node_id) = (child.tree_id, child.parent_id)"
                "  LEFT JOIN mechanic_children AS slot"
                "    ON slot.mechanic = parent.mechanic AND slot.child IN (s.name, s.class)"
                "GROUP BY parent.tree_id, parent.node_id, slot.child "
                "HAVING slot.child IS NULL OR count(*) > slot.most",
                "");
    assert_rows(db,
                "SELECT n.mechanic, a.name, value FROM rule_attributes AS a"
                "  JOIN rule_nodes AS n USING (tree_id, node_id)"
                "  LEFT JOIN mechanic_attributes AS s"
                "    ON (s.mechanic, s.name) = (n.mechanic, a.name)"
                "WHERE s.type IS NULL OR (s.type = 'integer' AND value NOT BETWEEN least AND most)"
                "  OR (s.type = 'choice' AND NOT instr(choices, value))",
                "");
    database_close(db);
}

static void methods_survive_allocation_failures(void **state) {
    (void)state;
    assert_survives_allocation_failures(
        "SELECT ludolex_init();"
        "SELECT tree_from_rulebook('t', 'If you land on square 5 or 9, advance.', 'keywords')",
        "SELECT maxent_train('[1]');"
        "SELECT length(rulebook_json(text, 'maxent')),"
        "  length(rulebook_json(text, '{\"method\": \"filtered\", \"root\": \"Game\"}')),"
        "  (SELECT sum(correct) FROM tree_compare(1, 1)) FROM rule_trees");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumbled_keywords_keep_to_the_schema),
        cmocka_unit_test(methods_survive_allocation_failures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
