#include "ghigliottina/puzzle.h"

#include <math.h>
#include <string.h>

#include "base/utf8.h"

enum { POOL_SIZE = 24, STEM_BYTES = 4, SHORTEST_CLUE = 3 };

/* The solution must be this many times as likely as any other word. */
static const double LEAD = 10;

/* By grade. Two words may meet in a corpus by chance, or in a title that nobody knows. */
static const double LEAST_WORTH[PUZZLE_GRADES] = {4, 2, 1};

static double expression_worth(const Pair *pair) {
    switch (pair->kind) {
    case KIND_CORPUS:
        return pair->counts[BOUND];
    case KIND_TITLES:
        return fmax(pair->counts[BOUND] ? pair->fame : 0, pair->counts[ADJACENT] > 0);
    case KIND_DEFINITIONS:
        return pair->counts[ADJACENT] > 0;
    default:
        return KIND_WORTH[pair->kind] * (double)pair->counts[ADJACENT];
    }
}

static bool are_related(const AnswerList *list, uint32_t a, uint32_t b) {
    const char *first = list->words.items[a].word;
    const char *second = list->words.items[b].word;
    return list->briefs.items[a].family == list->briefs.items[b].family ||
           strncmp(first, second, STEM_BYTES) == 0 || strstr(first, second) ||
           strstr(second, first);
}

/* Too short to guess from, or cut short as `grand'` is. */
static bool is_fragment(const char *word) {
    size_t length = strlen(word);
    return utf8_count(word, length) < SHORTEST_CLUE || word[length - 1] == '\'';
}

/* A good clue is a familiar word, in an expression that is both common and particular. */
static double merit_of(const AnswerList *list, uint32_t solution, uint32_t clue, double worth) {
    const Profile *profile = &list->words.items[clue].profile;
    const char *word = list->words.items[clue].word;
    double uses = profile_uses(profile);
    if (is_fragment(word) || profile->uses[USE_NOUN] + profile->uses[USE_ADJECTIVE] < uses / 2 ||
        are_related(list, solution, clue)) {
        return 0;
    }
    double expected = (double)list->briefs.items[solution].worth[ADJACENT] *
                      list->briefs.items[clue].worth[ADJACENT] / (1 + list->worth[ADJACENT]);
    return log1p(worth) * log1p(worth / (1 + expected)) * log(2 + uses);
}

static void keep_unrelated(const AnswerList *list, Answers *pool) {
    size_t kept = 0;
    for (size_t i = 0; i < pool->count && kept < POOL_SIZE; i++) {
        bool is_new = true;
        for (size_t j = 0; j < kept; j++) {
            is_new &= !are_related(list, pool->items[i].word, pool->items[j].word);
        }
        pool->items[kept] = pool->items[i];
        kept += is_new;
    }
    pool->count = kept;
}

/* A word that the lexicon lacks is taken for a name too, if the lexicon has the solution. */
static bool is_name(const PuzzleStock *stock, uint32_t clue) {
    const AnswerWord *words = stock->list->words.items;
    uint32_t common = TRAIT_NOUN | TRAIT_ADJECTIVE;
    uint32_t traits = words[clue].profile.traits;
    return !(traits & common) &&
           (traits & TRAIT_NAME || words[stock->solution].profile.traits & common);
}

Answers puzzle_pool(const PuzzleStock *stock, size_t grade, Error *error) {
    const AnswerList *list = stock->list;
    const Pairs *pairs = &stock->pairs;
    Answers pool = {0};
    double *worths = memory_new(list->words.count, sizeof *worths, error);
    for (size_t i = 0; worths && i < pairs->count; i++) {
        const Pair *pair = &pairs->items[i];
        /* One novel can repeat a name hundreds of times, and make it known to nobody. */
        if (pair->kind != KIND_CORPUS || !is_name(stock, pair->answer)) {
            worths[pair->answer] += expression_worth(pair);
        }
    }
    for (uint32_t clue = 0; worths && clue < list->words.count; clue++) {
        bool is_eligible = worths[clue] >= LEAST_WORTH[grade] && !stock->is_barred[clue] &&
                           !stock->is_barred[list->briefs.items[clue].family];
        double merit = is_eligible ? merit_of(list, stock->solution, clue, worths[clue]) : 0;
        if (merit > 0) {
            VECTOR_PUSH(&pool, error, (Answer){.word = clue, .score = merit});
        }
    }
    free(worths);
    answers_keep_best(&pool, pool.count);
    keep_unrelated(list, &pool);
    return pool;
}

void puzzle_draw(Answers pool, Random *random) {
    for (size_t place = 0; place < USUAL_CLUES; place++) {
        double total = 0;
        for (size_t i = place; i < pool.count; i++) {
            total += pool.items[i].score;
        }
        double left = total * random_below(random, UINT32_MAX) / UINT32_MAX;
        size_t drawn = place;
        while (drawn + 1 < pool.count && (left -= pool.items[drawn].score) >= 0) {
            drawn++;
        }
        Answer clue = pool.items[drawn];
        pool.items[drawn] = pool.items[place];
        pool.items[place] = clue;
    }
}

bool puzzle_is_fair(Answers ranking, uint32_t solution) {
    const Answer *best = ranking.items;
    return ranking.count > 0 && best->word == solution && best->linked == USUAL_CLUES &&
           (ranking.count == 1 || best->score - best[1].score >= log(LEAD));
}
