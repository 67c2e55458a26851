#include "vtab/files/input.h"

#include "base/strings.h"
#include "loaders/io/encoding.h"
#include "vtab/core/query.h"

/* An array or object whose children are still arriving. */
typedef struct {
    int64_t id;
    JsonValue **next_child;
} OpenValue;

typedef VECTOR(OpenValue) OpenValues;

static JsonType type_named(const char *name) {
    static const struct {
        const char *name;
        JsonType type;
    } TYPES[] = {{"text", JSON_TEXT},
                 {"object", JSON_OBJECT},
                 {"array", JSON_ARRAY},
                 {"integer", JSON_NUMBER},
                 {"real", JSON_NUMBER}};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_equal(name, TYPES[i].name)) {
            return TYPES[i].type;
        }
    }
    return JSON_OTHER;
}

static void adopt(OpenValues *open, int64_t parent_id, JsonValue *child) {
    while (open->count > 1 && open->items[open->count - 1].id != parent_id) {
        open->count--;
    }
    OpenValue *parent = &open->items[open->count - 1];
    *parent->next_child = child;
    parent->next_child = &child->next;
}

/* SQLite turns half of an escaped surrogate pair into bytes that are not UTF-8. */
static void check_characters(const char *text, Error *error) {
    if (utf8_valid_length(text, strlen(text)) != strlen(text)) {
        error_set(error, "a JSON string holds only half of a \\u surrogate pair");
    }
}

/* json_tree() gives the values in preorder. */
static const JsonValue *parse_json(void *context, const char *json, Arena *arena, Error *error) {
    Call *call = context;
    Query *query = sql_query(call,
                             "SELECT id, parent, type, iif(typeof(key) = 'text', key, ''), "
                             "iif(type IN ('true', 'false'), '', atom) "
                             "FROM json_tree(iif(json_valid(?1), ?1, NULL))",
                             VALUES(value_text(json)));
    JsonValue *root = NULL;
    OpenValues open = {0};
    ARENA_PUSH(arena, &open, error, (OpenValue){-1, &root});
    while (query_next(query)) {
        JsonValue *value = arena_new(arena, 1, sizeof *value, error);
        if (!value || !open.count) {
            query_close(query);
            break;
        }
        value->type = type_named(query_text(query, 2));
        value->key = arena_text(arena, query_text(query, 3), error);
        value->text = arena_text(arena, query_text(query, 4), error);
        check_characters(value->text, error);
        adopt(&open, query_int(query, 1), value);
        if (value->type == JSON_ARRAY || value->type == JSON_OBJECT) {
            ARENA_PUSH(arena, &open, error, (OpenValue){query_int(query, 0), &value->first_child});
        }
    }
    if (failed(&call->error) && !failed(error)) {
        *error = call->error;
    }
    return failed(error) ? NULL : root;
}

static const char *column_option(const Options *options, const char *key) {
    const Option *option = options_find(options, key);
    if (option && !text_equal(option->type, "text") && !text_equal(option->type, "integer")) {
        error_set(&options->call->error, "option %s must be a column's name or its number", key);
        return NULL;
    }
    return option ? option->text : NULL;
}

Input input_from_call(Call *call, int path_index, const Options *options) {
    return (Input){.path = call_text(call, path_index),
                   .format = options_text(options, "format", NULL),
                   .encoding = options_text(options, "encoding", NULL),
                   .member = options_text(options, "member", NULL),
                   .column = column_option(options, "column"),
                   .headword_column = column_option(options, "headword_column"),
                   .weight_column = column_option(options, "weight_column"),
                   .json = {parse_json, call},
                   .monitor = &call->monitor};
}
