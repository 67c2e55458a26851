#include "vtab/core/query.h"

#include "base/strings.h"

struct Query {
    Call *call;
    sqlite3 *db;
    const char *sql, *schema;
    sqlite3_stmt *statement;
    bool running, reads_json;
};

bool sql_check(Call *call, int code) {
    int primary = code & 0xFF;
    if (primary == SQLITE_OK || primary == SQLITE_ROW || primary == SQLITE_DONE) {
        return true;
    }
    if (primary == SQLITE_NOMEM) {
        error_out_of_memory(&call->error);
    } else if (primary == SQLITE_INTERRUPT) {
        error_interrupted(&call->error);
    } else {
        /* SQLITE_SCHEMA would make SQLite run the caller's statement again. */
        error_from_host(&call->error, primary == SQLITE_SCHEMA ? SQLITE_ERROR : code,
                        sqlite3_errmsg(call->db));
    }
    return false;
}

const char *sql_identifier(Call *call, const char *name) {
    char *quoted = sqlite3_mprintf("\"%w\"", name);
    if (!quoted) {
        error_out_of_memory(&call->error);
        return "";
    }
    const char *copy = arena_text(&call->arena, quoted, &call->error);
    sqlite3_free(quoted);
    return copy;
}

static int prepare(Call *call, Shelf *shelf, const char *sql, sqlite3_stmt **statement) {
    Texts pieces = {0};
    for (const char *mark; (mark = strstr(sql, "@.")); sql = mark + 1) {
        ARENA_PUSH(&call->arena, &pieces, &call->error,
                   arena_slice(&call->arena, sql, (size_t)(mark - sql), &call->error));
    }
    ARENA_PUSH(&call->arena, &pieces, &call->error, sql);
    const char *expanded =
        text_join(&call->arena, pieces, sql_identifier(call, call->schema), &call->error);
    if (failed(&call->error)) {
        return SQLITE_NOMEM;
    }
    *statement = shelf ? shelf_take(shelf, expanded) : NULL;
    return *statement ? SQLITE_OK : sqlite3_prepare_v2(call->db, expanded, -1, statement, NULL);
}

/* NULL if the statement does not compile, with SQLite's result in `code`. */
static Query *idle_query(Call *call, Shelf *shelf, const char *sql, int *code) {
    *code = SQLITE_OK;
    for (size_t i = 0; i < call->queries.count; i++) {
        Query *query = call->queries.items[i];
        if (!query->running && query->db == call->db && text_equal(query->sql, sql) &&
            text_equal(query->schema, call->schema)) {
            return query;
        }
    }
    Query *query = arena_new(&call->arena, 1, sizeof *query, &call->error);
    if (!query || !ARENA_PUSH(&call->arena, &call->queries, &call->error, query)) {
        return NULL;
    }
    *query = (Query){.call = call,
                     .db = call->db,
                     .sql = arena_text(&call->arena, sql, &call->error),
                     .schema = arena_text(&call->arena, call->schema, &call->error),
                     .reads_json = strstr(sql, "json") || strstr(sql, "->")};
    *code = prepare(call, shelf, sql, &query->statement);
    call->queries.count -= *code != SQLITE_OK;
    return *code == SQLITE_OK ? query : NULL;
}

/* The statement is kept, since it is usually run next. One from the shelf would prove nothing. */
bool sql_compiles(Call *call, const char *sql) {
    int code = SQLITE_OK;
    const Query *query = failed(&call->error) ? NULL : idle_query(call, NULL, sql, &code);
    return code != SQLITE_ERROR && sql_check(call, code) && query;
}

static int bind(sqlite3_stmt *statement, int index, Value value) {
    switch (value.type) {
    case VALUE_INT:
        return sqlite3_bind_int64(statement, index, value.integer);
    case VALUE_REAL:
        return sqlite3_bind_double(statement, index, value.real);
    case VALUE_TEXT:
        return sqlite3_bind_text64(statement, index, value.bytes, value.length, copied_by_sqlite(),
                                   SQLITE_UTF8);
    case VALUE_BLOB:
        return sqlite3_bind_blob64(statement, index, value.bytes, value.length, copied_by_sqlite());
    default:
        return sqlite3_bind_null(statement, index);
    }
}

