/* Adds files to the lexicon. */
#include "loaders/lexicon.h"

#include "base/strings.h"
#include "text/normalize.h"
#include "vtab/core/query.h"
#include "vtab/files/input.h"
#include "vtab/words/calls.h"
#include "vtab/words/tag_map.h"

typedef struct {
    Call *call;
    TagMap *tags;
    Buffer form, lemma;
    int64_t rows;
} LexiconWriter;

static void add_reading(LexiconWriter *writer, const LexiconRow *row, Error *error) {
    MappedClass found = tag_map_find(writer->tags, row->tag, "");
    const char *tag = tag_name(found.tag);
    text_normalize_into(&writer->lemma, row->lemma, strlen(row->lemma), error);
    sql_run(writer->call, "INSERT OR IGNORE INTO @.word_lexicon VALUES (?, ?, ?, ?)",
            VALUES(value_text(buffer_text(&writer->form)),
                   value_text(buffer_text(writer->lemma.count ? &writer->lemma : &writer->form)),
                   value_text(tag),
                   value_text(found.name && !text_equal(found.name, tag) ? found.name : "")));
}

/* The greater frequency stays, so loading a file twice changes nothing. */
static void add_row(void *context, const LexiconRow *row, Error *error) {
    LexiconWriter *writer = context;
    text_normalize_into(&writer->form, row->form, strlen(row->form), error);
    if (!writer->form.count) {
        return;
    }
    if (row->tag) {
        add_reading(writer, row, error);
    }
    if (row->frequency > 0) {
        sql_run(writer->call,
                "INSERT INTO @.word_frequencies VALUES (?, ?) ON CONFLICT (form) "
                "DO UPDATE SET frequency = max(frequency, excluded.frequency)",
                VALUES(value_text(buffer_text(&writer->form)), value_int(row->frequency)));
    }
    writer->rows++;
}

/* lexicon_load(path [, options]) = the rows read */
void run_lexicon_load(Call *call) {
    Options options = options_read(call, 1, INPUT_OPTIONS ", tags");
    Input input = input_from_call(call, 0, &options);
    LexiconWriter writer = {.call = call, .tags = tag_map_open(call, &options)};
    if (!writer.tags) {
        return;
    }
    lexicon_read(&input, &(LexiconSink){add_row, &writer}, &call->error);
    if (!failed(&call->error)) {
        tag_map_check(writer.tags);
        error_prefix(&call->error, "%s: ", input.path);
    }
    buffer_free(&writer.form);
    buffer_free(&writer.lemma);
    call_result(call, value_int(writer.rows));
}
