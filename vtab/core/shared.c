#include "vtab/core/shared.h"

typedef struct {
    const SharedKind *kind;
    uint64_t key;
    size_t users;
    max_align_t object[];
} Shared;

static void release(void *object) {
    Shared *shared = object;
    if (shared && --shared->users == 0) {
        shared->kind->release(shared->object);
        free(shared);
    }
}

void shared_release_cache(void *cache) {
    release(*(Shared **)cache);
}

static Shared *load(Call *call, const SharedKind *kind, uint64_t key, const void *context) {
    Shared *shared = memory_new(1, sizeof *shared + kind->size, &call->error);
    if (!shared) {
        return NULL;
    }
    *shared = (Shared){.kind = kind, .key = key, .users = 1};
    kind->load(call, shared->object, context);
    if (failed(&call->error)) {
        release(shared);
        return NULL;
    }
    return shared;
}

const void *shared_get(Call *call, const SharedKind *kind, uint64_t key, const void *context) {
    Shared **latest = connection_cache(call->connection, &kind->cache, &call->error);
    if (!latest) {
        return NULL;
    }
    if (!*latest || (*latest)->key != key) {
        release(*latest);
        *latest = NULL;
        *latest = load(call, kind, key, context);
    }
    Shared *shared = *latest;
    if (!shared) {
        return NULL;
    }
    shared->users++;
    return call_defer(call, release, shared) ? shared->object : NULL;
}
