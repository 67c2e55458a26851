/* The phrases against the mechanic tables. The trees here obey the tables and nothing else, so they
 * also hold mixes that make no game. An argument sets how many random ones are tried. */
#include "base/random.h"
#include "base/strings.h"
#include "tests/support/database.h"
#include "tests/support/test.h"

enum { DEFAULT_TREES = 100, TRIES_PER_ATTRIBUTE = 40, DEEPEST_OPTIONAL = 11 };

static const char SETUP[] =
    "SELECT ludolex_init();"
    "CREATE TABLE told(tree, english);"
    /* Values to try. Each word of a choice is one, since each needs its own phrase. */
    "CREATE TABLE samples AS SELECT mechanic, name, CAST(value AS TEXT) AS value "
    "FROM mechanic_attributes AS a, json_each(CASE"
    "  WHEN a.type GLOB 'choice*' THEN '[\"' || replace(choices, ' ', '\",\"') || '\"]'"
    "  WHEN a.type = 'integer' THEN json_array(least, most)"
    "  WHEN a.type = 'amount' THEN json_array(least, most, 'roll', 'n')"
    "  WHEN a.type = 'integers' THEN json_array(least, '1,2', '3,1,2')"
    "  WHEN a.type = 'boolean' THEN '[0, 1]'"
    "  WHEN a.type = 'player' THEN '[2, \"white\", \"the Big one\"]'"
    "  WHEN a.type = 'texts' THEN '[\"red\", \"red,and,blue\"]'"
    "  ELSE '[\"king\", \"Mr. X! (or, \\\\ é).\"]' END) "
    "WHERE name NOT IN ('Literal', 'Readings')"
    "  AND NOT (coalesce(description, '') GLOB 'Always 1*' AND value = 0);"
    "CREATE TABLE more_samples AS SELECT * FROM samples UNION SELECT mechanic, name, replace(choices, ' ', ',') AS value "
    "FROM mechanic_attributes WHERE type = 'choices';"
    "CREATE TABLE admitted AS SELECT c.mechanic, position, child AS slot, s.name AS child, least, "
    "  coalesce(most, 9) AS most "
    "FROM mechanic_children AS c JOIN mechanic_schemas AS s ON child IN (s.name, s.class) "
    "WHERE s.name <> 'RepeatActionPerPlayer' OR s.name = child;"
    /* The shortest way down to each mechanic; to an action, by way of the turn. */
    "CREATE TABLE ways AS WITH RECURSIVE way(mechanic, path, depth) AS ("
    "  SELECT 'Game', 'Game', 0 UNION ALL"
    "  SELECT child, path || ' ' || child, depth + 1 FROM way JOIN admitted USING (mechanic)"
    "  WHERE depth < 8 AND mechanic <> 'RepeatActionPerPlayer' AND instr(path, 'Action ') + instr(path, 'Of ') = 0"
    "    AND NOT (depth > 3 AND slot = 'Condition'))"
    "SELECT mechanic, path, min(depth) FROM way GROUP BY 1;"
    /* What two trees must share: each node by its place, and each value that is not the default
     * and that no other overrides. The order among siblings counts within a class. */
    "CREATE VIEW places AS WITH RECURSIVE"
    "  ranked AS MATERIALIZED (SELECT tree_id, node_id, parent_id, mechanic, row_number() OVER ("
    "      PARTITION BY tree_id, parent_id, coalesce(class, mechanic), excepts ORDER BY position)"
    "      || excepts AS rank"
    "    FROM (SELECT *, (SELECT count(*) FROM rule_attributes WHERE tree_id = n.tree_id"
    "        AND node_id = n.node_id AND name = 'Except' AND value) AS excepts FROM rule_nodes AS n)"
    "    AS n JOIN mechanic_schemas AS s ON s.name = mechanic),"
    "  place AS (SELECT tree_id, node_id, mechanic, '' AS path FROM ranked WHERE parent_id IS NULL"
    "    UNION ALL SELECT r.tree_id, r.node_id, r.mechanic, path || '/' || r.mechanic || rank"
    "    FROM place JOIN ranked AS r ON r.tree_id = place.tree_id AND parent_id = place.node_id)"
    "SELECT * FROM place;"
    "CREATE VIEW details AS WITH place AS MATERIALIZED (SELECT * FROM places)"
    "SELECT tree_id, path AS detail FROM place WHERE mechanic NOT IN"
    "  ('ExtraConnections', 'SquareProperties', 'UniquenessRequirements') "
    "UNION ALL SELECT tree_id, path || ' ' || name || '=' || value "
    "FROM place JOIN rule_attributes USING (tree_id, node_id)"
    "  JOIN mechanic_attributes USING (mechanic, name) "
    "WHERE CAST(value AS TEXT) IS NOT default_value AND name <> 'Literal'"
    "  AND NOT (name = 'Bounce' AND (tree_id, node_id) IN"
    "    (SELECT tree_id, node_id FROM rule_attributes WHERE name = 'RequireFullMove' AND NOT value))"
    "  AND NOT (name = 'Sides' AND (tree_id, node_id) IN"
    "    (SELECT tree_id, node_id FROM rule_attributes WHERE name IN ('Faces', 'Colours')));";

