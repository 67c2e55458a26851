/* A rule's concordance. */
#include "base/strings.h"
#include "mwe/matcher.h"
#include "text/normalize.h"
#include "vtab/words/calls.h"
#include "vtab/words/mining.h"

typedef struct {
    uint32_t start, end;
} Match;

typedef struct {
    CorpusReader *reader;
    MweSearch search;
    MweMatcher matcher;
    VECTOR(Match) matches; /* the rule's in the block last read, in text order */
    const char *antecedent, *consequent;
    Buffer left, phrase, right;
} Concordance;

static void release_concordance(void *object) {
    Concordance *concordance = object;
    mwe_matcher_free(&concordance->matcher);
    VECTOR_FREE(&concordance->matches);
    buffer_free(&concordance->left);
    buffer_free(&concordance->phrase);
    buffer_free(&concordance->right);
}

static bool side_is(Concordance *concordance, const MweTags *side, const Symbol *key,
                    const char *wanted, Error *error) {
    buffer_truncate(&concordance->phrase, 0);
    mwe_side_write(&concordance->reader->vocabulary, side, key, &concordance->phrase, error);
    return text_equal(buffer_text(&concordance->phrase), wanted);
}

static int compare_matches(const void *first, const void *second) {
    const Match *a = first;
    const Match *b = second;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start)
                                : (a->end > b->end) - (a->end < b->end);
}

static void find_matches(Concordance *concordance, Error *error) {
    MweMatcher *matcher = &concordance->matcher;
    const CorpusReader *reader = concordance->reader;
    const MwePattern *pattern = &concordance->search.pattern;
    mwe_matcher_read(matcher, &reader->vocabulary, reader->words.items, reader->words.count, error);
    mwe_matcher_find(matcher, &concordance->search, error);
    concordance->matches.count = 0;
    for (size_t i = 0; i < matcher->count; i++) {
        const Symbol *key = matcher->records.items + i * (concordance->search.width + 1);
        if (side_is(concordance, &pattern->consequent, key + pattern->antecedent.count,
                    concordance->consequent, error) &&
            side_is(concordance, &pattern->antecedent, key, concordance->antecedent, error)) {
            VECTOR_PUSH(&concordance->matches, error,
                        (Match){matcher->starts.items[i], matcher->ends.items[i]});
        }
    }
    if (concordance->matches.count) {
        qsort(concordance->matches.items, concordance->matches.count, sizeof(Match),
              compare_matches);
    }
}

static Value text_between(const CorpusReader *reader, size_t start, size_t end, Buffer *text) {
    buffer_truncate(text, 0);
    words_write(&reader->vocabulary, reader->words.items + start, end - start, text,
                &reader->call->error);
    return value_text(buffer_text(text));
}

static void add_occurrence(Concordance *concordance, const Match *match, Place place) {
    const CorpusReader *reader = concordance->reader;
    size_t sentence_start = match->start - (size_t)(place.position - 1);
    size_t sentence_end = match->end;
    while (reader->words.items[sentence_end] >= FIRST_WORD) {
        sentence_end++;
    }
    call_row(reader->call,
             VALUES(value_text(reader->corpora.items[reader->corpus].name),
                    value_int(place.sentence), value_int(place.position),
                    text_between(reader, sentence_start, match->start, &concordance->left),
                    text_between(reader, match->start, match->end, &concordance->phrase),
                    text_between(reader, match->end, sentence_end, &concordance->right)));
}

static bool produce_occurrences(Call *call, void *state) {
    Concordance *concordance = state;
    CorpusReader *reader = concordance->reader;
    if (!corpus_reader_next(reader, "searching")) {
        return false;
    }
    find_matches(concordance, &call->error);
    Place place = reader->start;
    size_t at = 0;
    for (size_t i = 0; i < concordance->matches.count; i++) {
        const Match *match = &concordance->matches.items[i];
        for (; at < match->start; at++) {
            place_advance(&place, reader->words.items[at]);
        }
        add_occurrence(concordance, match, place);
    }
    return true;
}

/* mwe_occurrences(pattern, antecedent, consequent [, source])
 *   → source, sentence, position, left_text, phrase, right_text */
void run_mwe_occurrences(Call *call) {
    enum { PATTERN, ANTECEDENT, CONSEQUENT, SOURCE };
    Error *error = &call->error;
    MwePatterns patterns = patterns_read(call, call_text(call, PATTERN));
    if (!patterns.count) {
        error_set(error, "there is no pattern named %s; see mwe_patterns",
                  call_text(call, PATTERN));
    }
    corpus_find(call, call_text(call, SOURCE));
    CorpusReader *reader = corpus_reader_open(call, call_text(call, SOURCE));
    Concordance *concordance = arena_new(&call->arena, 1, sizeof *concordance, error);
    if (!reader || !patterns.count || !call_defer(call, release_concordance, concordance)) {
        return;
    }
    concordance->reader = reader;
    concordance->antecedent = text_normalize(&call->arena, call_text(call, ANTECEDENT), error);
    concordance->consequent = text_normalize(&call->arena, call_text(call, CONSEQUENT), error);
    concordance->search = mwe_search_new(patterns.items[0], &call->arena, error);
    call_stream(call, produce_occurrences, concordance);
}
