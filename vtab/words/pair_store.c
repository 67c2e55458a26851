#include "vtab/words/pair_store.h"

#include "vtab/core/query.h"
#include "vtab/core/shared.h"
#include "vtab/core/store.h"

static Profile profile_at(Call *call, const Query *query, int column) {
    size_t length = 0;
    const void *blob = query_blob(query, column, &length);
    return profile_unpack(blob, length, &call->error);
}

static void load_answers(Call *call, void *object, const void *context) {
    (void)context;
    AnswerList *list = object;
    uint64_t families = 0;
    Query *query = sql_query(
        call, "SELECT word, word_id, family, profile FROM @.pair_answers ORDER BY word_id",
        NO_VALUES);
    while (query_next(query)) {
        uint32_t family = (uint32_t)query_int(query, 2);
        families = family < families ? families : family + 1ULL;
        answer_list_add(list,
                        (AnswerWord){query_text(query, 0), (uint32_t)query_int(query, 1),
                                     profile_at(call, query, 3)},
                        family, &call->error);
    }
    if (!list->words.count && sql_int(call, "SELECT 1 FROM @.link_rows LIMIT 1", NO_VALUES, 0)) {
        error_set(&call->error,
                  "the links have no counts of pairs; run SELECT ghigliottina_build()");
    }
    if (families > list->words.count || list->words.count > UINT16_MAX) {
        links_report_damage(&call->error);
    }
}

static void release_answers(void *list) {
    answer_list_free(list);
}

bool pair_store_open(const LinkStore *links, PairStore *store) {
    static const SharedKind ANSWERS = {SHARED_CACHE, sizeof(AnswerList), load_answers,
                                       release_answers};
    Call *call = links->call;
    const AnswerList *list = shared_get(call, &ANSWERS, store_generation(call, "links"), NULL);
    uint8_t *kinds = arena_new(&call->arena, links->origins.count, sizeof *kinds, &call->error);
    if (!list || !kinds) {
        return false;
    }
    for (size_t i = 0; i < links->origins.count; i++) {
        kinds[i] = (uint8_t)source_kind_named(links->origins.items[i].kind);
        if (kinds[i] == KIND_COUNT) {
            links_report_damage(&call->error);
        }
    }
    *store = (PairStore){links, list, {kinds, links->origins.count, list->words.count}};
    return !failed(&call->error);
}

void pair_store_read(const PairStore *store, int64_t word, Pairs *pairs) {
    size_t kept = pairs->count;
    Query *query = sql_query(store->links->call, "SELECT pairs FROM @.pair_rows WHERE word_id = ?",
                             VALUES(value_int(word)));
    while (query_next(query)) {
        size_t length = 0;
        const void *row = query_blob(query, 0, &length);
        pairs_unpack(row, length, store->format, pairs, &store->links->call->error);
    }
    if (!store->links->is_restricted) {
        return;
    }
    for (size_t i = kept; i < pairs->count; i++) {
        if (store->links->origins.items[pairs->items[i].origin].used) {
            pairs->items[kept++] = pairs->items[i];
        }
    }
    pairs->count = kept;
}

WeighedWords pair_store_weigh(const PairStore *store, Senses senses) {
    Call *call = store->links->call;
    WeighedWords words = {0};
    for (size_t i = 0; i < senses.count; i++) {
        Sense sense = senses.items[i];
        Query *query = sql_query(call, "SELECT profile FROM @.pair_clues WHERE word_id = ?",
                                 VALUES(value_int(sense.word)));
        while (query_next(query)) {
            ClueWord word = {sense.word, sense.place, profile_at(call, query, 0), 1};
            ARENA_PUSH(&call->arena, &words, &call->error, word);
        }
    }
    clue_words_weigh(words);
    return words;
}

static void read_clue(const PairStore *store, Senses senses, Clue *clue) {
    WeighedWords words = pair_store_weigh(store, senses);
    for (size_t i = 0; i < words.count; i++) {
        size_t first_pair = clue->pairs.count;
        pair_store_read(store, words.items[i].id, &clue->pairs);
        clue_add_word(clue, &words.items[i], first_pair);
    }
}

Contest pair_store_contest(const PairStore *store, const ClueWords *words) {
    Contest contest = {.list = store->list, .clue_count = words->count};
    for (size_t i = 0; i < words->count; i++) {
        read_clue(store, words->meant[i], &contest.clues[i]);
    }
    for (size_t i = 0; i < words->written.count; i++) {
        int answer = answer_list_find(store->list, words->written.items[i]);
        if (answer >= 0) {
            VECTOR_PUSH(&contest.ruled_out, &store->links->call->error, (uint16_t)answer);
        }
    }
    return contest;
}
