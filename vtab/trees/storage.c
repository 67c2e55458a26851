#include "vtab/trees/storage.h"

#include <inttypes.h>

#include "base/map.h"
#include "base/strings.h"
#include "tree/filing.h"
#include "tree/json.h"
#include "vtab/core/query.h"
#include "vtab/trees/knowledge.h"

/* The tables and JSON are both read through queries with these columns. */
typedef struct {
    const char *header;     /* name, text */
    const char *nodes;      /* the columns of rule_nodes after tree_id */
    const char *attributes; /* the columns of rule_attributes after tree_id */
} TreeQueries;

static const TreeQueries FROM_TABLES = {
    "SELECT name, text FROM @.rule_trees WHERE tree_id = ?",
    "SELECT node_id, parent_id, position, mechanic, name, produces, requires, origin, span_start, "
    "span_length FROM @.rule_nodes WHERE tree_id = ?",
    "SELECT node_id, name, value, span_start, span_length, value_start, value_length, assumed "
    "FROM @.rule_attributes WHERE tree_id = ? AND value NOT NULL",
};

static const TreeQueries FROM_JSON = {
    "SELECT ?1 ->> 'name', ?1 ->> 'text'",
    "SELECT value ->> 'node_id', value ->> 'parent_id', coalesce(value ->> 'position', key), "
    "value ->> 'mechanic', value ->> 'name', value ->> 'produces', value ->> 'requires', "
    "coalesce(value ->> 'origin', 'manual'), value ->> 'span_start', value ->> 'span_length' "
    "FROM json_each(?, '$.nodes')",
    "SELECT node.value ->> 'node_id', a.key, a.value, s.value ->> 'span_start', "
    "s.value ->> 'span_length', s.value ->> 'value_start', s.value ->> 'value_length', "
    "s.value ->> 'assumed' "
    "FROM json_each(?, '$.nodes') AS node JOIN json_each(node.value, '$.attributes') AS a "
    "LEFT JOIN json_each(node.value, '$.sources') AS s ON s.key = a.key AND s.type = 'object' "
    "WHERE a.value NOT NULL",
};

static Span span_at(const Query *row, int column) {
    return (Span){query_int(row, column), query_int(row, column + 1)};
}

static Node *read_node(const Tree *tree, const Query *row) {
    int64_t id = 0;
    Origin origin = ORIGIN_MANUAL;
    if (!text_to_integer(query_text(row, 0), &id) || id < 0 || query_is_null(row, 3)) {
        error_set(tree->error, "every node needs a mechanic, and a node_id of 0 or more");
    } else if (!origin_named(query_text(row, 7), &origin)) {
        error_set(tree->error,
                  "the origin of node %" PRId64 " must be text, dialog, implied, assumed or manual",
                  id);
    }
    Node *node = node_new(tree, query_copy(row, 3, tree->arena), origin);
    if (node) {
        node->id = id;
        node->has_parent_id = !query_is_null(row, 1);
        node->parent_id = query_int(row, 1);
        node->position = query_int(row, 2);
        node->name = query_copy(row, 4, tree->arena);
        node->produces = query_copy(row, 5, tree->arena);
        node->requires = query_copy(row, 6, tree->arena);
        node->span = span_at(row, 8);
    }
    return node;
}

/* `places` gets each node's index plus one, by id. */
static Nodes read_nodes(const Tree *tree, Query *row, Map *places) {
    Nodes nodes = {0};
    while (query_next(row)) {
        Node *node = read_node(tree, row);
        uint64_t *place = node ? map_put(places, (uint64_t)node->id, tree->error) : NULL;
        if (place && *place) {
            error_set(tree->error, "two nodes have the node_id %" PRId64, node->id);
        } else if (nodes.count >= TREE_MOST_NODES) {
            error_set(tree->error, "a tree holds at most %d nodes", TREE_MOST_NODES);
        } else if (place && ARENA_PUSH(tree->arena, &nodes, tree->error, node)) {
            *place = nodes.count;
        }
    }
    return nodes;
}

/* Attributes that a deleted node left behind are passed over. */
static void read_attributes(const Tree *tree, Query *row, Nodes nodes, const Map *places) {
    while (query_next(row)) {
        const uint64_t *place = map_find(places, (uint64_t)query_int(row, 0));
        Attribute attribute = {arena_text(tree->arena, query_text(row, 1), tree->error),
                               query_copy(row, 2, tree->arena), span_at(row, 3), span_at(row, 5),
                               query_int(row, 7)};
        if (place && nodes.items) {
            node_put(tree, nodes.items[*place - 1], attribute);
        }
    }
}

static Tree read_tree(Call *call, const TreeQueries *queries, Value source) {
    Tree tree = empty_tree(call);
    for (Query *row = sql_query(call, queries->header, VALUES(source)); query_next(row);) {
        tree.name = query_copy(row, 0, tree.arena);
        tree.text = query_copy(row, 1, tree.arena);
    }
    Map places = {0};
    Nodes nodes = read_nodes(&tree, sql_query(call, queries->nodes, VALUES(source)), &places);
    read_attributes(&tree, sql_query(call, queries->attributes, VALUES(source)), nodes, &places);
    map_free(&places);
    tree_link(&tree, nodes);
    return tree;
}

static int64_t existing_tree(Call *call, int64_t id) {
    if (!sql_int(call, "SELECT 1 FROM @.rule_trees WHERE tree_id = ?", VALUES(value_int(id)), 0)) {
        error_set(&call->error, "there is no tree %" PRId64 " in rule_trees", id);
    }
    return id;
}

