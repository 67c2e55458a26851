/* Sets a new game. */
#include "ghigliottina/puzzle.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/words/calls.h"
#include "vtab/words/clue_list.h"
#include "vtab/words/pair_store.h"
#include "vtab/words/weights.h"

enum { SOLUTION, SEED };
enum { MOST_DRAWS = 200 }; /* from the pool of one grade */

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

/* False if no draw is fair. */
static bool draw_until_fair(const PairStore *store, uint32_t solution, Answers pool,
                            Random random) {
    Call *call = store->links->call;
    const Weights *weights = weights_read(call, NULL, store->list);
    ClueReader reader = {.store = store->links};
    for (int draw = 0; draw < MOST_DRAWS && call_progress(call, "drawing clues", draw, 0); draw++) {
        puzzle_draw(pool, &random);
        const char *words[USUAL_CLUES];
        for (size_t i = 0; i < USUAL_CLUES; i++) {
            words[i] = store->list->words.items[pool.items[i].word].word;
        }
        Texts clues = {.items = words, .count = USUAL_CLUES};
        if (is_fair(store, &reader, weights, clues, solution)) {
            clues_give(call, clues);
            return true;
        }
    }
    return false;
}

/* By answer, in the call's arena. */
static const bool *barred_answers(const PairStore *store, Texts stop_words) {
    Call *call = store->links->call;
    const AnswerList *list = store->list;
    bool *is_barred = arena_new(&call->arena, list->words.count, sizeof *is_barred, &call->error);
    for (size_t i = 0; is_barred && i < stop_words.count; i++) {
        const char *word = text_normalize(&call->arena, stop_words.items[i], &call->error);
        int answer = answer_list_find(list, link_store_find_exact(store->links, word));
        if (answer >= 0) {
            is_barred[answer] = true;
        }
    }
    return is_barred;
}

static void make_puzzle(const PairStore *store, const PuzzleStock *stock, Random random) {
    Error *error = &store->links->call->error;
    const char *solution = store->list->words.items[stock->solution].word;
    size_t clues = 0;
    bool is_made = false;
    for (size_t grade = 0; grade < PUZZLE_GRADES && !is_made && !failed(error); grade++) {
        Answers pool = puzzle_pool(stock, grade, error);
        clues = pool.count;
        is_made = clues >= USUAL_CLUES && draw_until_fair(store, stock->solution, pool, random);
        VECTOR_FREE(&pool);
    }
    if (clues < USUAL_CLUES) {
        error_set(error, "the sources have only %zu good clues for %s, and a game needs %d", clues,
                  solution, USUAL_CLUES);
    } else if (!is_made) {
        error_set(error, "in hundreds of draws of clues for %s, another word always fitted too",
                  solution);
    }
}

/* ghigliottina_make(solution [, seed]) = the clues, as a JSON array */
void run_ghigliottina_make(Call *call) {
    const char *typed = text_normalize(&call->arena, call_text(call, SOLUTION), &call->error);
    Random random = random_new((uint64_t)call_int(call, SEED, 0, INT64_MIN, INT64_MAX), 0);
    /* From the first schema, which is the user's when the knowledge is attached. */
    Texts stop_words = sql_texts(call, "SELECT word FROM @.ghigliottina_stop_words", NO_VALUES);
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
    PuzzleStock stock = {store.list, (uint32_t)solution, {0}, barred_answers(&store, stop_words)};
    pair_store_read(&store, word, &stock.pairs);
    make_puzzle(&store, &stock, random);
    VECTOR_FREE(&stock.pairs);
}
