#include "vtab/trees/maxent.h"

#include <inttypes.h>

#include "base/strings.h"
#include "mills/maxent.h"
#include "vtab/core/query.h"
#include "vtab/trees/callbacks.h"
#include "vtab/trees/storage.h"
#include "vtab/words/tagging.h"

Entities stored_maxent_find(Call *call, const Document *document, double threshold) {
    Maxent model = {0};
    Query *row = sql_query(call, "SELECT feature, entity, weight FROM @.maxent_weights", NO_VALUES);
    while (query_next(row)) {
        maxent_add_weight(&model, query_text(row, 0), query_text(row, 1), query_real(row, 2),
                          &call->error);
    }
    if (model.weights.count == 0) {
        error_set(&call->error, "method maxent has no model yet; run maxent_train() on gold trees");
    }
    Entities entities = maxent_find(&model, document, threshold);
    maxent_free(&model);
    return entities;
}

/* In rising order and without repeats, so that a set of trees has one model. */
static Integers read_tree_ids(Call *call) {
    Values list = VALUES(value_text(call_text(call, 0)));
    if (!sql_int(call,
                 "SELECT CASE WHEN NOT json_valid(?1) THEN 0 ELSE json_array_length(?1) > 0 AND "
                 "NOT EXISTS (SELECT 1 FROM json_each(?1) WHERE type <> 'integer') END",
                 list, 0)) {
        error_set(&call->error, "tree_ids must be a JSON array of tree ids, like [1, 2]");
    }
    Integers ids = {0};
    Query *row = sql_query(call, "SELECT DISTINCT value FROM json_each(?) ORDER BY 1", list);
    while (query_next(row)) {
        ARENA_PUSH(&call->arena, &ids, &call->error, query_int(row, 0));
    }
    return ids;
}

static Example read_example(Call *call, Tagging *english, int64_t tree_id) {
    Tree gold = tree_load(call, tree_id);
    gold.text = gold.text ? gold.text : "";
    Example example = {
        .document = document_read(&gold, english->tagger, &english->vocabulary, &call->monitor)};
    example.entities = entities_of_tree(&example.document, &gold);
    if (example.entities.count == 0) {
        error_set(&call->error,
                  "tree %" PRId64 " has nothing to learn from; it needs a text, and spans in it",
                  tree_id);
    }
    return example;
}

static void store_model(Call *call, const Maxent *model) {
    sql_run(call, "DELETE FROM @.maxent_weights", NO_VALUES);
    for (Symbol feature = 0; feature < model->weights.count; feature++) {
        Weights weights = model->weights.items[feature];
        for (size_t i = 0; i < weights.count; i++) {
            sql_run(call, "INSERT INTO @.maxent_weights VALUES (?, ?, round(?, 6))",
                    VALUES(value_text(symbols_text(&model->features, feature)),
                           value_text(symbols_text(&model->labels, weights.items[i].label)),
                           value_real(weights.items[i].weight)));
        }
    }
}

/* maxent_train(tree_ids) = classifiers */
void run_maxent_train(Call *call) {
    Integers ids = read_tree_ids(call);
    Tagging *english = tagging_open(call, "en");
    VECTOR(Example) examples = {0};
    for (size_t i = 0; english && i < ids.count; i++) {
        Example example = read_example(call, english, ids.items[i]);
        ARENA_PUSH(&call->arena, &examples, &call->error, example);
    }
    Maxent model = {0};
    maxent_train(&model, examples.items, examples.count, &call->monitor, &call->error);
    store_model(call, &model);
    call_result(call, value_size(symbols_count(&model.labels)));
    maxent_free(&model);
}