Tree tree_load(Call *call, int64_t tree_id) {
    return read_tree(call, &FROM_TABLES, value_int(existing_tree(call, tree_id)));
}

static Tree tree_parse_json(Call *call, const char *json) {
    int64_t format = sql_int(call,
                             "SELECT CASE WHEN NOT json_valid(?1) THEN 0"
                             "  WHEN json_type(?1, '$.nodes') IS NOT 'array' THEN 0"
                             "  WHEN EXISTS (SELECT 1 FROM json_each(?1, '$.nodes')"
                             "               WHERE type <> 'object') THEN 0"
                             "  ELSE coalesce(?1 ->> 'format', 1) END",
                             VALUES(value_text(json)), 0);
    if (format < 1) {
        error_set(&call->error, "this is not a tree's JSON, which is an object with an array of "
                                "\"nodes\"; see tree_json() or rulebook_json()");
    } else if (format > TREE_JSON_FORMAT) {
        error_set(&call->error, "this JSON has format %" PRId64 "; upgrade ludolex", format);
    }
    return read_tree(call, &FROM_JSON, value_text(json));
}

Tree tree_parse(Call *call, const char *text) {
    if (text[strspn(text, " \t\r\n")] != '(') {
        return tree_parse_json(call, text);
    }
    Tree tree = empty_tree(call);
    tree_from_notation(&tree, text);
    return tree;
}

int64_t tree_id_argument(Call *call, int index) {
    return existing_tree(call, call_int(call, index, 0, INT64_MIN, INT64_MAX));
}

bool tree_is_stored(Call *call, int index) {
    int type = call_type(call, index);
    int64_t id = 0;
    return type == SQLITE_INTEGER || type == SQLITE_FLOAT ||
           text_to_integer(call_text(call, index), &id);
}

Tree tree_argument(Call *call, int index) {
    if (tree_is_stored(call, index)) {
        return tree_load(call, tree_id_argument(call, index));
    }
    return tree_parse(call, call_text(call, index));
}

Value stored_value(const char *text) {
    int64_t integer = 0;
    return value_is_integer(text, &integer) ? value_int(integer) : value_text(text);
}

Value span_start(Span span) {
    return value_if(span.start != 0, value_int(span.start));
}

Value span_length(Span span) {
    return value_if(span.start != 0, value_int(span.length));
}

static void store_attribute(Call *call, int64_t tree_id, const Node *node,
                            const Attribute *attribute) {
    sql_run(call,
            "INSERT INTO @.rule_attributes(tree_id, node_id, name, value, span_start, span_length, "
            "value_start, value_length, assumed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            VALUES(value_int(tree_id), value_int(node->id), value_text(attribute->name),
                   stored_value(attribute->value), span_start(attribute->span),
                   span_length(attribute->span), span_start(attribute->value_span),
                   span_length(attribute->value_span), value_int(attribute->assumed)));
}

static void store_node(Call *call, int64_t tree_id, const Node *node) {
    sql_run(call,
            "INSERT INTO @.rule_nodes(tree_id, node_id, parent_id, position, mechanic, name, "
            "produces, requires, origin, span_start, span_length) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            VALUES(value_int(tree_id), value_int(node->id),
                   value_if(node->has_parent_id, value_int(node->parent_id)),
                   value_int(node->position), value_text(node->mechanic), value_text(node->name),
                   value_text(node->produces), value_text(node->requires),
                   value_text(origin_name(node->origin)), span_start(node->span),
                   span_length(node->span)));
    for (size_t i = 0; i < node->attributes.count; i++) {
        store_attribute(call, tree_id, node, &node->attributes.items[i]);
    }
}

static void delete_nodes(Call *call, int64_t tree_id) {
    sql_run(call, "DELETE FROM @.rule_attributes WHERE tree_id = ?", VALUES(value_int(tree_id)));
    sql_run(call, "DELETE FROM @.rule_nodes WHERE tree_id = ?", VALUES(value_int(tree_id)));
}

void tree_store_nodes(Call *call, int64_t tree_id, const Tree *tree) {
    delete_nodes(call, tree_id);
    Nodes nodes = tree_find_all(tree, NULL);
    if (nodes.count > TREE_MOST_NODES) {
        error_set(&call->error, "a tree holds at most %d nodes", TREE_MOST_NODES);
    }
    for (size_t i = 0; i < nodes.count; i++) {
        store_node(call, tree_id, nodes.items[i]);
    }
}

static void forget_dialog(Call *call, int64_t tree_id) {
    sql_run(call, "DELETE FROM @.dialog_log WHERE tree_id = ?", VALUES(value_int(tree_id)));
}

int64_t tree_store(Call *call, const char *name, const Tree *tree) {
    sql_run(call,
            "INSERT INTO @.rule_trees(name, text) VALUES (?, ?) "
            "ON CONFLICT (name) DO UPDATE SET text = excluded.text",
            VALUES(value_text(name), value_text(tree->text)));
    int64_t tree_id = sql_int(call, "SELECT tree_id FROM @.rule_trees WHERE name = ?",
                              VALUES(value_text(name)), 0);
    tree_store_nodes(call, tree_id, tree);
    forget_dialog(call, tree_id);
    return tree_id;
}

void tree_delete(Call *call, int64_t tree_id) {
    forget_dialog(call, tree_id);
    delete_nodes(call, tree_id);
    sql_run(call, "DELETE FROM @.rule_trees WHERE tree_id = ?", VALUES(value_int(tree_id)));
}
