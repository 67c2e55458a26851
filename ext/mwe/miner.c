#include "mwe/miner.h"

#include <stdalign.h>
#include <string.h>

#include "base/parallel.h"
#include "mwe/matcher.h"
#include "mwe/order.h"

enum { TALLIES_PER_ROUND = 128, CACHE_LINE_BYTES = 64 };

/* What one thread works with. */
typedef struct {
    Arena rules;
    Buffer text;
    char apart[CACHE_LINE_BYTES];
} Picker;

struct MweMiner {
    MweCensus *census;
    MweLimits limits;
    Picker pickers[MWE_MOST_THREADS];
    MwePlaces *picked; /* by pattern, then by shard */
    MwePlaces *sorted; /* by pattern */
    MweRules rules;

    MweMatcher matcher;
    Symbols rule_numbers; /* made when first needed; see identify() */
};

static MweRule figures_of(const MweCensus *census, const MwePairs *pairs, MweTally tally) {
    const MwePattern *pattern = &pairs->search.pattern;
    return (MweRule){.pattern = pattern,
                     .key = tally.key,
                     .count = tally.count,
                     .antecedent_count = mwe_side_count(pairs->antecedent, tally.key),
                     .consequent_count =
                         mwe_side_count(pairs->consequent, tally.key + pattern->antecedent.count),
                     .total = (uint32_t)census->words,
                     .antecedent_first = tally.antecedent_first > tally.count / 2};
}

static bool passes(const MweRule *rule, const MweLimits *limits) {
    return mwe_score(rule) > limits->score && mwe_confidence(rule) > limits->confidence &&
           mwe_lift(rule) > limits->lift;
}

/* A copy of `figures` with its key and text, all in one piece of memory. NULL on an error. */
static const MweRule *spell_out(const Vocabulary *vocabulary, const MweRule *figures,
                                Picker *picker, Error *error) {
    const Symbol *key = figures->key;
    const MwePattern *pattern = figures->pattern;
    Buffer *text = &picker->text;
    buffer_truncate(text, 0);
    mwe_side_write(vocabulary, &pattern->antecedent, key, text, error);
    buffer_add_char(text, '\0', error);
    size_t consequent_start = text->count;
    mwe_side_write(vocabulary, &pattern->consequent, key + pattern->antecedent.count, text, error);
    size_t key_bytes = (pattern->antecedent.count + pattern->consequent.count) * sizeof *key;
    size_t bytes = sizeof(MweRule) + key_bytes + text->count + 1;
    MweRule *rule =
        arena_new(&picker->rules, bytes / alignof(MweRule) + 1, alignof(MweRule), error);
    if (rule) {
        *rule = *figures;
        rule->key = memcpy(rule + 1, figures->key, key_bytes);
        rule->antecedent = memcpy((char *)(rule + 1) + key_bytes, text->items, text->count);
        rule->consequent = rule->antecedent + consequent_start;
    }
    return rule;
}

/* Looks up the sides of all the tallies before it judges any, and fetches the spellings of those
 * that pass before it copies any, so that the cache misses overlap. */
static void pick_round(const MweMiner *miner, const MwePairs *pairs, MweTally *tallies,
                       size_t count, Picker *picker, MwePlaces *picked, Error *error) {
    const Vocabulary *vocabulary = miner->census->vocabulary;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        MweRule figures = figures_of(miner->census, pairs, tallies[i]);
        tallies[kept] = tallies[i];
        kept += passes(&figures, &miner->limits);
    }
    for (size_t i = 0; i < kept; i++) {
        for (size_t place = 0; place < pairs->search.width; place++) {
            __builtin_prefetch(symbols_text(&vocabulary->spellings, tallies[i].key[place]));
        }
    }
    for (size_t i = 0; i < kept; i++) {
        MweRule figures = figures_of(miner->census, pairs, tallies[i]);
        const MweRule *rule = spell_out(vocabulary, &figures, picker, error);
        if (rule) {
            VECTOR_PUSH(picked, error, mwe_place_of(rule));
        }
    }
}

static void pick_shard(void *context, size_t shard, size_t worker, Error *error) {
    MweMiner *miner = context;
    for (size_t pattern = 0; pattern < miner->census->pattern_count; pattern++) {
        const MwePairs *pairs = &miner->census->pairs[pattern];
        MweTally tallies[TALLIES_PER_ROUND];
        MwePlaces picked = {0};
        for (size_t cursor = 0, count;
             (count = mwe_counter_list(pairs->counter, shard, (uint32_t)miner->limits.count,
                                       &cursor, tallies, COUNT_OF(tallies)));) {
            pick_round(miner, pairs, tallies, count, &miner->pickers[worker], &picked, error);
        }
        miner->picked[pattern * MWE_SHARDS + shard] = picked;
        mwe_counter_drop(pairs->counter, shard);
    }
}

