#include "vtab/words/mining.h"

#include <math.h>

#include "base/parallel.h"
#include "text/corpus_blobs.h"
#include "vtab/core/query.h"
#include "vtab/words/calls.h"

enum { RULES_PER_BATCH = 128, PREFETCH_DISTANCE = 8 };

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

MiningOptions mining_options_read(const Options *options) {
    MweLimits paper = MWE_PAPER_LIMITS;
    MweLimits limits = {.count = options_int(options, "min_count", paper.count, 0, INT32_MAX),
                        .confidence = options_real(options, "min_confidence", paper.confidence),
                        .lift = options_real(options, "min_lift", paper.lift),
                        .score = options_real(options, "min_score", paper.score)};
    int64_t processors = (int64_t)parallel_processors(MWE_MOST_THREADS);
    return (MiningOptions){
        limits, (size_t)options_int(options, "threads", processors, 1, MWE_MOST_THREADS)};
}

static void release_census(void *census) {
    mwe_census_free(census);
}

static void release_miner(void *miner) {
    mwe_miner_free(miner);
}

static void count_corpus(Call *call, const StoredCorpus *corpus, MweCensus *census) {
    int64_t before = census->tokens;
    Query *query = sql_query(call, "SELECT words FROM @.corpus_blocks WHERE source_id = ?",
                             VALUES(value_int(corpus->source_id)));
    while (query_next(query)) {
        size_t length = 0;
        const void *block = query_blob(query, 0, &length);
        mwe_census_add(census, block, length, &corpus->numbering, &call->error);
        call_progress(call, "mining", census->tokens - before, corpus->tokens);
    }
    mwe_census_flush(census, &call->error);
    if (census->tokens - before != corpus->tokens) {
        corpus_report_damage(&call->error);
    }
    error_prefix(&call->error, "%s: ", corpus->name);
}

MweMiner *corpora_mine(CorpusReader *reader, MwePatterns patterns, MiningOptions options) {
    if (!reader) {
        return NULL;
    }
    Call *call = reader->call;
    MweCensus *census = mwe_census_new(patterns.items, patterns.count, &reader->vocabulary,
                                       options.threads, &call->monitor, &call->error);
    if (!call_defer(call, release_census, census)) {
        return NULL;
    }
    for (size_t i = 0; i < reader->corpora.count && !failed(&call->error); i++) {
        count_corpus(call, &reader->corpora.items[i], census);
    }
    mwe_census_close(census, &call->error);
    MweMiner *miner = mwe_miner_new(census, options.limits, &call->error);
    return call_defer(call, release_miner, miner) ? miner : NULL;
}

static bool produce_rules(Call *call, void *state) {
    RuleScan *scan = state;
    Buffer phrase = {0};
    for (size_t i = 0; i < RULES_PER_BATCH && scan->next < scan->rules.count; i++) {
        const MweRule *rule = scan->rules.items[scan->next++];
        if (scan->next + PREFETCH_DISTANCE < scan->rules.count) {
            const MweRule *later = scan->rules.items[scan->next + PREFETCH_DISTANCE];
            __builtin_prefetch(later);
            __builtin_prefetch(later + 1);
        }
        mwe_phrase(rule, &phrase, &call->error);
        call_row(call, VALUES(value_text(rule->pattern->name), value_text(rule->antecedent),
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
    Options options = options_read(call, OPTIONS, MINING_OPTIONS);
    MiningOptions mining = mining_options_read(&options);
    MwePatterns patterns = patterns_read(call, call_text(call, PATTERN_FILTER));
    corpus_find(call, call_text(call, SOURCE));
    CorpusReader *reader = corpus_reader_open(call, call_text(call, SOURCE));
    MweMiner *miner = corpora_mine(reader, patterns, mining);
    RuleScan *scan = arena_new(&call->arena, 1, sizeof *scan, &call->error);
    if (!miner || !scan) {
        return;
    }
    scan->rules = mwe_miner_rules(miner);
    call_stream(call, produce_rules, scan);
}
