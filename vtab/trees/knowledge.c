#include "vtab/trees/knowledge.h"

#include "base/strings.h"
#include "tree/phrasebook.h"
#include "vtab/core/query.h"
#include "vtab/core/store.h"

/* The first member of each cache here. */
typedef struct {
    uint64_t generation;
    bool loaded;
} Stamp;

/* The cache of this kind, loaded again if one of `tables` has changed. NULL on an error. */
static void *current(Call *call, const CacheKind *kind, const char *tables,
                     void (*load)(Call *call, void *cache)) {
    uint64_t generation = store_generation(call, tables);
    Stamp *stamp = connection_cache(call->connection, kind, &call->error);
    if (stamp && (!stamp->loaded || stamp->generation != generation)) {
        kind->release(stamp);
        load(call, stamp);
        *stamp = (Stamp){generation, !failed(&call->error)};
    }
    return stamp && stamp->loaded ? stamp : NULL;
}

typedef struct {
    Stamp stamp;
    Schema schema;
} SchemaCache;

static void release_schema(void *cache) {
    schema_free(&((SchemaCache *)cache)->schema);
}

static const CacheKind SCHEMA_CACHE = {sizeof(SchemaCache), release_schema};

static void load_mechanics(Call *call, Schema *schema) {
    Arena *arena = &schema->arena;
    Query *row = sql_query(call,
                           "SELECT name, class, produces, requires, needs, within, home, "
                           "assumption, extra_attributes, rank FROM @.mechanic_schemas",
                           NO_VALUES);
    while (query_next(row)) {
        Mechanic *mechanic = schema_add_mechanic(schema, query_text(row, 0), &call->error);
        if (mechanic) {
            mechanic->class_name = query_copy(row, 1, arena);
            mechanic->produces = query_copy(row, 2, arena);
            mechanic->requires = query_copy(row, 3, arena);
            mechanic->needs = query_copy(row, 4, arena);
            mechanic->within = query_copy(row, 5, arena);
            mechanic->home = query_copy(row, 6, arena);
            mechanic->assumption = query_copy(row, 7, arena);
            mechanic->extra_attributes = query_int(row, 8);
            mechanic->rank = query_int(row, 9);
        }
    }
}

/* The mechanic that a row of `table` is about. */
static Mechanic *owner(Call *call, Schema *schema, const Query *row, const char *table) {
    const char *name = query_text(row, 0);
    if (!schema_mechanic(schema, name)) {
        error_set(&call->error, "%s has a row for %s, which is not in mechanic_schemas", table,
                  name);
    }
    return schema_add_mechanic(schema, name, &call->error);
}

static void load_attributes(Call *call, Schema *schema) {
    Arena *arena = &schema->arena;
    Query *row = sql_query(call,
                           "SELECT mechanic, name, type, coalesce(least, -1e18), "
                           "coalesce(most, 1e18), choices, is_key, default_value, gap, assumption, "
                           "only_with, (SELECT group_concat(iif(r.name = a.name, rival, r.name)) "
                           "  FROM @.mechanic_rivals AS r "
                           "  WHERE r.mechanic = a.mechanic AND a.name IN (r.name, rival)) "
                           "FROM @.mechanic_attributes AS a ORDER BY 1, 2",
                           NO_VALUES);
    while (query_next(row)) {
        Mechanic *mechanic = owner(call, schema, row, "mechanic_attributes");
        AttributeSchema attribute = {
            .name = query_copy(row, 1, arena),
            .type = attribute_type_named(query_text(row, 2)),
            .least = query_int(row, 3),
            .most = query_int(row, 4),
            .choices = text_split(arena, query_text(row, 5), ", ", &call->error),
            .is_key = query_int(row, 6),
            .default_value = query_copy(row, 7, arena),
            .gap = query_copy(row, 8, arena),
            .assumption = query_copy(row, 9, arena),
            .only_with = query_copy(row, 10, arena),
            .rivals = text_split(arena, query_text(row, 11), ",", &call->error),
        };
        if (mechanic) {
            ARENA_PUSH(arena, &mechanic->attributes, &call->error, attribute);
        }
    }
}

static void load_children(Call *call, Schema *schema) {
    Arena *arena = &schema->arena;
    Query *row = sql_query(call,
                           "SELECT mechanic, child, least, coalesce(most, 1e18), gap "
                           "FROM @.mechanic_children ORDER BY mechanic, position, child",
                           NO_VALUES);
    while (query_next(row)) {
        Mechanic *mechanic = owner(call, schema, row, "mechanic_children");
        ChildSchema slot = {query_copy(row, 1, arena), (size_t)query_int(row, 2),
                            (size_t)query_int(row, 3), query_copy(row, 4, arena)};
        if (mechanic) {
            ARENA_PUSH(arena, &mechanic->children, &call->error, slot);
        }
    }
}

static void load_gaps(Call *call, Schema *schema) {
    Arena *arena = &schema->arena;
    Query *row = sql_query(call,
                           "SELECT topic, message, question, position FROM @.rule_gaps "
                           "ORDER BY position, topic",
                           NO_VALUES);
    while (query_next(row)) {
        Gap gap = {query_copy(row, 0, arena), query_copy(row, 1, arena), query_copy(row, 2, arena),
                   query_int(row, 3)};
        ARENA_PUSH(arena, &schema->gaps, &call->error, gap);
    }
}

static void load_phrases(Call *call, Schema *schema) {
    Query *row = sql_query(call,
                           "SELECT role, mechanic, template FROM @.mechanic_phrases "
                           "ORDER BY role, position, mechanic",
                           NO_VALUES);
    while (query_next(row)) {
        phrasebook_add(schema, query_text(row, 0), query_text(row, 1), query_text(row, 2),
                       &call->error);
    }
}

static void load_schema(Call *call, void *cache) {
    Schema *schema = &((SchemaCache *)cache)->schema;
    load_mechanics(call, schema);
    load_attributes(call, schema);
    load_children(call, schema);
    load_gaps(call, schema);
    load_phrases(call, schema);
}

Tree empty_tree(Call *call) {
    static const Schema NOTHING = {0};
    const SchemaCache *cache =
        current(call, &SCHEMA_CACHE,
                "mechanic_schemas, mechanic_attributes, mechanic_children, mechanic_rivals, "
                "mechanic_phrases, rule_gaps",
                load_schema);
    return (Tree){
        .schema = cache ? &cache->schema : &NOTHING, .arena = &call->arena, .error = &call->error};
}

typedef struct {
    Stamp stamp;
    Grammar grammar;
} GrammarCache;

static void release_grammar(void *cache) {
    grammar_free(&((GrammarCache *)cache)->grammar);
}

static const CacheKind GRAMMAR_CACHE = {sizeof(GrammarCache), release_grammar};

/* The order decides between parses of equal cost. */
static void load_grammar(Call *call, void *cache) {
    Grammar *grammar = &((GrammarCache *)cache)->grammar;
    Query *row = sql_query(call,
                           "SELECT symbol, pattern, meaning, max(min(cost, 1e9), -1) "
                           "FROM @.grammar_rules ORDER BY symbol, pattern",
                           NO_VALUES);
    while (query_next(row)) {
        grammar_add(grammar, query_text(row, 0), query_text(row, 1),
                    query_is_null(row, 2) ? NULL : query_text(row, 2), (int)query_int(row, 3),
                    &call->error);
    }
    grammar_finish(grammar, &call->error);
}

const Grammar *current_grammar(Call *call) {
    const GrammarCache *cache = current(call, &GRAMMAR_CACHE, "grammar_rules", load_grammar);
    return cache ? &cache->grammar : NULL;
}
