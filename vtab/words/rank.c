/* Solves a game, and shows the evidence for an answer. */
#include <math.h>

#include "ghigliottina/pmi.h"
#include "ghigliottina/robospierre.h"
#include "text/normalize.h"
#include "vtab/words/calls.h"
#include "vtab/words/citations.h"
#include "vtab/words/clue_list.h"
#include "vtab/words/weights.h"

#define MODEL_NAMES "learned, pmi, robospierre"

typedef enum { LEARNED, PMI, ROBOSPIERRE } Model;

enum { CLUES, K_OR_WORD, OPTIONS };
enum { DEFAULT_ANSWERS = 100 };

typedef struct {
    Model model;
    const Weights *weights; /* for LEARNED */
    LinkStore store;
    PairStore pairs; /* unless ROBOSPIERRE */
    Texts clues;
    ClueWords words;
    Links links[MOST_CLUES]; /* for ROBOSPIERRE */
} Game;

static void release_game(void *object) {
    Game *game = object;
    for (size_t i = 0; i < MOST_CLUES; i++) {
        VECTOR_FREE(&game->links[i]);
    }
}

/* Lives as long as the call. NULL exactly when its error is set. */
static Game *game_open(Call *call) {
    Options options = options_read(call, OPTIONS, "model, resources, sources, weights");
    Game *game = arena_new(&call->arena, 1, sizeof *game, &call->error);
    if (!call_defer(call, release_game, game)) {
        return NULL;
    }
    game->model = (Model)options_choice(&options, "model", MODEL_NAMES, LEARNED);
    const char *weights = options_text(&options, "weights", NULL);
    if (weights && game->model != LEARNED) {
        error_set(&call->error, "only the model learned has weights");
    }
    game->clues = clues_split(call, call_text(call, CLUES));
    if (!link_store_require(call, &game->store)) {
        return NULL;
    }
    link_store_restrict(&game->store, &options);
    game->words = clues_find_words(&(ClueReader){.store = &game->store}, game->clues);
    if (game->model == ROBOSPIERRE) {
        clues_read_links(&game->store, &game->words, game->links);
    } else if (pair_store_open(&game->store, &game->pairs) && game->model == LEARNED) {
        game->weights = weights_read(call, weights, game->pairs.list);
    }
    return failed(&call->error) ? NULL : game;
}

static Answers best_answers(const Game *game, size_t k, Error *error) {
    if (game->model == ROBOSPIERRE) {
        return robospierre_rank(game->links, game->clues.count, k, error);
    }
    Contest contest = pair_store_contest(&game->pairs, &game->words);
    Answers answers = game->model == PMI ? pmi_rank(&contest, k, error)
                                         : learned_rank(&contest, game->weights, k, error);
    contest_free(&contest);
    return answers;
}

/* ghigliottina_rank(clues [, k [, options]]) → rank, word, score, linked, confidence */
void run_ghigliottina_rank(Call *call) {
    size_t k = (size_t)call_int(call, K_OR_WORD, DEFAULT_ANSWERS, 0, INT32_MAX);
    const Game *game = game_open(call);
    if (!game) {
        return;
    }
    Answers answers = best_answers(game, k, &call->error);
    for (size_t i = 0; i < answers.count; i++) {
        const Answer *answer = &answers.items[i];
        const char *word = game->model == ROBOSPIERRE
                               ? link_store_word(&game->store, answer->word, &call->arena)
                               : game->pairs.list->words.items[answer->word].word;
        call_row(call, VALUES(value_size(i + 1), value_text(word), value_real(answer->score),
                              value_int(answer->linked), value_real(answer->confidence)));
    }
    VECTOR_FREE(&answers);
}

static void add_evidence(const Game *game, size_t clue, uint32_t origin, const char *phrase,
                         double score) {
    const Origin *from = &game->store.origins.items[origin];
    call_row(game->store.call,
             VALUES(value_text(game->clues.items[clue]), value_text(from->source),
                    value_text(phrase), value_real(score), value_text(from->resource)));
}

