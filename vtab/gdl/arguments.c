#include "vtab/gdl/arguments.h"

#include "base/buffer.h"
#include "base/strings.h"
#include "vtab/core/query.h"

/* The game used last is kept whatever its size. */
enum { MOST_CACHED_GAMES = 8, MOST_CACHED_BYTES = 256 << 20 };

typedef struct {
    char *text;
    GdlGame *game;
} CachedGame;

/* Oldest first. A game in use is out of the cache, so a nested call can neither share nor evict
 * it. */
typedef struct {
    CachedGame games[MOST_CACHED_GAMES];
    size_t count;
} GameCache;

static CachedGame remove_game(GameCache *cache, size_t position) {
    CachedGame removed = cache->games[position];
    memmove(&cache->games[position], &cache->games[position + 1],
            (--cache->count - position) * sizeof removed);
    return removed;
}

static void free_game(CachedGame cached) {
    free(cached.text);
    gdl_game_free(cached.game);
}

static void release_cache(void *memory) {
    GameCache *cache = memory;
    while (cache->count) {
        free_game(remove_game(cache, 0));
    }
}

static const CacheKind GAME_CACHE = {sizeof(GameCache), release_cache};

static CachedGame take_game(Call *call, GameCache *cache, const char *text) {
    for (size_t i = cache->count; i-- > 0;) {
        if (text_equal(cache->games[i].text, text)) {
            return remove_game(cache, i);
        }
    }
    CachedGame made = {.game = gdl_game_new(text, &call->monitor, &call->error)};
    size_t size = strlen(text) + 1;
    made.text = memory_new(size, 1, &call->error);
    if (!made.text) {
        free_game(made);
        return (CachedGame){0};
    }
    memcpy(made.text, text, size);
    return made;
}

static size_t cached_bytes(const CachedGame *games, size_t count) {
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        bytes += gdl_game_bytes(games[i].game);
    }
    return bytes;
}

static void put_back(GameCache *cache, CachedGame used) {
    while (cache->count == MOST_CACHED_GAMES ||
           (cache->count && cached_bytes(cache->games, cache->count) + cached_bytes(&used, 1) >
                                MOST_CACHED_BYTES)) {
        free_game(remove_game(cache, 0));
    }
    cache->games[cache->count++] = used;
}

void with_game(Call *call, void (*answer)(Call *call, GdlAsk ask)) {
    const char *text = call_text(call, 0);
    GameCache *cache = connection_cache(call->connection, &GAME_CACHE, &call->error);
    CachedGame used = cache ? take_game(call, cache, text) : (CachedGame){0};
    if (used.game) {
        answer(call, (GdlAsk){used.game, &call->monitor, &call->arena, &call->error, 0});
        gdl_game_settle(used.game, &call->error);
        put_back(cache, used);
    }
}

Texts terms_from_json(Call *call, const char *json, const char *name) {
    static const char IS_ARRAY[] =
        "SELECT CASE WHEN json_valid(?1) THEN json_type(?1) = 'array' END";
    Texts terms = {0};
    bool is_sound = sql_int(call, IS_ARRAY, VALUES(value_text(json)), 0);
    Query *query =
        is_sound ? sql_query(call, "SELECT value, type IN ('text', 'integer') FROM json_each(?)",
                             VALUES(value_text(json)))
                 : NULL;
    while (query_next(query)) {
        is_sound = is_sound && query_int(query, 1);
        ARENA_PUSH(&call->arena, &terms, &call->error, query_copy(query, 0, &call->arena));
    }
    if (!is_sound) {
        error_set(&call->error,
                  "%s must be a JSON array of terms, such as [\"(mark 1 1)\",\"noop\"], not %s",
                  name, json);
    }
    return failed(&call->error) ? (Texts){0} : terms;
}

Texts terms_argument(Call *call, int index) {
    return terms_from_json(call, call_text(call, index), call_input_name(call, index));
}

const char *terms_to_json(Call *call, Texts terms) {
    Buffer json = {0};
    buffer_add_char(&json, '[', &call->error);
    for (size_t i = 0; i < terms.count; i++) {
        buffer_add_text(&json, i ? "," : "", &call->error);
        buffer_add_json(&json, terms.items[i], &call->error);
    }
    buffer_add_char(&json, ']', &call->error);
    return buffer_finish(&json, &call->arena, &call->error);
}
