/* Sets a new game. */
#include "ghigliottina/puzzle.h"
#include "text/normalize.h"
#include "vtab/words/calls.h"
#include "vtab/words/pair_store.h"
#include "vtab/words/weights.h"

enum { SOLUTION, SEED };
enum { MOST_DRAWS = 200 };

/* The clues are played as typed, just as ghigliottina_rank() will get them. */
static bool is_fair(const PairStore *store, ClueReader *reader, const Weights *weights, Texts clues,
                    uint32_t solution) {
    ClueWords words = clues_find_words(reader, clues);
    Contest contest = pair_store_contest(store, &words);
    Answers ranking = learned_rank(&contest, weights, 2, &store->links->call->error);
    bool fair = puzzle_is_fair(ranking, solution);
    VECTOR_FREE(&ranking);
    contest_free(&contest);
    return fair;
}

static void give_clues(Call *call, Texts clues) {
    Buffer json = {0};
    for (size_t i = 0; i < clues.count; i++) {
        buffer_add_char(&json, i ? ',' : '[', &call->error);
        buffer_add_json(&json, clues.items[i], &call->error);
    }
    buffer_add_char(&json, ']', &call->error);
    call_result(call, value_text(buffer_finish(&json, &call->arena, &call->error)));
}

/* False if no draw is fair. */
static bool draw_until_fair(const PairStore *store, uint32_t solution, Answers pool,
                            Random random) {
    Call *call = store->links->call;
    const Weights *weights = weights_read(call, NULL, store->list);
    ClueReader reader = {.store = store->links};
    for (int draw = 0; draw < MOST_DRAWS && call_progress(call, "drawing clues", draw, 0); draw++) {
        puzzle_draw(pool, &random);
        const char *words[PUZZLE_CLUES];
        for (size_t i = 0; i < PUZZLE_CLUES; i++) {
            words[i] = store->list->words.items[pool.items[i].word].word;
        }
        Texts clues = {.items = words, .count = PUZZLE_CLUES};
        if (is_fair(store, &reader, weights, clues, solution)) {
            give_clues(call, clues);
            return true;
        }
    }
    return false;
}

/* ghigliottina_make(solution [, seed]) = the clues, as a JSON array */
void run_ghigliottina_make(Call *call) {
    const char *typed = text_normalize(&call->arena, call_text(call, SOLUTION), &call->error);
    Random random = random_new((uint64_t)call_int(call, SEED, 0, INT64_MIN, INT64_MAX), 0);
    LinkStore links;
    PairStore store;
    if (!link_store_require(call, &links) || !pair_store_open(&links, &store)) {
        return;
    }
    int64_t word = link_store_find(&links, typed);
    int solution = answer_list_find(store.list, word);
    if (solution < 0) {
        error_set(&call->error, "'%s' is not among the words that can be answers", typed);
        return;
    }
    Pairs pairs = {0};
    pair_store_read(&store, word, &pairs);
    Answers pool = puzzle_pool(store.list, (uint32_t)solution, &pairs, &call->error);
    if (pool.count < PUZZLE_CLUES) {
        error_set(&call->error, "the sources have only %zu good clues for %s, and a game needs %d",
                  pool.count, typed, PUZZLE_CLUES);
    } else if (!draw_until_fair(&store, (uint32_t)solution, pool, random)) {
        error_set(&call->error, "in %d draws of clues for %s, another word always fitted too",
                  MOST_DRAWS, typed);
    }
    VECTOR_FREE(&pool);
    VECTOR_FREE(&pairs);
}