static int compare_evidence(const void *first, const void *second) {
    const Link *a = first;
    const Link *b = second;
    if (a->score != b->score) {
        return a->score < b->score ? 1 : -1;
    }
    return a->origin != b->origin ? (a->origin > b->origin) - (a->origin < b->origin)
                                  : (a->phrase > b->phrase) - (a->phrase < b->phrase);
}

/* The links of one clue to `word`, strongest first, each once. */
static void explain_links(Game *game, size_t clue, int64_t word) {
    Call *call = game->store.call;
    Link *links = game->links[clue].items;
    size_t count = 0;
    for (size_t i = 0; i < game->links[clue].count; i++) {
        if (links[i].word == word) {
            links[count++] = links[i];
        }
    }
    if (count) {
        qsort(links, count, sizeof *links, compare_evidence);
    }
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || compare_evidence(&links[i - 1], &links[i]) != 0) {
            add_evidence(game, clue, links[i].origin,
                         link_store_phrase(&game->store, links[i].phrase, &call->arena),
                         links[i].score);
        }
    }
}

/* Words that were merely near each other count for a tenth, and for `pmi` not at all. */
static double strength_of(const Pair *pair, Model model) {
    double adjacent = pair->counts[ADJACENT];
    return model == PMI
               ? PMI_WORTH[pair->kind] * adjacent
               : KIND_WORTH[pair->kind] * (adjacent + fmax(0, pair->counts[NEAR] - adjacent) / 10);
}

/* The pairs of one clue with `answer`, strongest first. */
static void explain_pairs(const Game *game, Citer *citer, size_t clue, int answer) {
    Error *error = &game->store.call->error;
    Citations citations =
        citations_find(citer, game->words.meant[clue], answer, game->model == LEARNED);
    if (!citations.items) {
        return;
    }
    Answers order = {0};
    for (uint32_t i = 0; i < citations.count; i++) {
        VECTOR_PUSH(
            &order, error,
            (Answer){.word = i, .score = strength_of(&citations.items[i].pair, game->model)});
    }
    answers_keep_best(&order, order.count);
    for (size_t i = 0; i < order.count; i++) {
        const Citation *citation = &citations.items[order.items[i].word];
        add_evidence(game, clue, citation->pair.origin, citation->phrase, order.items[i].score);
    }
    VECTOR_FREE(&order);
}

static bool is_linked(const Game *game, int64_t word) {
    bool found = false;
    for (size_t clue = 0; clue < game->clues.count; clue++) {
        for (size_t i = 0; i < game->links[clue].count; i++) {
            found |= game->links[clue].items[i].word == word;
        }
    }
    return found;
}

/* A word that can be ranked is explained as it is spelled, even beside a commoner spelling. */
static int64_t find_answer(const Game *game, const char *word) {
    int64_t exact = link_store_find_exact(&game->store, word);
    bool is_ranked = game->model == ROBOSPIERRE ? is_linked(game, exact)
                                                : answer_list_find(game->pairs.list, exact) >= 0;
    return is_ranked ? exact : link_store_find(&game->store, word);
}

/* ghigliottina_explain(clues, word [, options]) → clue, source, phrase, score, resource */
void run_ghigliottina_explain(Call *call) {
    const char *typed = text_normalize(&call->arena, call_text(call, K_OR_WORD), &call->error);
    Game *game = game_open(call);
    if (!game) {
        return;
    }
    int64_t word = find_answer(game, typed);
    Citer citer = {.store = &game->pairs};
    for (size_t clue = 0; clue < game->clues.count; clue++) {
        if (game->model == ROBOSPIERRE) {
            explain_links(game, clue, word);
        } else {
            explain_pairs(game, &citer, clue, answer_list_find(game->pairs.list, word));
        }
    }
}