static void sort_pattern(void *context, size_t pattern, size_t worker, Error *error) {
    (void)worker;
    MweMiner *miner = context;
    MwePlaces *shards = &miner->picked[pattern * MWE_SHARDS];
    MwePlaces *sorted = &miner->sorted[pattern];
    size_t total = 0;
    for (size_t shard = 0; shard < MWE_SHARDS; shard++) {
        total += shards[shard].count;
    }
    if (!total || !VECTOR_RESERVE(sorted, total, error)) {
        return;
    }
    for (MwePlaces *shard = shards; shard < shards + MWE_SHARDS; shard++) {
        if (shard->count) {
            memcpy(sorted->items + sorted->count, shard->items, shard->count * sizeof(MwePlace));
            sorted->count += shard->count;
        }
        VECTOR_FREE(shard);
    }
    mwe_places_sort(sorted, error);
}

static void free_places(MwePlaces *places, size_t count) {
    for (size_t i = 0; places && i < count; i++) {
        VECTOR_FREE(&places[i]);
    }
    free(places);
}

MweMiner *mwe_miner_new(MweCensus *census, MweLimits limits, Error *error) {
    MweMiner *miner = memory_new(1, sizeof *miner, error);
    if (!miner) {
        return NULL;
    }
    size_t patterns = census->pattern_count;
    miner->census = census;
    miner->limits = limits;
    miner->picked = memory_new(patterns * MWE_SHARDS, sizeof *miner->picked, error);
    miner->sorted = memory_new(patterns, sizeof *miner->sorted, error);
    parallel_run((ParallelJob){pick_shard, miner, MWE_SHARDS, census->threads}, census->monitor,
                 error);
    parallel_run((ParallelJob){sort_pattern, miner, patterns, census->threads}, census->monitor,
                 error);
    if (!failed(error)) {
        miner->rules = mwe_places_merge(miner->sorted, patterns, error);
    }
    free_places(miner->picked, patterns * MWE_SHARDS);
    free_places(miner->sorted, patterns);
    if (failed(error)) {
        mwe_miner_free(miner);
        return NULL;
    }
    return miner;
}

MweRules mwe_miner_rules(const MweMiner *miner) {
    return miner->rules;
}

const uint32_t *mwe_miner_word_counts(const MweMiner *miner) {
    return miner->census->word_counts;
}

/* The bytes that tell a rule from all others. */
typedef struct {
    const MwePattern *pattern;
    Symbol key[MWE_MOST_TAGS];
} Identity;

/* Returns how many of the bytes count. */
static size_t identify(const MwePattern *pattern, const Symbol *key, Identity *identity) {
    size_t key_bytes = (pattern->antecedent.count + pattern->consequent.count) * sizeof *key;
    identity->pattern = pattern;
    memcpy(identity->key, key, key_bytes);
    return offsetof(Identity, key) + key_bytes;
}

void mwe_miner_recount(MweMiner *miner, const WordNumber *words, size_t count, uint32_t *counts,
                       Error *error) {
    Identity identity;
    for (size_t i = symbols_count(&miner->rule_numbers); i < miner->rules.count; i++) {
        const MweRule *rule = miner->rules.items[i];
        symbols_add(&miner->rule_numbers, &identity, identify(rule->pattern, rule->key, &identity),
                    error);
    }
    MweMatcher *matcher = &miner->matcher;
    mwe_matcher_read(matcher, miner->census->vocabulary, words, count, error);
    for (size_t pattern = 0; pattern < miner->census->pattern_count; pattern++) {
        const MweSearch *search = &miner->census->pairs[pattern].search;
        mwe_matcher_find(matcher, search, error);
        for (size_t i = 0; i < matcher->count; i++) {
            const Symbol *key = matcher->records.items + i * (search->width + 1);
            Symbol number = symbols_find(&miner->rule_numbers, &identity,
                                         identify(&search->pattern, key, &identity));
            if (number != NO_SYMBOL) {
                counts[number]++;
            }
        }
    }
}

void mwe_miner_free(MweMiner *miner) {
    if (!miner) {
        return;
    }
    for (size_t i = 0; i < COUNT_OF(miner->pickers); i++) {
        arena_free(&miner->pickers[i].rules);
        buffer_free(&miner->pickers[i].text);
    }
    VECTOR_FREE(&miner->rules);
    mwe_matcher_free(&miner->matcher);
    symbols_free(&miner->rule_numbers);
    free(miner);
}
