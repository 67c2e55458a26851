#include "vtab/words/corpus_writer.h"

#include "text/corpus_blobs.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/words/tag_map.h"
#include "vtab/words/tagging.h"

/* A block is the miner's unit of work, and at this size stays in the processor's cache. */
enum { BLOCK_WORDS = 8192, VOCABULARY_PART_WORDS = 16384 };

struct CorpusWriter {
    Call *call;
    int64_t source_id;
    Tagging *tagging;
    TagMap *tags;
    WordNumbers block;
    int64_t blocks, documents, sentences, tokens; /* so far */
    int64_t first_document, first_sentence;       /* of the block */
    bool document_is_new;
    Buffer blob, form, lemma, part;
};

static void release_writer(void *object) {
    CorpusWriter *writer = object;
    VECTOR_FREE(&writer->block);
    buffer_free(&writer->blob);
    buffer_free(&writer->form);
    buffer_free(&writer->lemma);
    buffer_free(&writer->part);
}

CorpusWriter *corpus_writer_open(Call *call, int64_t source_id, const char *language,
                                 const Options *options) {
    CorpusWriter *writer = arena_new(&call->arena, 1, sizeof *writer, &call->error);
    if (!call_defer(call, release_writer, writer)) {
        return NULL;
    }
    *writer = (CorpusWriter){.call = call, .source_id = source_id, .document_is_new = true};
    writer->tags = tag_map_open(call, options);
    writer->tagging = tagging_open(call, language);
    return writer->tagging ? writer : NULL;
}

static Value blob_of(const CorpusWriter *writer) {
    return value_blob(writer->blob.items, writer->blob.count);
}

static void store_block(CorpusWriter *writer) {
    Call *call = writer->call;
    buffer_truncate(&writer->blob, 0);
    block_pack(writer->block.items, writer->block.count, &writer->blob, &call->error);
    sql_run(call, "INSERT INTO @.corpus_blocks VALUES (?, ?, ?, ?, ?)",
            VALUES(value_int(writer->source_id), value_int(writer->blocks),
                   value_int(writer->first_document), value_int(writer->first_sentence),
                   blob_of(writer)));
    writer->blocks++;
    writer->block.count = 0;
}

/* A full block waits until now, when we know whether its last sentence ended a document. */
static void begin_sentence(CorpusWriter *writer) {
    if (writer->document_is_new && writer->block.count) {
        writer->block.items[writer->block.count - 1] = DOCUMENT_END;
    }
    writer->documents += writer->document_is_new;
    writer->document_is_new = false;
    writer->sentences++;
    if (writer->block.count >= BLOCK_WORDS) {
        store_block(writer);
    }
    if (writer->block.count == 0) {
        writer->first_document = writer->documents;
        writer->first_sentence = writer->sentences;
    }
}

static void add_word(CorpusWriter *writer, WordNumber word, Error *error) {
    VECTOR_PUSH(&writer->block, error, word);
    writer->tokens += word >= FIRST_WORD;
}

static void take_document(void *context, const char *name, Error *error) {
    (void)name, (void)error;
    ((CorpusWriter *)context)->document_is_new = true;
}

static void take_prose(void *context, const char *text, size_t length, Error *error) {
    CorpusWriter *writer = context;
    if (!tagging_knows_words(writer->tagging)) {
        error_set(error, "raw text in language %s cannot be tagged; load a tagged corpus",
                  writer->tagging->language_code);
    }
    tagger_start(writer->tagging->tagger, text, length);
    for (TaggedSentence sentence; tagger_next(writer->tagging->tagger, &sentence, error);) {
        begin_sentence(writer);
        for (size_t i = 0; i < sentence.count; i++) {
            add_word(writer, sentence.words[i], error);
        }
        add_word(writer, SENTENCE_END, error);
    }
}

static Tag tag_of_part(CorpusWriter *writer, const WordPart *part) {
    return tag_map_find(writer->tags, part->tag, part->coarse_tag).tag;
}

/* A word of several parts is a contraction, or a verb or pronoun with its clitics. */
static Tag tag_of_word(CorpusWriter *writer, const CorpusWord *word) {
    Tag first = tag_of_part(writer, &word->parts[0]);
    if (word->part_count == 1 || first == TAG_V || first == TAG_AUX || first == TAG_PRON) {
        return first;
    }
    bool contraction = word->part_count == 2 && first == TAG_PREP &&
                       tag_of_part(writer, &word->parts[1]) == TAG_DET;
    return contraction ? TAG_PREP_DET : TAG_X;
}

static void add_tagged_word(CorpusWriter *writer, const CorpusWord *word, Error *error) {
    text_normalize_into(&writer->form, word->form, strlen(word->form), error);
    if (!writer->form.count) {
        return;
    }
    Tag tag = tag_of_word(writer, word);
    buffer_truncate(&writer->part, 0);
    for (size_t i = 0; i < (tag == TAG_PREP_DET ? word->part_count : 1); i++) {
        buffer_add_text(&writer->part, i ? " " : "", error);
        buffer_add_text(&writer->part, word->parts[i].lemma, error);
    }
    text_normalize_into(&writer->lemma, buffer_text(&writer->part), writer->part.count, error);
    const char *form = buffer_text(&writer->form);
    const char *lemma = writer->lemma.count ? buffer_text(&writer->lemma) : form;
    add_word(writer, vocabulary_add(&writer->tagging->vocabulary, form, lemma, tag, error), error);
}

static void take_sentence(void *context, const CorpusWord *words, size_t count, Error *error) {
    CorpusWriter *writer = context;
    begin_sentence(writer);
    for (size_t i = 0; i < count && !failed(error); i++) {
        add_tagged_word(writer, &words[i], error);
    }
    add_word(writer, SENTENCE_END, error);
}

CorpusSink corpus_writer_sink(CorpusWriter *writer) {
    return (CorpusSink){take_document, take_prose, take_sentence, writer};
}

static void store_vocabulary(CorpusWriter *writer) {
    Call *call = writer->call;
    const Vocabulary *vocabulary = &writer->tagging->vocabulary;
    WordNumber count = (WordNumber)vocabulary->words.count;
    int64_t part = 0;
    for (WordNumber first = FIRST_WORD, end; first < count; first = end) {
        end = count - first > VOCABULARY_PART_WORDS ? first + VOCABULARY_PART_WORDS : count;
        buffer_truncate(&writer->blob, 0);
        vocabulary_pack(vocabulary, first, end, &writer->blob, &call->error);
        sql_run(call, "INSERT INTO @.corpus_vocabularies VALUES (?, ?, ?)",
                VALUES(value_int(writer->source_id), value_int(part), blob_of(writer)));
        part++;
    }
}

int64_t corpus_writer_finish(CorpusWriter *writer) {
    tag_map_check(writer->tags);
    if (writer->block.count && !failed(&writer->call->error)) {
        writer->block.items[writer->block.count - 1] = DOCUMENT_END;
        store_block(writer);
        store_vocabulary(writer);
    }
    return writer->tokens;
}
