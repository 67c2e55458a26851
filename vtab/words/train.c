/* Fits the model `learned` to the games in ghigliottina_games. */
#include "base/random.h"
#include "base/strings.h"
#include "ghigliottina/trainer.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/core/store.h"
#include "vtab/words/calls.h"
#include "vtab/words/clue_list.h"
#include "vtab/words/pair_store.h"
#include "vtab/words/weights.h"

enum { GAME_SETS, OPTIONS };

/* Fewer games teach nothing; more take too much memory. */
enum { FEWEST_GAMES = 20, MOST_GAMES = 10000 };

/* Alone, fewer games would give far worse weights than the built-in ones. */
enum { FEWEST_GAMES_WITHOUT_PRIOR = 300 };

#define NO_PRIOR "none"

enum { GAMES_PER_REPLAY = 4 };

typedef struct {
    Texts clues;
    const char *solution;
} SolvedGame;

typedef VECTOR(SolvedGame) SolvedGames;

static void check_game_sets(Call *call, const char *sets) {
    Values given = VALUES(value_text(sets));
    if (sets && !sql_int(call, "SELECT CASE WHEN json_valid(?1) THEN json_array_length(?1) > 0 END",
                         given, 0)) {
        error_set(&call->error, "game_sets must be a JSON array of names, such as [\"2018\"]");
    }
    const char *unknown =
        sql_text(call,
                 "SELECT coalesce(value, 'null') FROM json_each(?) WHERE NOT EXISTS ("
                 "  SELECT 1 FROM @.ghigliottina_games WHERE game_set = value || '')",
                 given);
    if (unknown) {
        error_set(&call->error, "there is no game set named %s; see ghigliottina_games", unknown);
    }
}

static SolvedGames read_games(Call *call, const Options *options) {
    const char *sets = call_text(call, GAME_SETS);
    int64_t folds = options_int(options, "folds", 5, 2, MOST_GAMES);
    int64_t held_out = options_int(options, "hold_out", 0, 1, folds);
    check_game_sets(call, sets);
    SolvedGames games = {0};
    Query *query = sql_query(call,
                             "SELECT clues, solution, game_set, id FROM @.ghigliottina_games "
                             "WHERE solution IS NOT NULL AND (?1 IS NULL OR game_set IN ("
                             "  SELECT value || '' FROM json_each(?1))) ORDER BY game_set, id",
                             VALUES(value_text(sets)));
    for (int64_t place = 0; query_next(query); place++) {
        if (place % folds + 1 != held_out) {
            SolvedGame game = {clues_split(call, query_text(query, 0)),
                               text_normalize(&call->arena, query_text(query, 1), &call->error)};
            error_prefix(&call->error, "game %s of %s: ", query_text(query, 3),
                         query_text(query, 2));
            ARENA_PUSH(&call->arena, &games, &call->error, game);
        }
    }
    if (games.count < FEWEST_GAMES || games.count > MOST_GAMES) {
        error_set(&call->error,
                  "it needs %d to %d games with a solution in ghigliottina_games, not %zu",
                  FEWEST_GAMES, MOST_GAMES, games.count);
    }
    return games;
}

/* Returns whether the solution is on the lesson's shortlist. There must be room for it. */
static bool add_lesson(const PairStore *store, ClueReader *reader, SolvedGame game,
                       Lessons *lessons) {
    ClueWords words = clues_find_words(reader, game.clues);
    Contest contest = pair_store_contest(store, &words);
    Lesson lesson = {
        lineup_new(&contest, &store->links->call->error),
        answer_list_find(store->list, link_store_find_exact(store->links, game.solution))};
    contest_free(&contest);
    lessons->items[lessons->count++] = lesson;
    bool is_listed = false;
    for (size_t i = 0; i < lesson.lineup.answers.count; i++) {
        is_listed |= (int)lesson.lineup.answers.items[i].word == lesson.solution;
    }
    return is_listed;
}

/* Some games are played again with a few of their clues, which teaches how much less those say. */
static void add_lessons(const PairStore *store, SolvedGames games, Lessons *lessons) {
    Call *call = store->links->call;
    if (!VECTOR_RESERVE(lessons, 2 * games.count, &call->error)) {
        return;
    }
    ClueReader reader = {.store = store->links};
    Random random = random_new(0, 0);
    bool can_solve = false;
    for (size_t i = 0;
         i < games.count && call_progress(call, "playing", (int64_t)i, (int64_t)games.count); i++) {
        SolvedGame game = games.items[i];
        can_solve |= add_lesson(store, &reader, game, lessons);
        if (i % GAMES_PER_REPLAY == 0 && game.clues.count > 1) {
            size_t kept = 1 + random_below(&random, (uint32_t)game.clues.count - 1);
            game.clues.items += random_below(&random, (uint32_t)(game.clues.count - kept + 1));
            game.clues.count = kept;
            add_lesson(store, &reader, game, lessons);
        }
    }
    if (!can_solve) {
        error_set(&call->error, "the links of schema %s lead to no game's solution", call->schema);
    }
}

static void release_lessons(Lessons *lessons) {
    for (size_t i = 0; i < lessons->count; i++) {
        lineup_free(&lessons->items[i].lineup);
    }
    VECTOR_FREE(lessons);
}

/* NULL for none. A fold that is held out may be among the games of the built-in weights, so they
 * must not help to play it. */
static const Weights *read_prior(const Options *options, const AnswerList *list, size_t games) {
    bool needs_prior = games < FEWEST_GAMES_WITHOUT_PRIOR && !options_find(options, "hold_out");
    const char *name =
        options_text(options, "prior", needs_prior ? weights_built_in_for(list) : NO_PRIOR);
    return text_equal(name, NO_PRIOR) ? NULL : weights_read(options->call, name, list);
}

/* ghigliottina_train([game_sets [, options]]) = the games learned from */
void run_ghigliottina_train(Call *call) {
    Options options = options_read(call, OPTIONS, "name, folds, hold_out, prior");
    const char *name = options_text(&options, "name", TRAINED_WEIGHTS);
    if (text_starts_with(name, BUILT_IN_WEIGHTS)) {
        error_set(&call->error, "names that start with %s are for the weights that ludolex ships",
                  BUILT_IN_WEIGHTS);
    }
    const char *home = call->schema;
    store_find(call, "SELECT 1 FROM @.ghigliottina_games LIMIT 1");
    SolvedGames games = read_games(call, &options);
    Lessons lessons = {0};
    LinkStore links;
    PairStore store;
    const Weights *prior = NULL;
    if (link_store_require(call, &links) && pair_store_open(&links, &store)) {
        prior = read_prior(&options, store.list, games.count);
        add_lessons(&store, games, &lessons);
    }
    Weights weights = weights_fit(lessons, prior, &call->monitor, &call->error);
    release_lessons(&lessons);
    call->schema = home;
    weights_store(call, name, &weights);
    call_result(call, value_size(games.count));
}
