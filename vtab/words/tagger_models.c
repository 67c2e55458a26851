#include "vtab/words/tagger_models.h"

#include "base/hash.h"
#include "vtab/core/query.h"
#include "vtab/core/shared.h"

static const char CHECKSUM[] = "SELECT checksum FROM @.tagger_models WHERE language = ?";

/* Never 0, which stands for no model. */
static int64_t checksum_of(const void *blob, size_t length) {
    return (int64_t)(hash_bytes(blob, length) >> 1U | 1U);
}

static void load_model(Call *call, void *model, const void *language) {
    Query *query =
        sql_query(call, "SELECT weights, checksum FROM @.tagger_models WHERE language = ?",
                  VALUES(value_text(language)));
    while (query_next(query)) {
        size_t length = 0;
        const void *blob = query_blob(query, 0, &length);
        /* An empty blob is reported as damaged. */
        tag_model_unpack(model, blob, checksum_of(blob, length) == query_int(query, 1) ? length : 0,
                         &call->error);
    }
}

static void release_model(void *model) {
    tag_model_free(model);
}

static const SharedKind MODELS = {SHARED_CACHE, sizeof(TagModel), load_model, release_model};

const TagModel *tagger_model_read(Call *call, const char *language) {
    /* A file from a release without the table may be read-only, and so never upgraded. */
    int64_t checksum =
        sql_compiles(call, CHECKSUM) ? sql_int(call, CHECKSUM, VALUES(value_text(language)), 0) : 0;
    return checksum ? shared_get(call, &MODELS, (uint64_t)checksum, language) : NULL;
}

void tagger_model_store(Call *call, const char *language, int64_t tokens, const Buffer *blob) {
    if (!sql_compiles(call, CHECKSUM)) {
        error_set(&call->error, "the tables are from an older release; run SELECT ludolex_init()");
    }
    sql_run(call, "INSERT OR REPLACE INTO @.tagger_models VALUES (?, ?, ?, ?)",
            VALUES(value_text(language), value_int(tokens),
                   value_int(checksum_of(buffer_text(blob), blob->count)),
                   value_blob(blob->items, blob->count)));
}
