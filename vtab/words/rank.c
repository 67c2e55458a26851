/* Solves a game, and shows the evidence for an answer. */
#include "base/strings.h"
#include "ghigliottina/robospierre.h"
#include "text/normalize.h"
#include "vtab/words/calls.h"
#include "vtab/words/clues.h"

enum { CLUES, K_OR_WORD, OPTIONS };
enum { DEFAULT_ANSWERS = 100 };

typedef struct {
    LinkStore store;
    Texts clues;
    Links links[MOST_CLUES];
} Game;

static void release_game(void *object) {
    Game *game = object;
    for (size_t i = 0; i < MOST_CLUES; i++) {
        VECTOR_FREE(&game->links[i]);
    }
}

/* Lives as long as the call. NULL exactly when its error is set. */
static Game *game_open(Call *call) {
    Options options = options_read(call, OPTIONS, "model, resources, sources");
    const char *model = options_text(&options, "model", "robospierre");
    if (!text_equal(model, "robospierre")) {
        error_set(&call->error, "there is no model named %s; the models are: robospierre", model);
    }
    Game *game = arena_new(&call->arena, 1, sizeof *game, &call->error);
    if (!call_defer(call, release_game, game)) {
        return NULL;
    }
    game->clues = clues_split(call, call_text(call, CLUES));
    if (!link_store_open(call, &game->store)) {
        error_set(&call->error, "there are no links; load sources and run SELECT "
                                "ghigliottina_build(), or ATTACH a knowledge file");
        return NULL;
    }
    link_store_restrict(&game->store, &options);
    clues_read_links(&game->store, game->clues, game->links);
    return failed(&call->error) ? NULL : game;
}

/* ghigliottina_rank(clues [, k [, options]]) → rank, word, score, linked, confidence */
void run_ghigliottina_rank(Call *call) {
    size_t k = (size_t)call_int(call, K_OR_WORD, DEFAULT_ANSWERS, 0, INT32_MAX);
    const Game *game = game_open(call);
    if (!game) {
        return;
    }
    Answers answers = robospierre_rank(game->links, game->clues.count, k, &call->error);
    for (size_t i = 0; i < answers.count; i++) {
        const Answer *answer = &answers.items[i];
        call_row(call, VALUES(value_size(i + 1),
                              value_text(link_store_word(&game->store, answer->word, &call->arena)),
                              value_real(answer->score), value_int(answer->linked),
                              value_real(answer->confidence)));
    }
    VECTOR_FREE(&answers);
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
static void explain_clue(Game *game, size_t clue, int64_t word) {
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
        if (i > 0 && compare_evidence(&links[i - 1], &links[i]) == 0) {
            continue;
        }
        const Origin *origin = &game->store.origins.items[links[i].origin];
        call_row(call,
                 VALUES(value_text(game->clues.items[clue]), value_text(origin->source),
                        value_text(link_store_phrase(&game->store, links[i].phrase, &call->arena)),
                        value_real(links[i].score), value_text(origin->resource)));
    }
}

/* A word that was ranked is explained as it is spelled, even beside a commoner spelling. */
static int64_t find_answer(const Game *game, const char *word) {
    int64_t exact = link_store_find_exact(&game->store, word);
    for (size_t clue = 0; clue < game->clues.count; clue++) {
        for (size_t i = 0; i < game->links[clue].count; i++) {
            if (game->links[clue].items[i].word == exact) {
                return exact;
            }
        }
    }
    return link_store_find(&game->store, word);
}

/* ghigliottina_explain(clues, word [, options]) → clue, source, phrase, score, resource */
void run_ghigliottina_explain(Call *call) {
    const char *typed = text_normalize(&call->arena, call_text(call, K_OR_WORD), &call->error);
    Game *game = game_open(call);
    if (!game) {
        return;
    }
    int64_t word = find_answer(game, typed);
    for (size_t clue = 0; clue < game->clues.count; clue++) {
        explain_clue(game, clue, word);
    }
}
