#include "vtab/trees/mills.h"

#include "base/strings.h"
#include "mills/assemble.h"
#include "mills/filters.h"
#include "mills/keywords.h"
#include "vtab/core/query.h"
#include "vtab/trees/maxent.h"
#include "vtab/trees/storage.h"
#include "vtab/words/tagging.h"

typedef enum { METHOD_GRAMMAR, METHOD_KEYWORDS, METHOD_FILTERED, METHOD_MAXENT } Method;

/* Few words are entities, so F is best well below even odds. */
static const double USUAL_THRESHOLD = 0.2;

/* An option that would be ignored is refused. */
static void allow_option(const Options *options, const char *key, bool allowed, const char *needs) {
    if (!allowed && options_find(options, key)) {
        error_set(&options->call->error, "option %s needs %s", key, needs);
    }
}

static Method read_method(const Options *options) {
    static const char MILLS[] = "method keywords, filtered or maxent";
    Method method =
        (Method)options_choice(options, "method", "grammar, keywords, filtered, maxent", 0);
    bool extracts = !options_find(options, "entities_from");
    allow_option(options, "entities_from", method != METHOD_GRAMMAR, MILLS);
    allow_option(options, "root", method != METHOD_GRAMMAR, MILLS);
    allow_option(options, "filters", method == METHOD_FILTERED && extracts,
                 "method filtered, without entities_from");
    allow_option(options, "threshold", method == METHOD_MAXENT && extracts,
                 "method maxent, without entities_from");
    return method;
}

/* The items of a list with commas, without the white space around them. */
static Texts list_at(Call *call, const Query *row, int column) {
    Texts items = text_split(&call->arena, query_text(row, column), ",", &call->error);
    for (size_t i = 0; i < items.count; i++) {
        Texts words = text_split(&call->arena, items.items[i], " \t\r\n", &call->error);
        items.items[i] = text_join(&call->arena, words, " ", &call->error);
    }
    return items;
}

static Keywords read_keywords(Call *call) {
    Arena *arena = &call->arena;
    Keywords keywords = {0};
    Query *row = sql_query(call,
                           "SELECT lower(keyword), nullif(mechanic, ''), nullif(attribute, ''), "
                           "nullif(value, ''), heads, not_heads FROM @.mechanic_keywords",
                           NO_VALUES);
    while (query_next(row)) {
        Keyword keyword = {query_copy(row, 0, arena), query_copy(row, 1, arena),
                           query_copy(row, 2, arena), query_copy(row, 3, arena),
                           list_at(call, row, 4),     list_at(call, row, 5)};
        ARENA_PUSH(arena, &keywords, &call->error, keyword);
    }
    return keywords;
}

static Texts chosen_filters(const Options *options) {
    Call *call = options->call;
    if (!options_find(options, "filters")) {
        return sql_texts(call, "SELECT name FROM @.rule_filters WHERE enabled", NO_VALUES);
    }
    Texts known = sql_texts(call, "SELECT name FROM @.rule_filters ORDER BY position", NO_VALUES);
    Texts chosen = options_texts(options, "filters");
    for (size_t i = 0; i < chosen.count; i++) {
        if (!texts_contain(known, chosen.items[i])) {
            error_set(&call->error, "there is no filter %s; rule_filters has %s", chosen.items[i],
                      text_join(&call->arena, known, ", ", &call->error));
        }
    }
    return chosen;
}

static void apply_filters(const Options *options, const Document *document, Entities *entities) {
    Call *call = options->call;
    Texts chosen = chosen_filters(options);
    Query *row = sql_query(
        call, "SELECT name, test, number, words FROM @.rule_filters ORDER BY position, name",
        NO_VALUES);
    while (query_next(row)) {
        Filter filter = {query_text(row, 0), query_text(row, 1), query_int(row, 2),
                         list_at(call, row, 3)};
        if (texts_contain(chosen, filter.name)) {
            filter_apply(&filter, document, entities);
        }
    }
}

static Entities given_entities(Call *call, const Option *source, const Document *document,
                               const char *text) {
    Tree gold = text_equal(source->type, "integer") ? tree_load(call, source->integer)
                                                    : tree_parse(call, source->text);
    if (gold.text && !text_equal(gold.text, text)) {
        error_set(&call->error, "the tree in entities_from has another text than this rulebook");
    }
    return entities_of_tree(document, &gold);
}

static Entities classified_entities(const Options *options, const Document *document) {
    double threshold = options_real(options, "threshold", USUAL_THRESHOLD);
    if (threshold <= 0 || threshold > 1) {
        error_set(document->error, "option threshold must be above 0 and at most 1");
    }
    Entities entities = stored_maxent_find(options->call, document, threshold);
    entities_add_lists(document, &entities);
    return entities;
}

static Entities keyword_entities(const Options *options, const Document *document,
                                 const Schema *schema, bool filtered) {
    Entities entities = keywords_find(document, schema, read_keywords(options->call));
    if (filtered) {
        apply_filters(options, document, &entities);
    }
    entities_add_lists(document, &entities);
    entities_add_references(document, &entities);
    return entities;
}

static void extract(const Options *options, Method method, const Mechanic *root, Tagging *english,
                    Tree *tree) {
    Call *call = options->call;
    Document document = document_read(tree, english->tagger, &english->vocabulary, &call->monitor);
    const Option *source = options_find(options, "entities_from");
    Entities entities;
    if (source) {
        entities = given_entities(call, source, &document, tree->text);
    } else if (method == METHOD_MAXENT) {
        entities = classified_entities(options, &document);
    } else {
        entities = keyword_entities(options, &document, tree->schema, method == METHOD_FILTERED);
    }
    if (options_find(options, "root")) {
        entities_keep_under(&document, tree->schema, root, &entities);
    }
    entities_assemble(tree, &document, entities, root, !source);
    if (tree_find_all(tree, NULL).count > TREE_MOST_NODES) {
        error_set(&call->error, "the text gives more than the %d nodes that a tree holds",
                  TREE_MOST_NODES);
    }
}

bool mills_extract(const Options *options, Tree *tree) {
    Call *call = options->call;
    Method method = read_method(options);
    if (method == METHOD_GRAMMAR) {
        return false;
    }
    const char *root_name = options_text(options, "root", "Game");
    const Mechanic *root = schema_mechanic(tree->schema, root_name);
    if (!root) {
        error_set(&call->error, "the root %s is not in mechanic_schemas", root_name);
    }
    Tagging *english = tagging_open(call, "en");
    if (root && english) {
        extract(options, method, root, english, tree);
    }
    return true;
}
