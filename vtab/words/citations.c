#include "vtab/words/citations.h"

#include <string.h>

#include "text/packing.h"
#include "vtab/core/query.h"

void citations_read(const PairStore *store, int64_t word, int answer, Citations *citations) {
    Call *call = store->links->call;
    Pairs pairs = {0};
    Query *query = sql_query(call, "SELECT pairs, evidence FROM @.pair_rows WHERE word_id = ?",
                             VALUES(value_int(word)));
    while (query_next(query)) {
        size_t length = 0;
        const void *blob = query_blob(query, 0, &length);
        pairs_unpack(blob, length, store->format, &pairs, &call->error);
        blob = query_blob(query, 1, &length);
        Unpacker unpacker = unpacker_new(blob, length);
        for (size_t i = 0; i < pairs.count && !failed(&call->error); i++) {
            Citation citation = {pairs.items[i], unpack_number(&unpacker), word};
            if (unpacker.damaged) {
                links_report_damage(&call->error);
            } else if (citation.pair.answer == answer &&
                       store->links->origins.items[citation.pair.origin].used) {
                ARENA_PUSH(&call->arena, citations, &call->error, citation);
            }
        }
    }
    VECTOR_FREE(&pairs);
}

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

const char *citation_phrase(Citer *citer, const Citation *citation) {
    const LinkStore *links = citer->store->links;
    Call *call = links->call;
    if (citation->pair.kind != KIND_CORPUS) {
        return link_store_phrase(links, citation->evidence, &call->arena);
    }
    const char *clue = link_store_word(links, citation->clue_word, &call->arena);
    const char *answer = citer->store->list->words.items[citation->pair.answer].word;
    if (evidence_is_wording(citation->evidence)) {
        return spell_out(links, citation->evidence, clue, answer);
    }
    Quoter *quoter = quoter_for(citer, citation->pair.origin);
    const char *quote = quoter ? quoter_find(quoter, citation->evidence, clue, answer) : NULL;
    return quote ? quote : arena_format(&call->arena, &call->error, "%s … %s", clue, answer);
}
