/* A slice is far smaller than the vocabulary, so this lists the words but builds no index. */
#include "vtab/words/quotes.h"

#include "base/strings.h"
#include "ghigliottina/pairs.h"
#include "vtab/core/query.h"
#include "vtab/words/corpus_reader.h"

struct Quoter {
    Call *call;
    const char *corpus;
    int64_t source_id, blocks;
    VECTOR(StoredWord) words; /* by stored number; they point into the call's arena */
    WordNumbers block;
};

typedef enum { UNSEEN, NEITHER, ONE, OTHER } Match;

typedef struct {
    const char *one, *other;
    uint8_t *matches; /* by stored number */
    size_t shortest;  /* in words */
    Buffer text;
} Search;

static void release_quoter(void *object) {
    Quoter *quoter = object;
    VECTOR_FREE(&quoter->words);
    VECTOR_FREE(&quoter->block);
}

static void list_words(Quoter *quoter) {
    Call *call = quoter->call;
    for (WordNumber mark = 0; mark < FIRST_WORD; mark++) {
        VECTOR_PUSH(&quoter->words, &call->error, (StoredWord){"", "", TAG_PUNCT});
    }
    for (Query *parts = corpus_vocabulary_parts(call, quoter->source_id); query_next(parts);) {
        size_t length = 0;
        const void *blob = query_blob(parts, 0, &length);
        const void *copy = arena_copy(&call->arena, blob, length, 1, &call->error);
        Unpacker unpacker = unpacker_new(copy ? copy : "", copy ? length : 0);
        for (StoredWord word; stored_word_next(&unpacker, &word, &call->error);) {
            VECTOR_PUSH(&quoter->words, &call->error, word);
        }
    }
    error_prefix(&call->error, "%s: ", quoter->corpus);
}

Quoter *quoter_open(Call *call, const char *corpus) {
    int64_t source_id =
        sql_int(call, "SELECT source_id FROM @.word_sources WHERE kind = 'corpus' AND name = ?",
                VALUES(value_text(corpus)), 0);
    Quoter *quoter = source_id ? arena_new(&call->arena, 1, sizeof *quoter, &call->error) : NULL;
    if (!quoter || !call_defer(call, release_quoter, quoter)) {
        return NULL;
    }
    *quoter = (Quoter){.call = call,
                       .corpus = corpus,
                       .source_id = source_id,
                       .blocks = corpus_block_count(call, source_id)};
    list_words(quoter);
    return failed(&call->error) ? NULL : quoter;
}

static Match match_of(const StoredWord *word, const Search *search) {
    const char *term = tag_is_verb(word->tag) ? word->lemma : word->form;
    if (text_equal(word->form, search->one)) {
        return ONE;
    }
    if (text_equal(word->form, search->other) || text_equal(term, search->other)) {
        return OTHER;
    }
    return text_equal(term, search->one) ? ONE : NEITHER;
}

static void keep_stretch(const Quoter *quoter, size_t first, size_t count, Search *search) {
    search->shortest = count;
    buffer_truncate(&search->text, 0);
    const char *previous = NULL;
    for (size_t i = first; i < first + count; i++) {
        const char *form = quoter->words.items[quoter->block.items[i]].form;
        word_write(previous, form, &search->text, &quoter->call->error);
        previous = form;
    }
}

static void search_block(const Quoter *quoter, Search *search) {
    Match last = NEITHER;
    size_t last_at = 0;
    for (size_t at = 0; at < quoter->block.count; at++) {
        WordNumber word = quoter->block.items[at];
        if (search->matches[word] == UNSEEN) {
            search->matches[word] = (uint8_t)match_of(&quoter->words.items[word], search);
        }
        Match match = search->matches[word];
        if (word < FIRST_WORD) {
            last = NEITHER;
        } else if (match != NEITHER) {
            if (last != NEITHER && last != match && at - last_at + 1 < search->shortest) {
                keep_stretch(quoter, last_at, at - last_at + 1, search);
            }
            last = match;
            last_at = at;
        }
    }
}

const char *quoter_find(Quoter *quoter, uint32_t slice, const char *one, const char *other) {
    Call *call = quoter->call;
    Search search = {one, other, memory_new(quoter->words.count, 1, &call->error), SIZE_MAX, {0}};
    int64_t size = slice_blocks(quoter->blocks);
    Query *query = sql_query(
        call, "SELECT words FROM @.corpus_blocks WHERE source_id = ? AND block BETWEEN ? AND ?",
        VALUES(value_int(quoter->source_id), value_int(slice * size),
               value_int(slice * size + size - 1)));
    while (search.matches && query_next(query)) {
        size_t length = 0;
        const void *blob = query_blob(query, 0, &length);
        block_unpack(blob, length, &(Numbering){.count = quoter->words.count}, &quoter->block,
                     &call->error);
        search_block(quoter, &search);
    }
    error_prefix(&call->error, "%s: ", quoter->corpus);
    free(search.matches);
    return search.text.items ? buffer_finish(&search.text, &call->arena, &call->error) : NULL;
}
