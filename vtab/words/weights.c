#include "vtab/words/weights.h"

#include <math.h>

#include "base/hash.h"
#include "base/strings.h"
#include "vtab/core/query.h"
#include "vtab/core/shared.h"
#include "vtab/core/store.h"

/* Far above any that training gives, and far below what could overflow a score. */
static const double GREATEST_WEIGHT = 1e6;

static void load_weights(Call *call, void *object, const void *name) {
    Weights *weights = object;
    WeightName names[WEIGHT_COUNT];
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        names[i] = weight_name(i, &call->arena, &call->error);
    }
    Query *query = sql_query(call,
                             "SELECT feature, unit, weight, typeof(weight) = 'real' "
                             "FROM @.ghigliottina_weights WHERE name = ?",
                             VALUES(value_text(name)));
    while (query_next(query)) {
        const char *feature = query_text(query, 0);
        int64_t unit = query_int(query, 1);
        size_t i = 0;
        while (i < WEIGHT_COUNT &&
               !(names[i].unit == unit && text_equal(names[i].feature, feature))) {
            i++;
        }
        if (i == WEIGHT_COUNT || !query_int(query, 3) ||
            fabs(query_real(query, 2)) > GREATEST_WEIGHT) {
            error_set(&call->error, "the weights %s have %s for '%s', unit %s; train them again",
                      (const char *)name, i == WEIGHT_COUNT ? "an unknown row" : "a bad number",
                      feature, query_text(query, 1));
        } else {
            weights->all[i] = (float)query_real(query, 2);
        }
    }
}

static void release_nothing(void *weights) {
    (void)weights;
}

static bool find_weights(Call *call, const char *name) {
    return store_find_named(call, "SELECT 1 FROM @.ghigliottina_weights WHERE name = ?", name);
}

/* Where there is little text, a link means more and a missing one less. */
const char *weights_built_in_for(const AnswerList *list) {
    return list->uses < 1e6 ? BUILT_IN_WEIGHTS " small" : BUILT_IN_WEIGHTS " large";
}

const Weights *weights_read(Call *call, const char *name, const AnswerList *list) {
    static const SharedKind WEIGHTS = {SHARED_CACHE, sizeof(Weights), load_weights,
                                       release_nothing};
    const char *schema = call->schema;
    bool is_trained = !name && find_weights(call, TRAINED_WEIGHTS);
    name = name ? name : is_trained ? TRAINED_WEIGHTS : weights_built_in_for(list);
    if (!is_trained && !find_weights(call, name)) {
        error_set(&call->error, "there are no weights named %s; see ghigliottina_weights", name);
    }
    uint64_t key = store_generation(call, "ghigliottina_weights") ^ hash_bytes(name, strlen(name));
    const Weights *weights = shared_get(call, &WEIGHTS, key, name);
    call->schema = schema;
    return weights;
}

void weights_store(Call *call, const char *name, const Weights *weights) {
    sql_run(call, "DELETE FROM @.ghigliottina_weights WHERE name = ?", VALUES(value_text(name)));
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        WeightName stored = weight_name(i, &call->arena, &call->error);
        if (stored.feature) {
            sql_run(call, "INSERT INTO @.ghigliottina_weights VALUES (?, ?, ?, round(?, 4))",
                    VALUES(value_text(name), value_text(stored.feature), value_int(stored.unit),
                           value_real(weights->all[i])));
        }
    }
}
