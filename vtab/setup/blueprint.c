#include "vtab/setup/blueprint.h"

#include "base/hash.h"
#include "base/strings.h"
#include "vtab/core/query.h"

/* Generated from sql/ by tools/embed-sql. */
extern const unsigned char BUILTIN_SQL[];

int64_t blueprint_fingerprint(void) {
    return (int64_t)hash_bytes(BUILTIN_SQL, strlen((const char *)BUILTIN_SQL));
}

/* Every edit renews the table's generation, so that caches of it are dropped. */
static void watch_edits(Call *call, const char *table) {
    static const char *const EVENTS[] = {"insert", "update", "delete"};
    for (size_t i = 0; i < COUNT_OF(EVENTS); i++) {
        sql_run(
            call,
            arena_format(&call->arena, &call->error,
                         "CREATE TRIGGER ludolex_%s_%s AFTER %s ON %s BEGIN UPDATE "
                         "ludolex_generations SET generation = random() WHERE topic = '%s'; END",
                         table, EVENTS[i], EVENTS[i], table, table),
            NO_VALUES);
    }
}

static void read_knowledge(Call *call, Blueprint *blueprint) {
    Texts tables = sql_texts(call,
                             "SELECT name FROM sqlite_schema WHERE type = 'table' "
                             "AND name NOT GLOB 'sqlite_*'",
                             NO_VALUES);
    for (size_t i = 0; i < tables.count; i++) {
        KnowledgeTable table = {.name = tables.items[i]};
        table.columns = sql_texts(call, "SELECT format('\"%w\"', name) FROM pragma_table_info(?)",
                                  VALUES(value_text(table.name)));
        table.rows = sql_text(
            call,
            arena_format(&call->arena, &call->error,
                         "SELECT nullif(json_group_array(json_array(%s)), '[]') FROM %s",
                         text_join(&call->arena, table.columns, ", ", &call->error), table.name),
            NO_VALUES);
        if (table.rows) {
            ARENA_PUSH(&call->arena, &blueprint->knowledge, &call->error, table);
            watch_edits(call, table.name);
        }
    }
}

/* SQLite stores each statement as upper-case keywords, one space, and the object's name. */
static void read_objects(Call *call, Blueprint *blueprint) {
    Query *query = sql_query(call,
                             "SELECT name, substr(sql, 1, cut), substr(sql, cut + 1) FROM ("
                             "  SELECT name, sql, rowid AS position,"
                             "         instr(sql, upper(type)) + length(type) AS cut"
                             "  FROM sqlite_schema WHERE name NOT GLOB 'sqlite_*') "
                             "ORDER BY position",
                             NO_VALUES);
    while (query_next(query)) {
        BlueprintObject object = {query_copy(query, 0, &call->arena),
                                  query_copy(query, 1, &call->arena),
                                  query_copy(query, 2, &call->arena)};
        ARENA_PUSH(&call->arena, &blueprint->objects, &call->error, object);
    }
}

static int run_builtin_sql(const Call *call, sqlite3 *scratch) {
    locale_t hosts = uselocale(call->connection->c_locale);
    int code = sqlite3_exec(scratch, (const char *)BUILTIN_SQL, NULL, NULL, NULL);
    uselocale(hosts);
    return code;
}

Blueprint blueprint_read(Call *call) {
    Blueprint blueprint = {0};
    sqlite3 *host = call->db;
    sqlite3 *scratch = NULL;
    int code = sqlite3_open(":memory:", &scratch);
    call->db = scratch;
    if (sql_check(call, code) && sql_check(call, run_builtin_sql(call, scratch))) {
        read_knowledge(call, &blueprint);
        read_objects(call, &blueprint);
    }
    queries_finalize(call);
    sqlite3_close(scratch);
    call->db = host;
    return blueprint;
}
