#include "vtab/core/store.h"

#include <inttypes.h>

#include "base/hash.h"
#include "base/strings.h"
#include "vtab/core/query.h"

static const char WRITE_POINTER[] = "ludolex_call";

int64_t store_format(Call *call) {
    static const char FORMAT[] = "SELECT value FROM @.ludolex_meta WHERE key = 'format'";
    int64_t format = sql_compiles(call, FORMAT) ? sql_int(call, FORMAT, NO_VALUES, 0) : 0;
    if (format > STORE_FORMAT) {
        error_set(&call->error,
                  "schema %s has format %" PRId64 ", and this ludolex reads up to format %d; "
                  "upgrade ludolex",
                  call->schema, format, STORE_FORMAT);
    }
    return failed(&call->error) ? 0 : format;
}

static bool find_schema(Call *call, const char *probe, Values parameters) {
    const char *before = call->schema;
    const char *name = NULL;
    for (int i = 0; !failed(&call->error) && (name = sqlite3_db_name(call->db, i)); i++) {
        call->schema = arena_text(&call->arena, name, &call->error);
        if (store_format(call) > 0 && (!probe || sql_int(call, probe, parameters, 0))) {
            return true;
        }
    }
    call->schema = before;
    return false;
}

bool store_find(Call *call, const char *probe) {
    return find_schema(call, probe, NO_VALUES);
}

bool store_find_named(Call *call, const char *probe, const char *name) {
    return find_schema(call, probe, VALUES(value_text(name)));
}

bool store_open(Call *call) {
    if (!store_find(call, NULL)) {
        error_set(&call->error, "this database has no ludolex tables; run SELECT ludolex_init()");
    }
    return !failed(&call->error);
}

uint64_t store_generation(Call *call, const char *topics) {
    Texts names = text_split(&call->arena, topics, ", ", &call->error);
    uint64_t combined = 0;
    for (size_t i = 0; i < names.count; i++) {
        int64_t generation =
            sql_int(call, "SELECT generation FROM @.ludolex_generations WHERE topic = ?",
                    VALUES(value_text(names.items[i])), 0);
        combined = hash_number(combined + (uint64_t)generation + 1);
    }
    return combined;
}

/* ludolex_write(call): does a writer's work inside the statement below. SQL cannot forge the
 * pointer, so calling it by hand only gives an error. */
static void run_write(sqlite3_context *context, int count, sqlite3_value **arguments) {
    (void)count;
    Call *call = sqlite3_value_pointer(arguments[0], WRITE_POINTER);
    if (!call) {
        sqlite3_result_error(context, "ludolex_write: for ludolex's own use", -1);
        return;
    }
    call->function->run(call);
    queries_close(call);
    if (failed(&call->error)) {
        sqlite3_result_error(context, call->error.message, -1);
        sqlite3_result_error_code(context, call_result_code(call));
        return;
    }
    int64_t generation = 0;
    sqlite3_randomness(sizeof generation, &generation);
    sqlite3_result_int64(context, generation);
}

int store_register(sqlite3 *db) {
    return sqlite3_create_function(db, "ludolex_write", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY, NULL,
                                   run_write, NULL, NULL);
}

/* A savepoint cannot be opened under a writing statement, nor rolled back after an interrupt. An
 * INSERT ... SELECT into a real table of the schema can always undo all that ran inside it. */
static void write_atomically(Call *call) {
    const char *sql = arena_format(&call->arena, &call->error,
                                   "INSERT INTO %s.ludolex_generations(topic, generation) "
                                   "SELECT ?1, ludolex_write(?2) WHERE true ON CONFLICT (topic) "
                                   "DO UPDATE SET generation = excluded.generation",
                                   sql_identifier(call, call->schema));
    const char *topic = call->function->topic ? call->function->topic : call->function->name;
    int64_t last_rowid = sqlite3_last_insert_rowid(call->db);
    sqlite3_stmt *statement = NULL;
    if (!failed(&call->error) &&
        sql_check(call, sqlite3_prepare_v2(call->db, sql, -1, &statement, NULL)) &&
        sql_check(call, sqlite3_bind_text(statement, 1, topic, -1, SQLITE_STATIC)) &&
        sql_check(call, sqlite3_bind_pointer(statement, 2, call, WRITE_POINTER, NULL))) {
        sql_check(call, sqlite3_step(statement));
    }
    sqlite3_finalize(statement);
    sqlite3_set_last_insert_rowid(call->db, last_rowid);
}

static void explain_read_only(Call *call) {
    if (call_result_code(call) == SQLITE_READONLY && !text_equal(call->schema, "main")) {
        error_prefix(&call->error,
                     "the tables are in schema %s; run SELECT ludolex_init() to write to main: ",
                     call->schema);
    }
}

/* A writer runs SQL of the user's, and a second one in there would change its tables under it. */
void store_write(Call *call) {
    if (call->connection->is_writing) {
        error_set(&call->error, "it writes, so it cannot run inside another function that does");
        return;
    }
    call->connection->is_writing = true;
    write_atomically(call);
    call->connection->is_writing = false;
    explain_read_only(call);
}
