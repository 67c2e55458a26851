#include "vtab/words/corpus_reader.h"

#include "base/strings.h"
#include "vtab/core/store.h"

void corpus_find(Call *call, const char *name) {
    static const char PROBE[] = "SELECT 1 FROM @.word_sources WHERE kind = 'corpus' AND name = ?";
    if (name && !store_find_named(call, PROBE, name)) {
        error_set(&call->error, "there is no corpus named %s; see word_sources", name);
    }
}

int64_t corpus_block_count(Call *call, int64_t source_id) {
    return sql_int(call, "SELECT count(*) FROM @.corpus_blocks WHERE source_id = ?",
                   VALUES(value_int(source_id)), 0);
}

Query *corpus_vocabulary_parts(Call *call, int64_t source_id) {
    return sql_query(call,
                     "SELECT words FROM @.corpus_vocabularies WHERE source_id = ? ORDER BY part",
                     VALUES(value_int(source_id)));
}

static void release_reader(void *object) {
    CorpusReader *reader = object;
    for (size_t i = 0; i < reader->corpora.count; i++) {
        VECTOR_FREE(&reader->corpora.items[i].numbering);
    }
    VECTOR_FREE(&reader->corpora);
    VECTOR_FREE(&reader->words);
    vocabulary_free(&reader->vocabulary);
}

static void read_vocabulary(CorpusReader *reader, StoredCorpus *corpus) {
    Call *call = reader->call;
    for (Query *query = corpus_vocabulary_parts(call, corpus->source_id); query_next(query);) {
        size_t length = 0;
        const void *blob = query_blob(query, 0, &length);
        vocabulary_unpack(&reader->vocabulary, blob, length, &corpus->numbering, &call->error);
    }
    error_prefix(&call->error, "%s: ", corpus->name);
}

CorpusReader *corpus_reader_open(Call *call, const char *name) {
    return corpus_reader_open_several(call, (Texts){.items = &name, .count = name != NULL});
}

CorpusReader *corpus_reader_open_several(Call *call, Texts names) {
    CorpusReader *reader = arena_new(&call->arena, 1, sizeof *reader, &call->error);
    if (!call_defer(call, release_reader, reader)) {
        return NULL;
    }
    reader->call = call;
    reader->vocabulary = vocabulary_new(&call->error);
    Query *query = sql_query(call,
                             "SELECT name, source_id, items FROM @.word_sources "
                             "WHERE kind = 'corpus' ORDER BY name",
                             NO_VALUES);
    while (query_next(query)) {
        StoredCorpus corpus = {.name = query_copy(query, 0, &call->arena),
                               .source_id = query_int(query, 1),
                               .tokens = query_int(query, 2),
                               .blocks = corpus_block_count(call, query_int(query, 1))};
        if (!names.count || texts_contain(names, corpus.name)) {
            VECTOR_PUSH(&reader->corpora, &call->error, corpus);
        }
    }
    for (size_t i = 0; i < reader->corpora.count && !failed(&call->error); i++) {
        read_vocabulary(reader, &reader->corpora.items[i]);
    }
    return failed(&call->error) ? NULL : reader;
}

static bool read_block(CorpusReader *reader, const StoredCorpus *corpus) {
    Call *call = reader->call;
    Query *query = sql_query(call,
                             "SELECT first_document, first_sentence, words FROM @.corpus_blocks "
                             "WHERE source_id = ? AND block = ?",
                             VALUES(value_int(corpus->source_id), value_int(reader->next_block)));
    reader->next_block++;
    bool found = query_next(query);
    if (found) {
        size_t length = 0;
        const void *blob = query_blob(query, 2, &length);
        /* Narrowed, so that counting on from a damaged number cannot overflow. */
        reader->start = (Place){(uint32_t)query_int(query, 0), (uint32_t)query_int(query, 1), 1};
        block_unpack(blob, length, &corpus->numbering, &reader->words, &call->error);
        query_close(query);
        for (size_t i = 0; i < reader->words.count; i++) {
            reader->tokens_read += reader->words.items[i] >= FIRST_WORD;
        }
    } else if (reader->tokens_read != corpus->tokens) {
        corpus_report_damage(&call->error);
    }
    error_prefix(&call->error, "%s: ", corpus->name);
    return found;
}

void corpus_reader_skip(CorpusReader *reader) {
    reader->corpus++;
    reader->next_block = reader->tokens_read = 0;
}

bool corpus_reader_next(CorpusReader *reader, const char *stage) {
    Call *call = reader->call;
    for (; reader->corpus < reader->corpora.count && !failed(&call->error);
         corpus_reader_skip(reader)) {
        const StoredCorpus *corpus = &reader->corpora.items[reader->corpus];
        if (read_block(reader, corpus)) {
            return stage ? call_progress(call, stage, reader->tokens_read, corpus->tokens)
                         : !failed(&call->error);
        }
    }
    reader->corpus = 0;
    return false;
}