static const char LOST_OR_GAINED[] =
    "SELECT min(tree_id), detail FROM details GROUP BY detail HAVING count(*) <> 2 LIMIT 5";

typedef struct {
    sqlite3 *db;
    int64_t trees;
} Trial;

/* Writes a tree in notation. It goes down `way`, and gives the last node there the `setting`. */
typedef struct {
    sqlite3 *db;
    Arena arena;
    Error error;
    Random random;
    Texts way;
    const char *setting;
    uint32_t sparseness; /* one in so many optional parts is present; 0 for none */
    Buffer out;
} Grower;

static Texts rows(Grower *grower, const char *format, const char *text) {
    Buffer output = {0};
    char *sql = sqlite3_mprintf(format, text);
    require(database_run(grower->db, sql, &output) == SQLITE_OK);
    sqlite3_free(sql);
    return text_split(&grower->arena, buffer_finish(&output, &grower->arena, &grower->error), "\n",
                      &grower->error);
}

static Texts cells(Grower *grower, const char *row, const char *separators) {
    return text_split(&grower->arena, row, separators, &grower->error);
}

static const char *any_of(Grower *grower, Texts texts) {
    return texts.items[random_below(&grower->random, (uint32_t)texts.count)];
}

static bool happens(Grower *grower) {
    return grower->sparseness && random_below(&grower->random, grower->sparseness) == 0;
}

static void grow_attributes(Grower *grower, const char *mechanic) {
    Texts attributes = rows(grower,
                            "SELECT group_concat(format('\"%%s\"=\"%%s\"', name, value), '|') FROM "
                            "more_samples "
                            "WHERE mechanic = %Q GROUP BY name",
                            mechanic);
    for (size_t i = 0; i < attributes.count; i++) {
        if (happens(grower)) {
            buffer_format(&grower->out, &grower->error, " %s",
                          any_of(grower, cells(grower, attributes.items[i], "|")));
        }
    }
}

static void grow(Grower *grower, const char *mechanic, size_t depth, bool is_on_way) {
    const char *next =
        is_on_way && depth + 1 < grower->way.count ? grower->way.items[depth + 1] : NULL;
    buffer_format(&grower->out, &grower->error, "(%s", mechanic);
    if (!next) {
        grow_attributes(grower, mechanic);
        buffer_format(&grower->out, &grower->error, " %s", is_on_way ? grower->setting : "");
    }
    Texts slots = rows(grower,
                       "SELECT least, most, group_concat(child, ' ') FROM admitted "
                       "WHERE mechanic = %Q GROUP BY slot ORDER BY position",
                       mechanic);
    for (size_t i = 0; i < slots.count; i++) {
        Texts slot = cells(grower, slots.items[i], "|");
        Texts children = cells(grower, slot.items[2], " ");
        if (texts_contain(children, next)) {
            grow(grower, next, depth + 1, true);
            continue;
        }
        bool may_add = !grower->way.count ? depth < DEEPEST_OPTIONAL : is_on_way && !next;
        for (long count = 0; count < strtol(slot.items[0], NULL, 10) ||
                             (may_add && count < strtol(slot.items[1], NULL, 10) &&
                              (happens(grower) || (depth < 6 && count < 2 && happens(grower))));
             count++) {
            grow(grower, any_of(grower, children), depth + 1, false);
        }
    }
    buffer_add_char(&grower->out, ')', &grower->error);
}

/* Puts a new tree and its description in the table `told`. */
static void tell(Grower *grower) {
    grow(grower, "Game", 0, grower->way.count > 0);
    rows(grower,
         "DELETE FROM told; INSERT INTO told(tree) VALUES (%Q);"
         "UPDATE told SET english = tree_describe(tree)",
         buffer_finish(&grower->out, &grower->arena, &grower->error));
}

