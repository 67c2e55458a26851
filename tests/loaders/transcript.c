#include "tests/loaders/transcript.h"

#include <inttypes.h>

#include "loaders/corpus.h"
#include "loaders/io/text_file.h"
#include "loaders/lexicon.h"
#include "loaders/list.h"
#include "loaders/prose.h"
#include "tests/support/allocation.h"
#include "tests/support/database.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "vtab/core/connection.h"
#include "vtab/files/input.h"

static void note_lines(TextFile *file, void *out, Error *error) {
    for (const char *line; (line = text_file_line(file, error));) {
        buffer_format(out, error, "%s\n", line);
    }
}

static void note_document(void *out, const char *name, Error *error) {
    const char *slash = strrchr(name, '/');
    buffer_format(out, error, "[%s]", slash ? slash + 1 : name);
}

static void note_prose(void *out, const char *text, size_t length, Error *error) {
    assert_int_equal(strlen(text), length);
    buffer_add(out, text, length, error);
}

static void note_sentence(void *out, const CorpusWord *words, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        buffer_format(out, error, "%s%s", i ? " " : "", words[i].form);
        for (size_t p = 0; p < words[i].part_count; p++) {
            const WordPart *part = &words[i].parts[p];
            buffer_format(out, error, "%c%s/%s%s%s", p ? '+' : '/', part->lemma, part->tag,
                          *part->coarse_tag ? "<" : "", part->coarse_tag);
        }
    }
    buffer_add_char(out, '\n', error);
}

static void note_entry(void *out, const ListEntry *entry, Error *error) {
    buffer_add_text(out, entry->text, error);
    if (entry->has_weight) {
        buffer_format(out, error, "=%.15g", entry->weight);
    }
    buffer_add_char(out, '\n', error);
}

static void note_row(void *out, const LexiconRow *row, Error *error) {
    buffer_format(out, error, "%s/%s/%s/%" PRId64 "\n", row->form, row->lemma ? row->lemma : "-",
                  row->tag ? row->tag : "-", row->frequency);
}

static void run_reader(Reader reader, const Input *input, Buffer *out, Error *error) {
    switch (reader) {
    case READ_LINES:
        read_each_file(input, note_lines, out, error);
        break;
    case READ_PROSE:
        prose_read(input, SIZE_MAX, out, error);
        break;
    case READ_CORPUS:
        corpus_read(input, &(CorpusSink){note_document, note_prose, note_sentence, out}, error);
        break;
    case READ_LIST:
        list_read(input, ENTRY_PHRASE, &(ListSink){note_entry, out}, error);
        break;
    case READ_TITLES:
        list_read(input, ENTRY_TITLE, &(ListSink){note_entry, out}, error);
        break;
    case READ_DEFINITIONS:
        list_read(input, ENTRY_DEFINITION, &(ListSink){note_entry, out}, error);
        break;
    case READ_LEXICON:
        lexicon_read(input, &(LexiconSink){note_row, out}, error);
        break;
    }
}

/* One connection serves every read, since some tests make thousands. */
static sqlite3 *shared_database(void) {
    static sqlite3 *db;
    db = db ? db : database_open(":memory:");
    return db;
}

void transcribe(Reader reader, Input input, Buffer *out, Error *error) {
    Connection connection = {.db = shared_database(), .c_locale = LC_GLOBAL_LOCALE};
    Call call = {.db = connection.db, .connection = &connection, .schema = "main"};
    input.json = input_from_call(&call, 0, &(Options){.call = &call}).json;
    run_reader(reader, &input, out, error);
    call_end(&call);
}

Input input_of(const char *name, const char *content) {
    return (Input){.path = scratch_file(name, content, strlen(content))};
}

void assert_reads(Reader reader, Input input, const char *expected) {
    Buffer out = {0};
    Error error = {0};
    transcribe(reader, input, &out, &error);
    assert_no_error(&error);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

void assert_refuses(Reader reader, Input input, const char *part_of_message) {
    Buffer out = {0};
    Error error = {0};
    transcribe(reader, input, &out, &error);
    if (!failed(&error)) {
        fail_test("expected \"%s\", but %s gave:\n%s", part_of_message, input.path,
                  buffer_text(&out));
    }
    assert_contains(error.message, part_of_message);
    buffer_free(&out);
}

void assert_read_survives_allocation_failures(Reader reader, Input input) {
    Buffer usual = {0};
    Error error = {0};
    transcribe(reader, input, &usual, &error);
    assert_no_error(&error);
    bool did_fail = true;
    for (long successes = 0; did_fail; successes++) {
        Buffer out = {0};
        error = (Error){0};
        allocation_fail_after(successes);
        transcribe(reader, input, &out, &error);
        did_fail = allocation_restore();
        if (!did_fail || error.code != ERROR_MEMORY) {
            assert_no_error(&error);
            assert_string_equal(buffer_text(&out), buffer_text(&usual));
        }
        buffer_free(&out);
    }
    buffer_free(&usual);
}
