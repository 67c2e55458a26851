#include "vtab/words/mining.h"

#include <math.h>

#include "vtab/core/query.h"
#include "vtab/words/calls.h"

enum { RULES_PER_BATCH = 1024 };

typedef struct {
    MweRules rules;
    size_t next;
} RuleScan;

MwePatterns patterns_read(Call *call, const char *name) {
    MwePatterns patterns = {0};
    Query *query = sql_query(call,
                             "SELECT name, antecedent, consequent, position, lemmatize "
                             "FROM @.mwe_patterns WHERE name = coalesce(?, name) ORDER BY name",
                             VALUES(value_text(name)));
    while (query_next(query)) {
        MwePattern pattern = mwe_pattern_parse(
            query_copy(query, 0, &call->arena), query_text(query, 1), query_text(query, 2),
            query_text(query, 3), query_text(query, 4), &call->error);
        ARENA_PUSH(&call->arena, &patterns, &call->error, pattern);
    }
    return patterns;
}

MweLimits limits_read(const Options *options) {
    MweLimits paper = MWE_PAPER_LIMITS;
    return (MweLimits){.count = options_int(options, "min_count", paper.count, 0, INT32_MAX),
                       .confidence = options_real(options, "min_confidence", paper.confidence),
                       .lift = options_real(options, "min_lift", paper.lift),
                       .score = options_real(options, "min_score", paper.score)};
}

static void release_miner(void *miner) {
    mwe_miner_free(miner);
}

MweMiner *miner_open(Call *call, MwePatterns patterns, const CorpusReader *reader) {
    if (!reader) {
        return NULL;
    }
    MweMiner *miner =
        mwe_miner_new(patterns.items, patterns.count, &reader->vocabulary, &call->error);
    return call_defer(call, release_miner, miner) ? miner : NULL;
}

static bool produce_rules(Call *call, void *state) {
    RuleScan *scan = state;
    Buffer phrase = {0};
    for (size_t i = 0; i < RULES_PER_BATCH && scan->next < scan->rules.count; i++) {
        const MweRule *rule = &scan->rules.items[scan->next++];
        mwe_phrase(rule, &phrase, &call->error);
        call_row(call, VALUES(value_text(rule->sides->pattern.name), value_text(rule->antecedent),
                              value_text(rule->consequent), value_text(buffer_text(&phrase)),
                              value_int(rule->count), value_int(rule->antecedent_count),
                              value_int(rule->consequent_count), value_int(rule->total),
                              value_real(mwe_confidence(rule)), value_real(mwe_lift(rule)),
                              value_real(mwe_score(rule)), value_real(log2(mwe_lift(rule))),
                              value_real(mwe_log_likelihood(rule))));
    }
    buffer_free(&phrase);
    return scan->next < scan->rules.count;
}

/* mwe_rules([source [, options]]) → pattern, antecedent, consequent, phrase, count, … */
void run_mwe_rules(Call *call) {
    enum { SOURCE, OPTIONS, PATTERN_FILTER };
    Options options = options_read(call, OPTIONS, LIMIT_OPTIONS);
    MweLimits limits = limits_read(&options);
    MwePatterns patterns = patterns_read(call, call_text(call, PATTERN_FILTER));
    corpus_find(call, call_text(call, SOURCE));
    CorpusReader *reader = corpus_reader_open(call, call_text(call, SOURCE));
    MweMiner *miner = miner_open(call, patterns, reader);
    RuleScan *scan = arena_new(&call->arena, 1, sizeof *scan, &call->error);
    if (!miner || !scan) {
        return;
    }
    while (corpus_reader_next(reader, "mining")) {
        mwe_miner_add(miner, reader->words.items, reader->words.count, &call->error);
    }
    scan->rules = mwe_miner_rules(miner, limits, &call->monitor, &call->error);
    call_stream(call, produce_rules, scan);
}