static void assert_reads_back(Grower *grower) {
    run_sql(grower->db,
            "SELECT tree_from_json('1', tree), tree_from_rulebook('2', english) FROM told");
    Texts differences = rows(grower, "%s", LOST_OR_GAINED);
    if (differences.count > 0) {
        Texts english = rows(grower, "%s", "SELECT english FROM told");
        for (size_t i = 0; i < english.count; i++) {
            print_error("%s\n", english.items[i]);
        }
        fail_test("%s", text_join(&grower->arena, differences, "\n", &grower->error));
    }
}

/* Some attributes have a phrase only beside another, so further ones are tried with it. */
static bool has_phrase(Grower *grower) {
    for (int try = 0; try < TRIES_PER_ATTRIBUTE; try++) {
        grower->sparseness = try ? 3 : 0;
        tell(grower);
        if (!rows(grower, "SELECT 1 FROM told WHERE english GLOB %Q", "*[Tt]he rule \"*").count) {
            assert_reads_back(grower);
            return true;
        }
    }
    return false;
}

/* The mechanics and settings among `wanted` that have no phrase, a line each. */
static const char *unphrased(Grower *grower, const char *wanted) {
    Texts missing = {0};
    Texts cases =
        rows(grower,
             "SELECT mechanic, path, setting FROM (SELECT name AS mechanic, ' ' AS setting "
             "FROM mechanic_schemas UNION ALL SELECT mechanic, "
             "format('\"%%s\"=\"%%s\"', name, value) FROM samples) "
             "LEFT JOIN ways USING (mechanic) WHERE mechanic GLOB %Q",
             wanted);
    require(cases.count > 0);
    for (size_t i = 0; i < cases.count; i++) {
        Texts row = cells(grower, cases.items[i], "|");
        grower->way = cells(grower, row.items[1], " ");
        grower->setting = row.items[2];
        if (!text_starts_with(row.items[1], "Game") || !has_phrase(grower)) {
            ARENA_PUSH(
                &grower->arena, &missing, &grower->error,
                arena_format(&grower->arena, &grower->error, "%s %s", row.items[0], row.items[2]));
        }
    }
    return text_join(&grower->arena, missing, "\n", &grower->error);
}

static void every_mechanic_and_attribute_has_a_phrase(void **state) {
    Grower grower = {.db = ((Trial *)*state)->db};
    assert_string_equal(unphrased(&grower, "*"), "");
    arena_free(&grower.arena);
}

static void a_missing_phrase_is_noticed(void **state) {
    Grower grower = {.db = ((Trial *)*state)->db};
    run_sql(grower.db, "BEGIN; UPDATE mechanic_phrases SET template = 'the player misses a turn' "
                       "WHERE mechanic = 'MissTurn'");
    assert_string_equal(unphrased(&grower, "MissTurn"), "MissTurn \"Turns\"=\"9\"");
    run_sql(grower.db, "ROLLBACK");
    arena_free(&grower.arena);
}

static void random_trees_read_back_node_for_node(void **state) {
    const Trial *trial = *state;
    for (int64_t seed = 0; seed < trial->trees; seed++) {
        Grower grower = {.db = trial->db, .random = {(uint64_t)seed}, .sparseness = 3};
        tell(&grower);
        assert_reads_back(&grower);
        arena_free(&grower.arena);
    }
}

static void telling_survives_allocation_failures(void **state) {
    (void)state;
    assert_survives_allocation_failures(
        "SELECT ludolex_init(); CREATE TABLE game AS SELECT '(Game (Side Name=x) (PlacePiece Player=x)"
        " (EndRule Result=win (AnyOf (Line Directions=vertical,diagonal) (BoardFull))))' AS tree",
        "SELECT tree_from_rulebook('retold', tree_describe(tree)) FROM game;"
        "SELECT tree_dot(1), tree_html(1), dialog_say(1, 'Ending 1: The game ends if the board is full.')");
}

int main(int argument_count, char **arguments) {
    Trial trial = {.db = database_open(":memory:"), .trees = DEFAULT_TREES};
    run_sql(trial.db, SETUP);
    if (argument_count > 1) {
        text_to_integer(arguments[1], &trial.trees);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_mechanic_and_attribute_has_a_phrase, &trial),
        cmocka_unit_test_prestate(a_missing_phrase_is_noticed, &trial),
        cmocka_unit_test_prestate(random_trees_read_back_node_for_node, &trial),
        cmocka_unit_test(telling_survives_allocation_failures),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    database_close(trial.db);
    return failures;
}
