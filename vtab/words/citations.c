#include "vtab/words/citations.h"

#include <math.h>

#include "base/strings.h"
#include "text/packing.h"
#include "vtab/core/query.h"

static const char *spell_out(const LinkStore *links, PairEvidence wording, const char *clue,
                             const char *answer) {
    Call *call = links->call;
    const char *first = wording_has_answer_first(wording) ? answer : clue;
    const char *joiner = link_store_phrase(links, wording_joiner(wording), &call->arena);
    const char *space = strrchr(joiner, ' ');
    const char *previous = first;
    Buffer text = {0};
    word_write(NULL, first, &text, &call->error);
    if (*joiner) {
        word_write(first, joiner, &text, &call->error);
        previous = space ? space + 1 : joiner;
    }
    word_write(previous, first == clue ? answer : clue, &text, &call->error);
    return buffer_finish(&text, &call->arena, &call->error);
}

/* NULL if the corpus is gone. */
static Quoter *quoter_for(Citer *citer, uint32_t origin) {
    const LinkStore *links = citer->store->links;
    Call *call = links->call;
    if (!citer->quoters) {
        citer->quoters = (Quoter **)arena_new(&call->arena, links->origins.count, sizeof(Quoter *),
                                              &call->error);
    }
    if (citer->quoters && !citer->quoters[origin]) {
        citer->quoters[origin] = quoter_open(call, links->origins.items[origin].source);
    }
    return citer->quoters ? citer->quoters[origin] : NULL;
}

static const char *phrase_of(Citer *citer, const char *clue, const Pair *pair,
                             PairEvidence evidence) {
    const LinkStore *links = citer->store->links;
    Call *call = links->call;
    if (pair->kind != KIND_CORPUS) {
        return link_store_phrase(links, evidence, &call->arena);
    }
    const char *answer = citer->store->list->words.items[pair->answer].word;
    if (evidence_is_wording(evidence)) {
        return spell_out(links, evidence, clue, answer);
    }
    Quoter *quoter = quoter_for(citer, pair->origin);
    const char *quote = quoter ? quoter_find(quoter, evidence, clue, answer) : NULL;
    return quote ? quote : arena_format(&call->arena, &call->error, "%s … %s", clue, answer);
}

typedef struct {
    int answer;
    bool with_near;
    WeighedWords words; /* of the clue */
    Texts spellings;    /* of those */
    Citations citations;
    float most_held; /* the weight of the words in any of their phrases */
} Inquest;

static bool holds_word(const char *phrase, const char *word) {
    static const char GAPS[] = " '-,.:;!?()\"";
    size_t length = strlen(word);
    for (const char *at = phrase; length && (at = strstr(at, word)); at++) {
        if ((at == phrase || strchr(GAPS, at[-1])) &&
            (strchr(GAPS, at[length]) || word[length - 1] == '\'')) {
            return true;
        }
    }
    return false;
}

/* The phrase holds the cited word in any case, if only inflected. */
static float weight_held(const Inquest *inquest, size_t cited, const char *phrase) {
    float held = 0;
    for (size_t i = 0; i < inquest->spellings.count; i++) {
        held +=
            holds_word(phrase, inquest->spellings.items[i]) ? inquest->words.items[i].weight : 0;
    }
    return fmaxf(held, inquest->words.items[cited].weight);
}

/* A common word's phrase needs another word of the clue, or enough sightings to count. Two words
 * may lead to the same phrase, which is kept for the pair that was more often adjacent. */
static void consider(Inquest *inquest, size_t cited, Citation citation, Call *call) {
    float held = weight_held(inquest, cited, citation.phrase);
    float weight = inquest->words.items[cited].weight;
    if (held < inquest->most_held || (held == weight && !pair_counts_at(&citation.pair, weight))) {
        return;
    }
    Citations *citations = &inquest->citations;
    citations->count = held > inquest->most_held ? 0 : citations->count;
    inquest->most_held = held;
    for (size_t i = 0; i < citations->count; i++) {
        Citation *known = &citations->items[i];
        if (known->pair.origin == citation.pair.origin &&
            text_equal(known->phrase, citation.phrase)) {
            *known =
                citation.pair.counts[ADJACENT] > known->pair.counts[ADJACENT] ? citation : *known;
            return;
        }
    }
    ARENA_PUSH(&call->arena, citations, &call->error, citation);
}

static void cite_word(Citer *citer, size_t cited, Inquest *inquest) {
    const ClueWord *word = &inquest->words.items[cited];
    const PairStore *store = citer->store;
    Call *call = store->links->call;
    Pairs pairs = {0};
    Query *query = sql_query(call, "SELECT pairs, evidence FROM @.pair_rows WHERE word_id = ?",
                             VALUES(value_int(word->id)));
    while (query_next(query)) {
        size_t length = 0;
        const void *blob = query_blob(query, 0, &length);
        pairs_unpack(blob, length, store->format, &pairs, &call->error);
        blob = query_blob(query, 1, &length);
        Unpacker unpacker = unpacker_new(blob, length);
        for (size_t i = 0; i < pairs.count && !failed(&call->error); i++) {
            const Pair *pair = &pairs.items[i];
            PairEvidence evidence = unpack_number(&unpacker);
            if (unpacker.damaged) {
                links_report_damage(&call->error);
            } else if (pair->answer == inquest->answer &&
                       (inquest->with_near || pair->counts[ADJACENT]) &&
                       store->links->origins.items[pair->origin].used) {
                const char *phrase =
                    phrase_of(citer, inquest->spellings.items[cited], pair, evidence);
                consider(inquest, cited, (Citation){*pair, phrase}, call);
            }
        }
    }
    VECTOR_FREE(&pairs);
}

Citations citations_find(Citer *citer, Senses clue, int answer, bool with_near) {
    const LinkStore *links = citer->store->links;
    Call *call = links->call;
    Inquest inquest = {
        .answer = answer, .with_near = with_near, .words = pair_store_weigh(citer->store, clue)};
    for (size_t i = 0; i < inquest.words.count; i++) {
        ARENA_PUSH(&call->arena, &inquest.spellings, &call->error,
                   link_store_word(links, inquest.words.items[i].id, &call->arena));
    }
    for (size_t i = 0; i < inquest.spellings.count; i++) {
        cite_word(citer, i, &inquest);
    }
    return inquest.citations;
}
