/* Builds the links from every source. */
#include <math.h>

#include "base/strings.h"
#include "ghigliottina/resources.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/words/calls.h"
#include "vtab/words/mining.h"
#include "vtab/words/pair_build.h"
#include "vtab/words/tagging.h"

enum { ENTRIES_PER_REPORT = 256 };

typedef struct {
    Call *call;
    LinkBuilder links;
    PairBuild pairs;
    Texts resources; /* by origin; the origins of one resource are neighbours */
    int64_t visible_links;
    Arena scratch;
} Build;

static uint32_t add_origin(Build *build, const char *source, const char *kind,
                           const char *resource) {
    Call *call = build->call;
    uint32_t origin = (uint32_t)build->resources.count;
    sql_run(call, "INSERT INTO @.link_origins VALUES (?, ?, ?, ?)",
            VALUES(value_int(origin), value_text(source), value_text(kind), value_text(resource)));
    ARENA_PUSH(&call->arena, &build->resources, &call->error, resource);
    if (source_kind_named(kind) == KIND_COUNT) {
        error_set(&call->error, "source %s is of the unknown kind %s", source, kind);
    }
    VECTOR_PUSH(&build->pairs.kinds, &call->error, (uint8_t)source_kind_named(kind));
    return origin;
}

static size_t largest_corpus(const CorpusReader *reader) {
    size_t largest = 0;
    for (size_t i = 1; i < reader->corpora.count; i++) {
        largest =
            reader->corpora.items[i].tokens > reader->corpora.items[largest].tokens ? i : largest;
    }
    return largest;
}

/* For each corpus in turn, each rule's count there. The largest is not read again, since it has
 * what the others leave. The caller frees them. */
static uint32_t *count_rules_by_corpus(CorpusReader *reader, MweMiner *miner) {
    Error *error = &reader->call->error;
    MweRules rules = mwe_miner_rules(miner);
    size_t largest = largest_corpus(reader);
    uint32_t *counts = memory_new(reader->corpora.count * rules.count, sizeof *counts, error);
    while (counts && corpus_reader_next(reader, "finding each rule's sources")) {
        if (reader->corpus == largest) {
            corpus_reader_skip(reader);
        } else {
            mwe_miner_recount(miner, reader->words.items, reader->words.count,
                              counts + reader->corpus * rules.count, error);
        }
    }
    for (size_t i = 0; counts && i < rules.count; i++) {
        uint32_t rest = rules.items[i]->count;
        for (size_t corpus = 0; corpus < reader->corpora.count; corpus++) {
            rest -= counts[corpus * rules.count + i];
        }
        counts[largest * rules.count + i] = rest;
    }
    return counts;
}

/* The corpora are mined together, so that small ones add up to rules that none has alone. */
static void link_corpora(Build *build, MiningOptions options, uint32_t least_occurrences) {
    Call *call = build->call;
    MwePatterns patterns = patterns_read(call, NULL);
    CorpusReader *reader = build->pairs.corpora;
    MweMiner *miner = corpora_mine(reader, patterns, options);
    if (!miner) {
        return;
    }
    CommonWords common = common_words_new(&reader->vocabulary, mwe_miner_word_counts(miner),
                                          least_occurrences, &call->error);
    MweRules rules = mwe_miner_rules(miner);
    uint32_t *counts = count_rules_by_corpus(reader, miner);
    for (size_t corpus = 0; counts && corpus < reader->corpora.count; corpus++) {
        uint32_t origin = add_origin(build, reader->corpora.items[corpus].name, "corpus", "matrix");
        for (size_t i = 0; i < rules.count && !failed(&call->error); i++) {
            if (counts[corpus * rules.count + i]) {
                link_rule(&build->links, rules.items[i], &common, origin, &call->error);
            }
        }
    }
    free(counts);
    free(common.occurrences);
}

/* Only the order of a list's weights matters, so that they can be on any scale. */
static uint8_t fame_of(double as_well_known, double entries) {
    return (uint8_t)log2(fmax(1, entries / as_well_known));
}

