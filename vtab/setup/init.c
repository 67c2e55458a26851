#include "vtab/setup/init.h"

#include "base/strings.h"
#include "vtab/core/query.h"
#include "vtab/core/store.h"
#include "vtab/setup/blueprint.h"

static bool object_exists(Call *call, const char *name) {
    return sql_int(call, "SELECT 1 FROM @.sqlite_schema WHERE name = ? COLLATE NOCASE",
                   VALUES(value_text(name)), 0);
}

/* Checked before anything is written, since undoing DDL aborts the caller's statement. */
static void refuse_foreign_objects(Call *call, const Blueprint *blueprint, bool initialised) {
    Texts ours = {0};
    if (initialised) {
        ours = sql_texts(call, "SELECT name FROM @.ludolex_objects", NO_VALUES);
    }
    for (size_t i = 0; i < blueprint->objects.count; i++) {
        const char *name = blueprint->objects.items[i].name;
        if (object_exists(call, name) && !texts_contain(ours, name)) {
            error_set(&call->error,
                      "%s.%s exists and is not ludolex's; rename it, or attach another database "
                      "and pass its name to ludolex_init()",
                      call->schema, name);
        }
    }
}

static bool is_current(Call *call) {
    return sql_int(call, "SELECT value = ? FROM @.ludolex_meta WHERE key = 'fingerprint'",
                   VALUES(value_int(blueprint_fingerprint())), 0) &&
           !sql_int(call,
                    "SELECT count(*) FROM @.ludolex_objects "
                    "WHERE name NOT IN (SELECT name FROM @.sqlite_schema)",
                    NO_VALUES, 0);
}

static void create_objects(Call *call, const Blueprint *blueprint) {
    Texts created = {0};
    for (size_t i = 0; i < blueprint->objects.count; i++) {
        const BlueprintObject *object = &blueprint->objects.items[i];
        if (!object_exists(call, object->name)) {
            sql_run(
                call,
                arena_format(&call->arena, &call->error, "%s@.%s", object->create, object->rest),
                NO_VALUES);
            ARENA_PUSH(&call->arena, &created, &call->error, object->name);
        }
    }
    for (size_t i = 0; i < created.count; i++) {
        Values name = VALUES(value_text(created.items[i]));
        sql_run(call, "INSERT OR IGNORE INTO @.ludolex_objects VALUES (?)", name);
        /* A table that the user dropped gets all its built-in rows again. */
        sql_run(call, "DELETE FROM @.ludolex_builtins WHERE table_name = ?", name);
    }
}

/* A three-way merge against the rows that were shipped last time: rows that are no longer shipped
 * go, rows shipped for the first time come, and what the user added, edited or deleted stays so. */
static void merge_knowledge(Call *call, const KnowledgeTable *table) {
    Arena *arena = &call->arena;
    Error *error = &call->error;
    Texts cells = {0};
    for (size_t i = 0; i < table->columns.count; i++) {
        ARENA_PUSH(arena, &cells, error, arena_format(arena, error, "value ->> %zu", i));
    }
    const char *columns = text_join(arena, table->columns, ", ", error);
    Values name = VALUES(value_text(table->name));
    Values name_and_rows = VALUES(value_text(table->name), value_text(table->rows));
    sql_run(call,
            arena_format(arena, error,
                         "DELETE FROM @.%s WHERE json_array(%s) IN ("
                         "  SELECT content FROM @.ludolex_builtins WHERE table_name = ?1"
                         "  EXCEPT SELECT value FROM json_each(?2))",
                         table->name, columns),
            name_and_rows);
    sql_run(call,
            arena_format(arena, error,
                         "INSERT OR IGNORE INTO @.%s(%s) SELECT %s FROM json_each(?2) WHERE value "
                         "NOT IN (SELECT content FROM @.ludolex_builtins WHERE table_name = ?1)",
                         table->name, columns, text_join(arena, cells, ", ", error)),
            name_and_rows);
    sql_run(call, "DELETE FROM @.ludolex_builtins WHERE table_name = ?", name);
    sql_run(call, "INSERT OR IGNORE INTO @.ludolex_builtins SELECT ?1, value FROM json_each(?2)",
            name_and_rows);
    sql_run(call, "INSERT OR REPLACE INTO @.ludolex_generations VALUES (?, random())", name);
}

static void install(Call *call, const Blueprint *blueprint) {
    create_objects(call, blueprint);
    for (size_t i = 0; i < blueprint->knowledge.count; i++) {
        merge_knowledge(call, &blueprint->knowledge.items[i]);
    }
    sql_run(call, "INSERT OR REPLACE INTO @.ludolex_meta VALUES ('format', ?), ('fingerprint', ?)",
            VALUES(value_int(STORE_FORMAT), value_int(blueprint_fingerprint())));
}

/* After an interrupt no ROLLBACK can run. But SQLite rolls back by itself when a writing statement
 * is interrupted, so `any_write` was prepared while that was still possible. CREATE INDEX would
 * expire it, so the schema has its indexes as UNIQUE constraints. */
static void undo(Call *call, bool own_transaction, sqlite3_stmt *any_write) {
    queries_close(call);
    const char *sql =
        own_transaction ? "ROLLBACK" : "ROLLBACK TO ludolex_init; RELEASE ludolex_init";
    if (!sqlite3_get_autocommit(call->db) &&
        sqlite3_exec(call->db, sql, NULL, NULL, NULL) == SQLITE_INTERRUPT) {
        sqlite3_step(any_write);
    }
}

/* The one writer that uses a savepoint: there is no table yet for store_write() to insert into. */
static void install_atomically(Call *call, const Blueprint *blueprint) {
    bool own_transaction = sqlite3_get_autocommit(call->db);
    int64_t last_rowid = sqlite3_last_insert_rowid(call->db);
    sqlite3_stmt *any_write = NULL;
    if (sql_check(call, sqlite3_prepare_v2(call->db, "BEGIN IMMEDIATE", -1, &any_write, NULL))) {
        sql_run(call, "SAVEPOINT ludolex_init", NO_VALUES);
    }
    if (call_result_code(call) == SQLITE_BUSY) {
        error_prefix(&call->error, "call it from a plain SELECT: ");
    } else if (!failed(&call->error) || own_transaction) {
        install(call, blueprint);
        sql_run(call, "RELEASE ludolex_init", NO_VALUES);
        if (failed(&call->error)) {
            undo(call, own_transaction, any_write);
        }
    }
    sqlite3_finalize(any_write);
    sqlite3_set_last_insert_rowid(call->db, last_rowid);
}

void run_init(Call *call) {
    call->schema = call_has(call, 0) ? call_text(call, 0) : "main";
    if (!sql_compiles(call, "SELECT 1 FROM @.sqlite_schema")) {
        error_set(&call->error, "there is no schema named %s; ATTACH it first", call->schema);
    }
    bool initialised = store_format(call) > 0;
    if (!failed(&call->error) && !(initialised && is_current(call))) {
        Blueprint blueprint = blueprint_read(call);
        refuse_foreign_objects(call, &blueprint, initialised);
        if (!failed(&call->error)) {
            install_atomically(call, &blueprint);
        }
    }
    call_result(call, value_int(STORE_FORMAT));
}
