/* A large object that a connection keeps between calls, for as long as its key stays the same. */
#ifndef LUDOLEX_VTAB_SHARED_H
#define LUDOLEX_VTAB_SHARED_H

#include "vtab/core/call.h"

/* Declare it `static const`, with SHARED_CACHE as its `cache`. */
typedef struct {
    CacheKind cache;
    size_t size;
    void (*load)(Call *call, void *object, const void *context); /* into zeroed memory */
    void (*release)(void *object); /* frees what it owns, even after a failed load */
} SharedKind;

#define SHARED_CACHE                                                                               \
    { sizeof(void *), shared_release_cache }

/* The object, loaded unless the last one had this key. It lives as long as the call, even if
 * another call replaces it meanwhile. NULL exactly when the call's error is set. */
const void *shared_get(Call *call, const SharedKind *kind, uint64_t key, const void *context);

void shared_release_cache(void *cache);

#endif