/* The best-known and shortest entries come first, and so are the ones kept as evidence. */
static void link_list(Build *build, Tagging *tagging, const Query *source) {
    Call *call = build->call;
    uint32_t origin = add_origin(build, query_text(source, 0), query_text(source, 1), "list");
    const char *stage =
        arena_format(&call->arena, &call->error, "linking %s", query_text(source, 0));
    Query *entries = sql_query(call,
                               "SELECT text, count(*) OVER (ORDER BY weight DESC) "
                               "FROM @.list_texts WHERE source_id = ? "
                               "ORDER BY weight DESC, length(text), text",
                               VALUES(value_int(query_int(source, 2))));
    WordNumbers words = {0};
    for (int64_t done = 0; query_next(entries); done++) {
        const char *text = query_text(entries, 0);
        words.count = 0;
        link_entry(&build->links, text, tagging->tagger, &tagging->vocabulary, origin, &words,
                   &call->error);
        Passage entry = {.words = words.items,
                         .count = words.count,
                         .origin = origin,
                         .evidence = link_builder_keep_phrase(&build->links, text, &call->error),
                         .fame = fame_of(query_real(entries, 1), query_real(source, 3))};
        pair_build_add_entry(&build->pairs, entry, &tagging->vocabulary);
        if (done % ENTRIES_PER_REPORT == 0) {
            call_progress(call, stage, done, query_int(source, 3));
        }
    }
    VECTOR_FREE(&words);
}

static void link_lists(Build *build) {
    Tagging *tagging = tagging_open(build->call, "it");
    Query *sources = sql_query(build->call,
                               "SELECT name, kind, source_id, items FROM @.word_sources "
                               "WHERE kind <> 'corpus' ORDER BY name",
                               NO_VALUES);
    while (tagging && query_next(sources)) {
        link_list(build, tagging, sources);
    }
}

static void link_lexicon(Build *build) {
    Call *call = build->call;
    Compounds compounds = {0};
    Query *query = sql_query(call,
                             "SELECT form, lemma, tag, class = 'NAME' FROM @.word_lexicon "
                             "ORDER BY form, tag, lemma",
                             NO_VALUES);
    while (query_next(query)) {
        compounds_add(&compounds, query_text(query, 0), query_text(query, 1),
                      tag_named(query_text(query, 2)), query_int(query, 3), &call->error);
    }
    uint32_t origin = add_origin(build, "lexicon", "lexicon", "compound");
    link_compounds(&build->links, &compounds, origin, &call->error);
    compounds_free(&compounds);
}

/* word_links shows one row for all the sources of a resource. */
static void count_visible_links(Build *build, const Buffer *blob) {
    Links links = {0};
    links_unpack(blob->items, blob->count, build->resources.count, &links, &build->call->error);
    const char **resources = build->resources.items;
    for (size_t i = 0; i < links.count; i++) {
        const Link *link = &links.items[i];
        build->visible_links += i == 0 || link->word != link[-1].word ||
                                !text_equal(resources[link->origin], resources[link[-1].origin]);
    }
    VECTOR_FREE(&links);
}

static void store_word(void *context, uint32_t number, const char *word, const Buffer *links) {
    Build *build = context;
    Call *call = build->call;
    arena_reset(&build->scratch);
    sql_run(call, "INSERT INTO @.link_words VALUES (?, ?, ?)",
            VALUES(value_int(number), value_text(word),
                   value_text(text_without_accents(&build->scratch, word, &call->error))));
    if (links->count) {
        count_visible_links(build, links);
        sql_run(call, "INSERT INTO @.link_rows VALUES (?, ?)",
                VALUES(value_int(number), value_blob(links->items, links->count)));
    }
}

static void store_phrase(void *context, uint32_t number, const char *phrase) {
    sql_run(((Build *)context)->call, "INSERT INTO @.link_phrases VALUES (?, ?)",
            VALUES(value_int(number), value_text(phrase)));
}

static void clear_tables(Call *call) {
    static const char *const TABLES[] = {"link_origins", "link_words", "link_rows",
                                         "link_phrases", "pair_rows",  "pair_clues",
                                         "pair_answers"};
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        sql_run(call, arena_format(&call->arena, &call->error, "DELETE FROM @.%s", TABLES[i]),
                NO_VALUES);
    }
}

/* ghigliottina_build([options]) = the rows of word_links */
void run_ghigliottina_build(Call *call) {
    Options options = options_read(call, 0, MINING_OPTIONS ", min_occurrences");
    MiningOptions mining = mining_options_read(&options);
    uint32_t least = (uint32_t)options_int(&options, "min_occurrences", 1, 0, INT32_MAX);
    clear_tables(call);
    Build build = {.call = call,
                   .pairs = {.call = call, .corpora = corpus_reader_open(call, NULL)}};
    if (!build.pairs.corpora) {
        return;
    }
    link_corpora(&build, mining, least);
    link_lists(&build);
    link_lexicon(&build);
    pair_build_name_terms(&build.pairs, &build.links);
    LinkSink sink = {store_word, store_phrase, &build};
    link_builder_finish(&build.links, &sink, &call->monitor, &call->error);
    pair_build_store(&build.pairs, &build.links, &sink);
    pair_build_free(&build.pairs);
    link_builder_free(&build.links);
    arena_free(&build.scratch);
    sql_run(call, "UPDATE @.word_sources SET built = 1", NO_VALUES);
    call_result(call, value_int(build.visible_links));
}
