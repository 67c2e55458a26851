/* The statement is the user's, so it does not go through sql_query(), which would rewrite `@.`. */
#include "vtab/words/source_rows.h"

#include <inttypes.h>
#include <math.h>

#include "base/strings.h"
#include "text/tokens.h"
#include "vtab/core/query.h"

enum { NO_COLUMN = -1, ROWS_PER_REPORT = 1024 };

typedef struct {
    Call *call;
    sqlite3_stmt *statement;
    int64_t number; /* of the current row; 0 once there is none */
} Rows;

typedef struct {
    int document, sentence, form, lemma, tag;
} WordColumns;

typedef struct {
    Arena arena;
    VECTOR(CorpusWord) words;
    const char *document, *sentence;
} PendingSentence;

static Rows rows_open(Call *call, const char *select) {
    Rows rows = {.call = call};
    const char *rest = NULL;
    sqlite3_stmt *second = NULL;
    if (!sql_check(call, sqlite3_prepare_v2(call->db, select, -1, &rows.statement, &rest))) {
        return rows;
    }
    if (!rows.statement || !sqlite3_stmt_readonly(rows.statement) ||
        !sqlite3_column_count(rows.statement) ||
        sqlite3_prepare_v2(call->db, rest, -1, &second, NULL) != SQLITE_OK || second) {
        error_set(&call->error, "select must be one read-only SELECT");
    }
    sqlite3_finalize(second);
    return rows;
}

static bool rows_next(Rows *rows) {
    Call *call = rows->call;
    if (failed(&call->error)) {
        return false;
    }
    if (rows->number % ROWS_PER_REPORT == 0) {
        call_progress(call, "reading rows", rows->number, 0);
    }
    int code = sqlite3_step(rows->statement);
    rows->number = code == SQLITE_ROW ? rows->number + 1 : 0;
    return sql_check(call, code) && code == SQLITE_ROW;
}

static void rows_close(Rows *rows) {
    if (rows->number) {
        error_prefix(&rows->call->error, "row %" PRId64 ": ", rows->number);
    }
    sqlite3_finalize(rows->statement);
}

static int column_named(const Rows *rows, const char *name) {
    for (int i = 0; i < sqlite3_column_count(rows->statement); i++) {
        const char *found = sqlite3_column_name(rows->statement, i);
        if (found && sqlite3_stricmp(found, name) == 0) {
            return i;
        }
    }
    return NO_COLUMN;
}

/* A lone column is the text, whatever its name. */
static int text_column(const Rows *rows) {
    return sqlite3_column_count(rows->statement) == 1 ? 0 : column_named(rows, "text");
}

/* "" for NULL or no column. */
static const char *cell_text(const Rows *rows, int column) {
    if (column == NO_COLUMN || sqlite3_column_type(rows->statement, column) == SQLITE_NULL) {
        return "";
    }
    const char *text = (const char *)sqlite3_column_text(rows->statement, column);
    if (!text) {
        error_out_of_memory(&rows->call->error);
        return "";
    }
    if (strlen(text) != (size_t)sqlite3_column_bytes(rows->statement, column)) {
        error_set(&rows->call->error, "a value holds a zero byte, so it is not text");
    }
    return text;
}

static void read_weight(const Rows *rows, int column, ListEntry *entry) {
    int type = column == NO_COLUMN ? SQLITE_NULL : sqlite3_column_type(rows->statement, column);
    if (type == SQLITE_NULL) {
        return;
    }
    entry->has_weight = true;
    entry->weight = sqlite3_column_double(rows->statement, column);
    if ((type != SQLITE_INTEGER && type != SQLITE_FLOAT) || !isfinite(entry->weight) ||
        entry->weight < 0) {
        error_set(&rows->call->error, "weight must be a number, 0 or more, not %s'%s'",
                  type == SQLITE_TEXT ? "the text " : "", cell_text(rows, column));
    }
}

void list_from_rows(Call *call, const char *select, const ListSink *sink) {
    Rows rows = rows_open(call, select);
    int text = text_column(&rows);
    int weight = column_named(&rows, "weight");
    if (text == NO_COLUMN) {
        error_set(&call->error, "the SELECT needs a column named text, and may have weight");
    }
    while (rows_next(&rows)) {
        ListEntry entry = {.text = cell_text(&rows, text)};
        read_weight(&rows, weight, &entry);
        sink->entry(sink->context, &entry, &call->error);
    }
    rows_close(&rows);
}

static void flush_sentence(PendingSentence *pending, const CorpusSink *sink, Error *error) {
    if (pending->words.count && !failed(error)) {
        sink->sentence(sink->context, pending->words.items, pending->words.count, error);
    }
    arena_reset(&pending->arena);
    *pending = (PendingSentence){.arena = pending->arena};
}

static void add_word(PendingSentence *pending, const Rows *rows, WordColumns columns) {
    Arena *arena = &pending->arena;
    Error *error = &rows->call->error;
    if (!pending->words.count) {
        pending->document = arena_text(arena, cell_text(rows, columns.document), error);
        pending->sentence = arena_text(arena, cell_text(rows, columns.sentence), error);
    }
    WordPart part = {arena_text(arena, cell_text(rows, columns.lemma), error),
                     arena_text(arena, cell_text(rows, columns.tag), error), ""};
    CorpusWord word = {arena_text(arena, cell_text(rows, columns.form), error),
                       arena_copy(arena, &part, 1, sizeof part, error), 1};
    if (!*word.form) {
        error_set(error, "the form is empty");
    }
    ARENA_PUSH(arena, &pending->words, error, word);
}

static void read_words(Rows *rows, WordColumns columns, const CorpusSink *sink) {
    Error *error = &rows->call->error;
    PendingSentence pending = {0};
    while (rows_next(rows)) {
        bool same_document = text_equal(pending.document, cell_text(rows, columns.document));
        if (!same_document || !text_equal(pending.sentence, cell_text(rows, columns.sentence)) ||
            pending.words.count == SENTENCE_MOST_TOKENS) {
            flush_sentence(&pending, sink, error);
        }
        if (!same_document) {
            sink->document(sink->context, cell_text(rows, columns.document), error);
        }
        add_word(&pending, rows, columns);
    }
    flush_sentence(&pending, sink, error);
    arena_free(&pending.arena);
}

void corpus_from_rows(Call *call, const char *select, const CorpusSink *sink) {
    Rows rows = rows_open(call, select);
    WordColumns columns = {column_named(&rows, "document"), column_named(&rows, "sentence"),
                           column_named(&rows, "form"), column_named(&rows, "lemma"),
                           column_named(&rows, "tag")};
    int text = text_column(&rows);
    if (columns.sentence != NO_COLUMN && columns.form != NO_COLUMN && columns.tag != NO_COLUMN) {
        read_words(&rows, columns, sink);
    } else if (text == NO_COLUMN) {
        error_set(&call->error,
                  "the SELECT needs a column named text, or sentence, form, lemma and tag");
    } else {
        while (rows_next(&rows)) {
            const char *prose = cell_text(&rows, text);
            sink->document(sink->context, "", &call->error);
            sink->prose(sink->context, prose, strlen(prose), &call->error);
        }
    }
    rows_close(&rows);
}
