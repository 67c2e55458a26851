/* Loads and drops sources. A source is written under a new number, and takes its name only at the
 * end, so the query that feeds it can read the source that it replaces. */
#include "base/strings.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/files/input.h"
#include "vtab/words/calls.h"
#include "vtab/words/corpus_writer.h"
#include "vtab/words/source_rows.h"
#include "vtab/words/tagging.h"

enum { NAME, KIND, PATH_OR_SELECT, OPTIONS };

/* A whole text taken for one entry would be the evidence for thousands of links. */
enum { ENTRY_MOST_BYTES = 10000 };

typedef struct {
    Call *call;
    const char *name, *kind, *language;
    int64_t id;
    bool is_corpus;
    Options options;
    const Input *file; /* NULL for a SELECT */
    Buffer text;
} NewSource;

static NewSource begin_source(Call *call) {
    NewSource source = {.call = call, .name = call_text(call, NAME), .kind = call_text(call, KIND)};
    Texts lists =
        text_split(&call->arena, "phrases titles proverbs definitions", " ", &call->error);
    source.is_corpus = text_equal(source.kind, "corpus");
    if (!*source.name) {
        error_set(&call->error, "name must not be empty");
    }
    if (!source.is_corpus && !texts_contain(lists, source.kind)) {
        error_set(&call->error,
                  "kind must be corpus, phrases, titles, proverbs or definitions, not %s",
                  source.kind);
    }
    source.id = sql_int(call, "SELECT max(source_id) + 1 FROM @.word_sources", NO_VALUES, 1);
    return source;
}

static void delete_contents(Call *call, int64_t source_id) {
    Values id = VALUES(value_int(source_id));
    sql_run(call, "DELETE FROM @.corpus_blocks WHERE source_id = ?", id);
    sql_run(call, "DELETE FROM @.corpus_vocabularies WHERE source_id = ?", id);
    sql_run(call, "DELETE FROM @.list_texts WHERE source_id = ?", id);
}

/* Whether there was such a source. */
static bool delete_source(Call *call, const char *name) {
    Values named = VALUES(value_text(name));
    int64_t id = sql_int(call, "SELECT source_id FROM @.word_sources WHERE name = ?", named, 0);
    delete_contents(call, id);
    sql_run(call, "DELETE FROM @.word_sources WHERE name = ?", named);
    return id != 0;
}

static void add_entry(void *context, const ListEntry *entry, Error *error) {
    NewSource *source = context;
    text_normalize_into(&source->text, entry->text, strlen(entry->text), error);
    if (source->text.count > ENTRY_MOST_BYTES) {
        error_set(error, "an entry is longer than %d bytes; load running text as a corpus",
                  ENTRY_MOST_BYTES);
    } else if (source->text.count) {
        sql_run(source->call,
                "INSERT INTO @.list_texts VALUES (?, ?, ?) ON CONFLICT (source_id, text) "
                "DO UPDATE SET weight = max(weight, excluded.weight)",
                VALUES(value_int(source->id), value_text(buffer_text(&source->text)),
                       value_real(entry->has_weight ? entry->weight : 1)));
    }
}

static EntryKind entry_kind(const NewSource *source) {
    if (text_equal(source->kind, "definitions")) {
        return ENTRY_DEFINITION;
    }
    return text_equal(source->kind, "titles") ? ENTRY_TITLE : ENTRY_PHRASE;
}

static int64_t store_list(NewSource *source) {
    Call *call = source->call;
    ListSink sink = {add_entry, source};
    if (source->file) {
        list_read(source->file, entry_kind(source), &sink, &call->error);
    } else {
        list_from_rows(call, call_text(call, PATH_OR_SELECT), &sink);
    }
    buffer_free(&source->text);
    return sql_int(call, "SELECT count(*) FROM @.list_texts WHERE source_id = ?",
                   VALUES(value_int(source->id)), 0);
}

static const char *origin_of(const NewSource *source) {
    return source->file ? source->file->path : "the SELECT";
}

static int64_t store_corpus(const NewSource *source) {
    Call *call = source->call;
    CorpusWriter *writer = corpus_writer_open(call, source->id, source->language, &source->options);
    if (!writer) {
        return 0;
    }
    CorpusSink sink = corpus_writer_sink(writer);
    if (source->file) {
        corpus_read(source->file, &sink, &call->error);
    } else {
        corpus_from_rows(call, call_text(call, PATH_OR_SELECT), &sink);
    }
    if (failed(&call->error)) {
        return 0;
    }
    int64_t tokens = corpus_writer_finish(writer);
    error_prefix(&call->error, "%s: ", origin_of(source));
    return tokens;
}

static void store_source(NewSource *source) {
    Call *call = source->call;
    source->language = language_code(call, options_text(&source->options, "language", NULL));
    /* Left behind if someone deleted a row of word_sources by hand. */
    delete_contents(call, source->id);
    if (failed(&call->error)) {
        return;
    }
    int64_t items = source->is_corpus ? store_corpus(source) : store_list(source);
    if (items == 0) {
        error_set(&call->error, "%s gives no text", origin_of(source));
    }
    delete_source(call, source->name);
    sql_run(call, "INSERT INTO @.word_sources VALUES (?, ?, ?, 0, ?, ?)",
            VALUES(value_text(source->name), value_text(source->kind), value_int(items),
                   value_text(source->language), value_int(source->id)));
    call_result(call, value_int(items));
}

static const char *load_option_names(const NewSource *source) {
    if (source->is_corpus) {
        return INPUT_OPTIONS ", column, language, tags";
    }
    return entry_kind(source) == ENTRY_DEFINITION ? INPUT_OPTIONS ", " COLUMN_OPTIONS
                                                                  ", headword_column"
                                                  : INPUT_OPTIONS ", " COLUMN_OPTIONS;
}

/* source_load(name, kind, path [, options]) = items */
void run_source_load(Call *call) {
    NewSource source = begin_source(call);
    source.options = options_read(call, OPTIONS, load_option_names(&source));
    Input input = input_from_call(call, PATH_OR_SELECT, &source.options);
    source.file = &input;
    store_source(&source);
}

/* source_query(name, kind, select [, options]) = items */
void run_source_query(Call *call) {
    NewSource source = begin_source(call);
    source.options = options_read(call, OPTIONS, "language, tags");
    if (!source.is_corpus && source.options.given.count) {
        error_set(&call->error, "the options language and tags are for a corpus, not a list");
    }
    store_source(&source);
}

/* source_drop(name) = the name */
void run_source_drop(Call *call) {
    const char *name = call_text(call, NAME);
    if (!delete_source(call, name)) {
        error_set(&call->error, "there is no source named %s; see word_sources", name);
    }
    call_result(call, value_text(name));
}
