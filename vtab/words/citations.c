#include "vtab/words/citations.h"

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
    Texts words; /* of the clue */
    Citations citations;
    size_t most_words; /* in any of their phrases */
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

/* The phrase holds one word in any case, if only inflected. Two words of a clue may lead to the
 * same phrase, which is kept for the pair that was more often adjacent. */
static void consider(Inquest *inquest, Citation citation, Call *call) {
    size_t held = 0;
    for (size_t i = 0; i < inquest->words.count; i++) {
        held += holds_word(citation.phrase, inquest->words.items[i]);
    }
    held = held ? held : 1;
    if (held < inquest->most_words) {
        return;
    }
    Citations *citations = &inquest->citations;
    citations->count = held > inquest->most_words ? 0 : citations->count;
    inquest->most_words = held;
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

static void cite_word(Citer *citer, int64_t word_id, const char *word, Inquest *inquest) {
    const PairStore *store = citer->store;
    Call *call = store->links->call;
    Pairs pairs = {0};
    Query *query = sql_query(call, "SELECT pairs, evidence FROM @.pair_rows WHERE word_id = ?",
                             VALUES(value_int(word_id)));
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
                consider(inquest, (Citation){*pair, phrase_of(citer, word, pair, evidence)}, call);
            }
        }
    }
    VECTOR_FREE(&pairs);
}

Citations citations_find(Citer *citer, WordIds clue, int answer, bool with_near) {
    const LinkStore *links = citer->store->links;
    Call *call = links->call;
    Inquest inquest = {.answer = answer, .with_near = with_near};
    for (size_t i = 0; i < clue.count; i++) {
        ARENA_PUSH(&call->arena, &inquest.words, &call->error,
                   link_store_word(links, clue.items[i], &call->arena));
    }
    for (size_t i = 0; i < inquest.words.count; i++) {
        cite_word(citer, clue.items[i], inquest.words.items[i], &inquest);
    }
    return inquest.citations;
}
