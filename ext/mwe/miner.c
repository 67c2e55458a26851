#include "mwe/miner.h"

#include <string.h>

/* While counting, a pair's value holds its count, and above it how often the antecedent came
 * first. Afterwards only the pairs of rules are kept, each with the rule's index. */
enum { FIRST_COUNT_SHIFT = 32 };

struct MweMiner {
    MweMatcher *matcher;
    Map *pairs; /* one for each pattern */
    uint64_t total;
    MweRules rules;
    Arena texts;
    Buffer side;
};

MweMiner *mwe_miner_new(const MwePattern *patterns, size_t count, const Vocabulary *vocabulary,
                        Error *error) {
    MweMiner *miner = memory_new(1, sizeof *miner, error);
    if (!miner) {
        return NULL;
    }
    miner->pairs = memory_new(count, sizeof *miner->pairs, error);
    miner->matcher = mwe_matcher_new(patterns, count, vocabulary, error);
    if (failed(error)) {
        mwe_miner_free(miner);
        return NULL;
    }
    return miner;
}

static void count_pairs(MweMiner *miner, size_t pattern, Error *error) {
    MweMatcher *matcher = miner->matcher;
    mwe_matcher_match(matcher, pattern, error);
    for (size_t i = 0; i < matcher->matches.count; i++) {
        const MweMatch *match = &matcher->matches.items[i];
        if (i + MWE_PREFETCH_DISTANCE < matcher->matches.count) {
            const MweMatch *later = match + MWE_PREFETCH_DISTANCE;
            map_prefetch(&miner->pairs[pattern], mwe_key(later->antecedent, later->consequent));
        }
        uint64_t *counts =
            map_put(&miner->pairs[pattern], mwe_key(match->antecedent, match->consequent), error);
        if (!counts) {
            return;
        }
        *counts += 1 + ((uint64_t)match->antecedent_first << FIRST_COUNT_SHIFT);
    }
}

void mwe_miner_add(MweMiner *miner, const WordNumber *words, size_t count, Error *error) {
    MweMatcher *matcher = miner->matcher;
    for (size_t i = 0; i < count; i++) {
        miner->total += word_tag(matcher->vocabulary, words[i]) != TAG_PUNCT;
    }
    if (miner->total > INT32_MAX) {
        error_set(error, "at most %d words can be mined together", INT32_MAX);
    }
    mwe_matcher_read(matcher, words, count, error);
    for (size_t i = 0; i < matcher->side_count && !failed(error); i++) {
        mwe_sequences_count(&matcher->sides[i], &matcher->text);
    }
    for (size_t i = 0; i < matcher->pattern_count; i++) {
        count_pairs(miner, i, error);
    }
}

static const char *side_text(MweMiner *miner, const MweSequences *side, Sequence sequence,
                             Error *error) {
    const Vocabulary *vocabulary = miner->matcher->vocabulary;
    MweWords words = mwe_sequence_words(side, sequence);
    if (words.count == 1) {
        return symbols_text(&vocabulary->spellings, words.spellings[0]);
    }
    buffer_truncate(&miner->side, 0);
    mwe_words_write(vocabulary, words, &miner->side, error);
    return arena_text(&miner->texts, buffer_text(&miner->side), error);
}

static void consider(MweMiner *miner, const MweSides *sides, MapEntry pair, MweLimits limits,
                     Error *error) {
    MweRule rule = {.sides = sides,
                    .antecedent_sequence = (Sequence)(pair.key >> 32U),
                    .consequent_sequence = (Sequence)pair.key,
                    .count = (uint32_t)pair.value,
                    .total = (uint32_t)miner->total};
    if (rule.count < limits.count) {
        return;
    }
    rule.antecedent_count = sides->antecedents->counts.items[rule.antecedent_sequence];
    rule.consequent_count = sides->consequents->counts.items[rule.consequent_sequence];
    rule.antecedent_first = (pair.value >> FIRST_COUNT_SHIFT) * 2 > rule.count;
    if (mwe_confidence(&rule) > limits.confidence && mwe_lift(&rule) > limits.lift &&
        mwe_score(&rule) > limits.score) {
        rule.antecedent = side_text(miner, sides->antecedents, rule.antecedent_sequence, error);
        rule.consequent = side_text(miner, sides->consequents, rule.consequent_sequence, error);
        VECTOR_PUSH(&miner->rules, error, rule);
    }
}

static int compare_rules(const void *first, const void *second) {
    const MweRule *a = first;
    const MweRule *b = second;
    double difference = mwe_score(b) - mwe_score(a);
    if (difference != 0) {
        return difference > 0 ? 1 : -1;
    }
    int order = a->sides == b->sides ? 0 : strcmp(a->sides->pattern.name, b->sides->pattern.name);
    order = order ? order : strcmp(a->antecedent, b->antecedent);
    return order ? order : strcmp(a->consequent, b->consequent);
}

static void index_rules(MweMiner *miner, Error *error) {
    for (size_t i = 0; i < miner->rules.count && !failed(error); i++) {
        const MweRule *rule = &miner->rules.items[i];
        uint64_t *index =
            map_put(&miner->pairs[rule->sides - miner->matcher->patterns],
                    mwe_key(rule->antecedent_sequence, rule->consequent_sequence), error);
        if (index) {
            *index = i;
        }
    }
}

MweRules mwe_miner_rules(MweMiner *miner, MweLimits limits, const Monitor *monitor, Error *error) {
    const MweMatcher *matcher = miner->matcher;
    for (size_t i = 0; i < matcher->pattern_count && monitor_continue(monitor, error); i++) {
        size_t cursor = 0;
        for (const MapEntry *pair; (pair = map_next(&miner->pairs[i], &cursor));) {
            consider(miner, &matcher->patterns[i], *pair, limits, error);
        }
        map_free(&miner->pairs[i]);
    }
    if (miner->rules.count && !failed(error)) {
        qsort(miner->rules.items, miner->rules.count, sizeof(MweRule), compare_rules);
    }
    index_rules(miner, error);
    return failed(error) ? (MweRules){0} : miner->rules;
}

void mwe_miner_attest(MweMiner *miner, const WordNumber *words, size_t count, bool *seen,
                      Error *error) {
    MweMatcher *matcher = miner->matcher;
    mwe_matcher_read(matcher, words, count, error);
    for (size_t pattern = 0; pattern < matcher->pattern_count; pattern++) {
        mwe_matcher_match(matcher, pattern, error);
        for (size_t i = 0; i < matcher->matches.count; i++) {
            const MweMatch *match = &matcher->matches.items[i];
            const uint64_t *index =
                map_find(&miner->pairs[pattern], mwe_key(match->antecedent, match->consequent));
            if (index) {
                seen[*index] = true;
            }
        }
    }
}

void mwe_miner_free(MweMiner *miner) {
    if (!miner) {
        return;
    }
    for (size_t i = 0; miner->matcher && i < miner->matcher->pattern_count; i++) {
        map_free(&miner->pairs[i]);
    }
    free(miner->pairs);
    mwe_matcher_free(miner->matcher);
    VECTOR_FREE(&miner->rules);
    arena_free(&miner->texts);
    buffer_free(&miner->side);
    free(miner);
}
