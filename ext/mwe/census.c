/* Blocks are counted in batches. The threads first share a batch's blocks and note their matches,
 * then share the shards and settle them; the caller meanwhile fetches the next batch. */
#include "mwe/census.h"

#include <string.h>

#include "base/parallel.h"
#include "mwe/matcher.h"

enum { BATCH_BYTES = 2 << 20, CACHE_LINE_BYTES = 64 };

typedef struct {
    WordNumbers words;
    MweMatcher matcher;
    uint32_t *word_counts;
    int64_t tokens, content; /* in this batch, with punctuation and without */
    char apart[CACHE_LINE_BYTES];
} Scanner;

typedef struct MweBatch {
    Buffer blocks;
    VECTOR(size_t) ends;
    const Numbering *numbering;
    Parallel *settling;
    Scanner scanners[]; /* by worker */
} MweBatch;

static const MweSide *side_for(MweCensus *census, MweTags tags, bool lemmatize, Error *error) {
    for (size_t i = 0; i < census->side_count; i++) {
        const MwePattern *known = &census->sides[i].search.pattern;
        if (known->lemmatize == lemmatize && known->consequent.count == tags.count &&
            memcmp(known->consequent.tags, tags.tags, tags.count * sizeof *tags.tags) == 0) {
            return &census->sides[i];
        }
    }
    MweSide *side = &census->sides[census->side_count++];
    MwePattern alone = {.consequent = tags, .position = MWE_BACKWARD, .lemmatize = lemmatize};
    side->search = mwe_search_new(alone, &census->arena, error);
    if (tags.count > 1) {
        side->counter = mwe_counter_new(&side->search, census->threads, error);
    }
    return side;
}

MweCensus *mwe_census_new(const MwePattern *patterns, size_t count, const Vocabulary *vocabulary,
                          size_t threads, const Monitor *monitor, Error *error) {
    MweCensus *census = memory_new(1, sizeof *census, error);
    if (!census) {
        return NULL;
    }
    *census = (MweCensus){.vocabulary = vocabulary, .monitor = monitor, .threads = threads};
    census->pairs = arena_new(&census->arena, count, sizeof *census->pairs, error);
    census->sides = arena_new(&census->arena, count, 2 * sizeof *census->sides, error);
    census->batch = memory_new(1, sizeof(MweBatch) + threads * sizeof(Scanner), error);
    census->word_counts = memory_new(vocabulary->words.count, sizeof(uint32_t), error);
    for (size_t i = 0; i < count && !failed(error); i++) {
        MwePairs *pairs = &census->pairs[census->pattern_count++];
        pairs->search = mwe_search_new(patterns[i], &census->arena, error);
        pairs->counter = mwe_counter_new(&pairs->search, threads, error);
        pairs->antecedent = side_for(census, patterns[i].antecedent, false, error);
        pairs->consequent = side_for(census, patterns[i].consequent, patterns[i].lemmatize, error);
    }
    for (size_t i = 0; i < threads && !failed(error); i++) {
        census->batch->scanners[i].word_counts =
            memory_new(vocabulary->words.count, sizeof(uint32_t), error);
    }
    if (failed(error)) {
        mwe_census_free(census);
        return NULL;
    }
    return census;
}

/* It also fetches the words for the matcher: so short a loop has many misses under way at once. */
static void count_words(Scanner *scanner, const Vocabulary *vocabulary) {
    const Word *entries = vocabulary->words.items;
    uint32_t *counts = scanner->word_counts;
    WordNumbers words = scanner->words;
    counts[SENTENCE_END] = counts[DOCUMENT_END] = 0;
    for (size_t i = 0; i < words.count; i++) {
        __builtin_prefetch(&entries[words.items[i]]);
        counts[words.items[i]]++;
    }
    scanner->tokens += (int64_t)words.count - counts[SENTENCE_END] - counts[DOCUMENT_END];
}

static void note_matches(MweMatcher *matcher, const MweSearch *search, MweCounter *counter,
                         size_t worker, Error *error) {
    if (counter) {
        mwe_matcher_find(matcher, search, error);
        mwe_counter_note(counter, worker, matcher->records.items, matcher->count, error);
    }
}

static void scan_block(void *context, size_t block, size_t worker, Error *error) {
    const MweCensus *census = context;
    MweBatch *batch = census->batch;
    Scanner *scanner = &batch->scanners[worker];
    MweMatcher *matcher = &scanner->matcher;
    size_t start = block ? batch->ends.items[block - 1] : 0;
    block_unpack(buffer_text(&batch->blocks) + start, batch->ends.items[block] - start,
                 batch->numbering, &scanner->words, error);
    count_words(scanner, census->vocabulary);
    mwe_matcher_read(matcher, census->vocabulary, scanner->words.items, scanner->words.count,
                     error);
    scanner->content += (int64_t)(scanner->words.count - mwe_matcher_count_tag(matcher, TAG_PUNCT));
    for (size_t i = 0; i < census->side_count; i++) {
        note_matches(matcher, &census->sides[i].search, census->sides[i].counter, worker, error);
    }
    for (size_t i = 0; i < census->pattern_count; i++) {
        note_matches(matcher, &census->pairs[i].search, census->pairs[i].counter, worker, error);
    }
}

