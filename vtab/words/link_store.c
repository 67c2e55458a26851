#include "vtab/words/link_store.h"

#include "base/strings.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/core/store.h"

bool link_store_open(Call *call, LinkStore *store) {
    *store = (LinkStore){.call = call};
    if (!store_find(call, "SELECT 1 FROM @.link_words LIMIT 1")) {
        return false;
    }
    Query *query =
        sql_query(call, "SELECT origin, source, kind, resource FROM @.link_origins ORDER BY origin",
                  NO_VALUES);
    while (query_next(query)) {
        if (query_int(query, 0) != (int64_t)store->origins.count) {
            links_report_damage(&call->error);
        }
        Origin origin = {arena_text(&call->arena, query_text(query, 1), &call->error),
                         arena_text(&call->arena, query_text(query, 2), &call->error),
                         arena_text(&call->arena, query_text(query, 3), &call->error), true};
        ARENA_PUSH(&call->arena, &store->origins, &call->error, origin);
    }
    return !failed(&call->error);
}

bool link_store_require(Call *call, LinkStore *store) {
    if (link_store_open(call, store)) {
        return true;
    }
    error_set(&call->error, "there are no links; load sources and run SELECT "
                            "ghigliottina_build(), or ATTACH a knowledge file");
    return false;
}

/* The names in an option, which must be among `known`; all of those when it is not given. */
static Texts chosen_names(const Options *options, const char *key, Texts known) {
    Call *call = options->call;
    Texts chosen = options_find(options, key) ? options_texts(options, key) : known;
    for (size_t i = 0; i < chosen.count; i++) {
        if (!texts_contain(known, chosen.items[i])) {
            error_set(&call->error, "the links have no %s among their %s, which are: %s",
                      chosen.items[i], key, text_join(&call->arena, known, ", ", &call->error));
        }
    }
    return chosen;
}

void link_store_restrict(LinkStore *store, const Options *options) {
    Call *call = store->call;
    Texts built = {0};
    for (size_t i = 0; i < store->origins.count; i++) {
        ARENA_PUSH(&call->arena, &built, &call->error, store->origins.items[i].source);
    }
    Texts sources = chosen_names(options, "sources", built);
    Texts resources = chosen_names(options, "resources",
                                   text_split(&call->arena, RESOURCE_NAMES, ", ", &call->error));
    for (size_t i = 0; i < store->origins.count; i++) {
        Origin *origin = &store->origins.items[i];
        origin->used =
            texts_contain(sources, origin->source) && texts_contain(resources, origin->resource);
        store->is_restricted |= !origin->used;
    }
}

/* `sql` gets the word, then the word without accents, which is what the index holds. */
static int64_t find_word(Call *call, const char *sql, const char *word) {
    const char *plain = text_without_accents(&call->arena, word, &call->error);
    return sql_int(call, sql, VALUES(value_text(word), value_text(plain)), NO_WORD);
}

int64_t link_store_find_exact(const LinkStore *store, const char *word) {
    return find_word(store->call, "SELECT word_id FROM @.link_words WHERE word = ? AND plain = ?",
                     word);
}

/* Texts have their own slips, so `citta` may well be linked: a spelling gives way to one with ten
 * times its evidence. One that the lexicon knows needs twenty times, which keeps `papa` and `papà`
 * apart, and stands in any case if it has an accent or is a function word. */
static int64_t likeliest_spelling(const LinkStore *store, const char *typed) {
    return find_word(
        store->call,
        "WITH typed (known) AS (SELECT EXISTS ("
        "  SELECT 1 FROM @.word_lexicon WHERE form = ?1 AND class <> 'NAME')) "
        "SELECT word_id FROM typed, @.link_words LEFT JOIN @.link_rows USING (word_id) "
        "LEFT JOIN @.pair_rows USING (word_id) WHERE plain = ?2 "
        "AND (word = ?1 OR NOT known OR (?1 = ?2 AND length(pairs) > 500 AND NOT EXISTS ("
        "  SELECT 1 FROM @.tagger_words WHERE language = 'it' AND form = ?1))) "
        "ORDER BY (coalesce(length(links), 0) + coalesce(length(pairs), 0) + 1)"
        "  * iif(word = ?1, iif(known, 20, 10), 1) DESC, word_id LIMIT 1",
        typed);
}

int64_t link_store_find(const LinkStore *store, const char *typed) {
    static const char OTHER[] = "SELECT word_id FROM @.link_words WHERE word <> ? AND plain = ?";
    return find_word(store->call, OTHER, typed) == NO_WORD ? link_store_find_exact(store, typed)
                                                           : likeliest_spelling(store, typed);
}

void link_store_read(const LinkStore *store, int64_t clue, Links *links) {
    Call *call = store->call;
    size_t kept = links->count;
    Query *query =
        sql_query(call, "SELECT links FROM @.link_rows WHERE word_id = ?", VALUES(value_int(clue)));
    while (query_next(query)) {
        size_t length = 0;
        const void *blob = query_blob(query, 0, &length);
        links_unpack(blob, length, store->origins.count, links, &call->error);
    }
    for (size_t i = kept; i < links->count; i++) {
        if (store->origins.items[links->items[i].origin].used) {
            links->items[kept++] = links->items[i];
        }
    }
    links->count = kept;
}

static const char *numbered_text(Call *call, const char *sql, int64_t number, Arena *arena) {
    Query *query = sql_query(call, sql, VALUES(value_int(number)));
    if (!query_next(query)) {
        links_report_damage(&call->error);
        return "";
    }
    const char *text = arena_text(arena, query_text(query, 0), &call->error);
    query_close(query);
    return text;
}

const char *link_store_word(const LinkStore *store, int64_t word, Arena *arena) {
    return numbered_text(store->call, "SELECT word FROM @.link_words WHERE word_id = ?", word,
                         arena);
}

const char *link_store_phrase(const LinkStore *store, int64_t phrase, Arena *arena) {
    return numbered_text(store->call, "SELECT phrase FROM @.link_phrases WHERE phrase_id = ?",
                         phrase, arena);
}
