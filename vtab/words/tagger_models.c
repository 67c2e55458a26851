#include "vtab/words/tagger_models.h"

#include "base/hash.h"
#include "vtab/core/query.h"

static const char CHECKSUM[] = "SELECT checksum FROM @.tagger_models WHERE language = ?";

/* An open cursor may still be tagging with a model that the cache has replaced. */
typedef struct {
    TagModel model;
    int64_t checksum;
    size_t users;
} SharedModel;

typedef struct {
    SharedModel *latest;
} ModelCache;

static void release_model(void *object) {
    SharedModel *shared = object;
    if (shared && --shared->users == 0) {
        tag_model_free(&shared->model);
        free(shared);
    }
}

static void release_cache(void *cache) {
    release_model(((ModelCache *)cache)->latest);
}

static const CacheKind MODEL_CACHE = {sizeof(ModelCache), release_cache};

/* Never 0, which stands for no model. */
static int64_t checksum_of(const void *blob, size_t length) {
    return (int64_t)(hash_bytes(blob, length) >> 1U | 1U);
}

static SharedModel *load_model(Call *call, const char *language, int64_t checksum) {
    SharedModel *shared = memory_new(1, sizeof *shared, &call->error);
    if (!shared) {
        return NULL;
    }
    *shared = (SharedModel){.checksum = checksum, .users = 1};
    Query *query = sql_query(call, "SELECT weights FROM @.tagger_models WHERE language = ?",
                             VALUES(value_text(language)));
    if (query_next(query)) {
        size_t length = 0;
        const void *blob = query_blob(query, 0, &length);
        /* An empty blob is reported as damaged. */
        tag_model_unpack(&shared->model, blob, checksum_of(blob, length) == checksum ? length : 0,
                         &call->error);
        query_close(query);
    }
    if (failed(&call->error)) {
        release_model(shared);
        return NULL;
    }
    return shared;
}

const TagModel *tagger_model_read(Call *call, const char *language) {
    /* A file from a release without the table may be read-only, and so never upgraded. */
    int64_t checksum =
        sql_compiles(call, CHECKSUM) ? sql_int(call, CHECKSUM, VALUES(value_text(language)), 0) : 0;
    ModelCache *cache =
        checksum ? connection_cache(call->connection, &MODEL_CACHE, &call->error) : NULL;
    if (!cache) {
        return NULL;
    }
    if (!cache->latest || cache->latest->checksum != checksum) {
        release_model(cache->latest);
        cache->latest = NULL;
        cache->latest = load_model(call, language, checksum);
    }
    SharedModel *shared = cache->latest;
    if (!shared) {
        return NULL;
    }
    shared->users++;
    return call_defer(call, release_model, shared) ? &shared->model : NULL;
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
