/* Trains the tagger on stored corpora. */
#include "base/strings.h"
#include "text/tag_trainer.h"
#include "vtab/core/query.h"
#include "vtab/words/calls.h"
#include "vtab/words/corpus_reader.h"
#include "vtab/words/tagger_models.h"
#include "vtab/words/tagging.h"

/* Beyond this, evenly spread sentences stand for the rest, which bounds time and memory. */
enum { MOST_TRAINING_TOKENS = 2000000 };

static Texts read_names(Call *call) {
    Values given = VALUES(value_text(call_text(call, 0)));
    if (!sql_int(call,
                 "SELECT CASE WHEN json_valid(?1) THEN json_array_length(?1) > 0 AND NOT EXISTS ("
                 "  SELECT 1 FROM json_each(?1) WHERE type <> 'text') END",
                 given, 0)) {
        error_set(&call->error, "sources must be a JSON array of the names of tagged corpora, "
                                "such as [\"treebank\"]");
    }
    return sql_texts(call, "SELECT value FROM json_each(?)", given);
}

static void check_corpus(Call *call, const char *name) {
    const char *language =
        sql_text(call, "SELECT language FROM @.word_sources WHERE kind = 'corpus' AND name = ?",
                 VALUES(value_text(name)));
    if (!language) {
        error_set(&call->error, "there is no corpus named %s; see word_sources", name);
    } else if (!text_equal(language, "it")) {
        error_set(&call->error, "%s is in language %s, and only the Italian tagger is trained",
                  name, language);
    }
}

static void release_trainer(void *trainer) {
    tag_trainer_free(trainer);
}

/* Returns the number of tokens that the trainer was given. */
static int64_t add_sentences(CorpusReader *reader, TagTrainer *trainer) {
    double total = 0;
    for (size_t i = 0; i < reader->corpora.count; i++) {
        total += (double)reader->corpora.items[i].tokens;
    }
    int64_t seen = 0;
    int64_t kept = 0;
    while (corpus_reader_next(reader, "reading")) {
        const WordNumber *words = reader->words.items;
        for (size_t start = 0, end = 0; end < reader->words.count; end++) {
            if (words[end] >= FIRST_WORD) {
                continue;
            }
            if ((double)kept * total <= (double)seen * MOST_TRAINING_TOKENS) {
                tag_trainer_add(trainer, words + start, end - start, &reader->call->error);
                kept += (int64_t)(end - start);
            }
            seen += (int64_t)(end - start);
            start = end + 1;
        }
    }
    return kept;
}

/* tagger_train(sources) = the tokens learned from */
void run_tagger_train(Call *call) {
    Texts names = read_names(call);
    for (size_t i = 0; i < names.count; i++) {
        check_corpus(call, names.items[i]);
    }
    CorpusReader *reader = corpus_reader_open_several(call, names);
    Tagging *tagging = tagging_open_untrained(call, "it");
    if (!reader || !tagging) {
        return;
    }
    TagTrainer *trainer = tag_trainer_new(tagging->tagger, &reader->vocabulary, &call->error);
    if (!call_defer(call, release_trainer, trainer)) {
        return;
    }
    int64_t tokens = add_sentences(reader, trainer);
    Buffer blob = {0};
    tag_trainer_finish(trainer, &blob, &call->monitor, &call->error);
    tagger_model_store(call, "it", tokens, &blob);
    buffer_free(&blob);
    call_result(call, value_int(tokens));
}