Query *sql_query(Call *call, const char *sql, Values parameters) {
    int code = SQLITE_OK;
    Query *query = failed(&call->error) ? NULL : idle_query(call, call->shelf, sql, &code);
    if (!sql_check(call, code) || !query) {
        return NULL;
    }
    for (size_t i = 0; i < parameters.count; i++) {
        if (!sql_check(call, bind(query->statement, (int)i + 1, parameters.items[i]))) {
            return NULL;
        }
    }
    query->running = true;
    return query;
}

static int step(const Query *query) {
    if (!query->reads_json) {
        return sqlite3_step(query->statement);
    }
    locale_t hosts = uselocale(query->call->connection->c_locale);
    int code = sqlite3_step(query->statement);
    uselocale(hosts);
    return code;
}

bool query_next(Query *query) {
    if (query && !failed(&query->call->error)) {
        int code = step(query);
        if (code == SQLITE_ROW) {
            return true;
        }
        sql_check(query->call, code);
    }
    query_close(query);
    return false;
}

void query_close(Query *query) {
    if (query && query->running) {
        sqlite3_reset(query->statement);
        query->running = false;
    }
}

bool query_is_null(const Query *query, int column) {
    return sqlite3_column_type(query->statement, column) == SQLITE_NULL;
}

int64_t query_int(const Query *query, int column) {
    return sqlite3_column_int64(query->statement, column);
}

double query_real(const Query *query, int column) {
    return sqlite3_column_double(query->statement, column);
}

const char *query_text(const Query *query, int column) {
    if (query_is_null(query, column)) {
        return "";
    }
    const char *text = (const char *)sqlite3_column_text(query->statement, column);
    if (!text) {
        error_out_of_memory(&query->call->error);
    }
    return text ? text : "";
}

const void *query_blob(const Query *query, int column, size_t *length) {
    const void *bytes = sqlite3_column_blob(query->statement, column);
    if (!bytes && sqlite3_errcode(query->db) == SQLITE_NOMEM) {
        error_out_of_memory(&query->call->error);
    }
    *length = bytes ? (size_t)sqlite3_column_bytes(query->statement, column) : 0;
    return bytes ? bytes : "";
}

const char *query_copy(const Query *query, int column, Arena *arena) {
    if (query_is_null(query, column)) {
        return NULL;
    }
    return arena_text(arena, query_text(query, column), &query->call->error);
}

void sql_run(Call *call, const char *sql, Values parameters) {
    Query *query = sql_query(call, sql, parameters);
    while (query_next(query)) {
    }
}

int64_t sql_int(Call *call, const char *sql, Values parameters, int64_t fallback) {
    Query *query = sql_query(call, sql, parameters);
    if (!query_next(query)) {
        return fallback;
    }
    int64_t number = query_is_null(query, 0) ? fallback : query_int(query, 0);
    query_close(query);
    return number;
}

const char *sql_text(Call *call, const char *sql, Values parameters) {
    Query *query = sql_query(call, sql, parameters);
    if (!query_next(query)) {
        return NULL;
    }
    const char *text = query_copy(query, 0, &call->arena);
    query_close(query);
    return failed(&call->error) ? NULL : text;
}

Texts sql_texts(Call *call, const char *sql, Values parameters) {
    Texts texts = {0};
    for (Query *query = sql_query(call, sql, parameters); query_next(query);) {
        ARENA_PUSH(&call->arena, &texts, &call->error,
                   arena_text(&call->arena, query_text(query, 0), &call->error));
    }
    return texts;
}

void queries_close(Call *call) {
    for (size_t i = 0; i < call->queries.count; i++) {
        query_close(call->queries.items[i]);
    }
}

void queries_finalize(Call *call) {
    for (size_t i = 0; i < call->queries.count; i++) {
        sqlite3_stmt *statement = call->queries.items[i]->statement;
        if (call->shelf && !failed(&call->error)) {
            shelf_put(call->shelf, statement);
        } else {
            sqlite3_finalize(statement);
        }
    }
    call->queries.count = 0;
}