static void settle_shard(void *context, size_t shard, size_t worker, Error *error) {
    (void)worker;
    const MweCensus *census = context;
    for (size_t i = 0; i < census->side_count; i++) {
        if (census->sides[i].counter) {
            mwe_counter_settle(census->sides[i].counter, shard, error);
        }
    }
    for (size_t i = 0; i < census->pattern_count; i++) {
        mwe_counter_settle(census->pairs[i].counter, shard, error);
    }
}

static void finish_settling(MweCensus *census, Error *error) {
    parallel_finish(census->batch->settling, census->monitor, error);
    census->batch->settling = NULL;
}

void mwe_census_flush(MweCensus *census, Error *error) {
    MweBatch *batch = census->batch;
    if (!batch->ends.count) {
        return;
    }
    size_t threads = batch->ends.count < census->threads ? batch->ends.count : census->threads;
    finish_settling(census, error);
    parallel_run((ParallelJob){scan_block, census, batch->ends.count, threads}, census->monitor,
                 error);
    buffer_truncate(&batch->blocks, 0);
    batch->ends.count = 0;
    for (Scanner *scanner = batch->scanners; scanner < batch->scanners + threads; scanner++) {
        census->tokens += scanner->tokens;
        census->words += scanner->content;
        scanner->tokens = scanner->content = 0;
    }
    if (census->words > INT32_MAX) {
        error_set(error, "at most %d words can be mined together", INT32_MAX);
    }
    batch->settling =
        parallel_start((ParallelJob){settle_shard, census, MWE_SHARDS, threads}, error);
}

void mwe_census_add(MweCensus *census, const void *block, size_t length, const Numbering *numbering,
                    Error *error) {
    MweBatch *batch = census->batch;
    batch->numbering = numbering;
    buffer_add(&batch->blocks, block, length, error);
    VECTOR_PUSH(&batch->ends, error, batch->blocks.count);
    if (batch->blocks.count >= BATCH_BYTES) {
        mwe_census_flush(census, error);
    }
}

static void count_single_words(const MweCensus *census, MweSide *side, Error *error) {
    const Vocabulary *vocabulary = census->vocabulary;
    const MwePattern *pattern = &side->search.pattern;
    side->by_spelling = memory_new(symbols_count(&vocabulary->spellings), sizeof(uint32_t), error);
    for (size_t i = FIRST_WORD; side->by_spelling && i < vocabulary->words.count; i++) {
        const Word *word = &vocabulary->words.items[i];
        if (word->tag == pattern->consequent.tags[0]) {
            side->by_spelling[pattern->lemmatize ? word->lemma : word->form] +=
                census->word_counts[i];
        }
    }
}

void mwe_census_close(MweCensus *census, Error *error) {
    mwe_census_flush(census, error);
    for (size_t worker = 0; worker < census->threads; worker++) {
        const uint32_t *counts = census->batch->scanners[worker].word_counts;
        for (size_t i = FIRST_WORD; i < census->vocabulary->words.count; i++) {
            census->word_counts[i] += counts[i];
        }
    }
    for (size_t i = 0; i < census->side_count; i++) {
        if (!census->sides[i].counter) {
            count_single_words(census, &census->sides[i], error);
        }
    }
    finish_settling(census, error);
}

static void free_batch(MweCensus *census) {
    MweBatch *batch = census->batch;
    Error abandoned = {.code = ERROR_INTERRUPTED};
    finish_settling(census, &abandoned);
    for (size_t i = 0; i < census->threads; i++) {
        VECTOR_FREE(&batch->scanners[i].words);
        mwe_matcher_free(&batch->scanners[i].matcher);
        free(batch->scanners[i].word_counts);
    }
    buffer_free(&batch->blocks);
    VECTOR_FREE(&batch->ends);
    free(batch);
}

void mwe_census_free(MweCensus *census) {
    if (!census) {
        return;
    }
    if (census->batch) {
        free_batch(census);
    }
    for (size_t i = 0; i < census->pattern_count; i++) {
        mwe_counter_free(census->pairs[i].counter);
    }
    for (size_t i = 0; i < census->side_count; i++) {
        mwe_counter_free(census->sides[i].counter);
        free(census->sides[i].by_spelling);
    }
    free(census->word_counts);
    arena_free(&census->arena);
    free(census);
}
