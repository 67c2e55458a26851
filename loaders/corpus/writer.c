#include "loaders/corpus/writer.h"

#include <string.h>

#include "base/utf8.h"
#include "loaders/io/ascii.h"

enum {
    PIECE_BYTES = 256 * 1024,
    /* Keeps memory bounded in a corpus that marks no sentences. */
    SENTENCE_MOST_WORDS = 10000,
};

static bool announce(CorpusWriter *writer, Error *error) {
    if (!writer->is_announced && !failed(error)) {
        writer->is_announced = true;
        writer->documents++;
        writer->sink->document(writer->sink->context, buffer_text(&writer->name), error);
    }
    return !failed(error);
}

/* Gives the sink the first `length` bytes of the prose. */
static void give_prose(CorpusWriter *writer, size_t length, Error *error) {
    if (length == 0) {
        return;
    }
    char *text = writer->prose.items;
    char following = text[length];
    text[length] = '\0';
    if ((writer->is_announced || !is_blank(text)) && announce(writer, error)) {
        writer->sink->prose(writer->sink->context, text, length, error);
    }
    text[length] = following;
    memmove(text, text + length, writer->prose.count - length);
    buffer_truncate(&writer->prose, writer->prose.count - length);
}

static size_t best_cut(const Buffer *prose) {
    static const char *const ENDINGS[] = {"\n\n", "\n", ". ", " "};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        size_t length = strlen(ENDINGS[i]);
        for (size_t end = prose->count; end >= length; end--) {
            const char *start = prose->items + end - length;
            if (*start == *ENDINGS[i] && memcmp(start, ENDINGS[i], length) == 0) {
                return end;
            }
        }
    }
    return utf8_floor(prose->items, prose->count - 1);
}

void writer_add_prose(CorpusWriter *writer, const char *text, size_t length, Error *error) {
    static const char *const GAPS[] = {"", " ", "\n", "\n\n"};
    if (length == 0) {
        return;
    }
    buffer_add_text(&writer->prose, writer->has_prose ? GAPS[writer->gap] : "", error);
    writer->gap = GAP_NONE;
    writer->has_prose = true;
    while (length > 0 && !failed(error)) {
        size_t step = length < PIECE_BYTES ? length : PIECE_BYTES;
        buffer_add(&writer->prose, text, step, error);
        text += step;
        length -= step;
        while (writer->prose.count >= PIECE_BYTES && !failed(error)) {
            give_prose(writer, best_cut(&writer->prose), error);
        }
    }
}

void writer_add_flowing(CorpusWriter *writer, const char *text, size_t length, Error *error) {
    size_t start = 0;
    for (size_t i = 0; i < length; i++) {
        if (ascii_is_space(text[i])) {
            writer_add_prose(writer, text + start, i - start, error);
            writer_add_gap(writer, GAP_SPACE);
            start = i + 1;
        }
    }
    writer_add_prose(writer, text + start, length - start, error);
}

void writer_add_gap(CorpusWriter *writer, Gap gap) {
    writer->gap = gap > writer->gap ? gap : writer->gap;
}

void writer_rejoin_word(CorpusWriter *writer) {
    Buffer *prose = &writer->prose;
    if (writer->gap == GAP_PARAGRAPH) {
        return;
    }
    writer->gap = GAP_NONE;
    if (prose->count > 0 && prose->items[prose->count - 1] == '-') {
        buffer_truncate(prose, prose->count - 1);
    }
}

void writer_add_word(CorpusWriter *writer, const char *form, Error *error) {
    if (writer->words.count == SENTENCE_MOST_WORDS) {
        writer_end_sentence(writer, error);
    }
    form = arena_text(&writer->sentence_arena, form, error);
    VECTOR_PUSH(&writer->words, error, (CorpusWord){.form = form});
}

void writer_add_part(CorpusWriter *writer, WordPart part, Error *error) {
    part.lemma = arena_text(&writer->sentence_arena, part.lemma, error);
    part.tag = arena_text(&writer->sentence_arena, part.tag, error);
    part.coarse_tag = arena_text(&writer->sentence_arena, part.coarse_tag, error);
    if (!failed(error) && VECTOR_PUSH(&writer->parts, error, part)) {
        writer->words.items[writer->words.count - 1].part_count++;
    }
}

static bool has_tags(const CorpusWriter *writer) {
    for (size_t i = 0; i < writer->parts.count; i++) {
        if (*writer->parts.items[i].tag) {
            return true;
        }
    }
    return false;
}

static void give_sentence(CorpusWriter *writer, Error *error) {
    const WordPart *parts = writer->parts.items;
    for (size_t i = 0; i < writer->words.count; i++) {
        writer->words.items[i].parts = parts;
        parts += writer->words.items[i].part_count;
    }
    give_prose(writer, writer->prose.count, error);
    if (announce(writer, error)) {
        writer->sink->sentence(writer->sink->context, writer->words.items, writer->words.count,
                               error);
    }
}

void writer_end_sentence(CorpusWriter *writer, Error *error) {
    if (has_tags(writer) && !failed(error)) {
        give_sentence(writer, error);
    } else if (writer->words.count > 0) {
        for (size_t i = 0; i < writer->words.count; i++) {
            const char *form = writer->words.items[i].form;
            writer_add_gap(writer, GAP_SPACE);
            writer_add_prose(writer, form, strlen(form), error);
        }
        writer_add_gap(writer, GAP_PARAGRAPH);
    }
    writer->words.count = writer->parts.count = 0;
    arena_reset(&writer->sentence_arena);
}

void writer_end_document(CorpusWriter *writer, Error *error) {
    writer_end_sentence(writer, error);
    give_prose(writer, writer->prose.count, error);
    writer->is_announced = writer->has_prose = false;
}

void writer_start_document(CorpusWriter *writer, const char *name, size_t length, Error *error) {
    writer_end_document(writer, error);
    buffer_truncate(&writer->name, 0);
    buffer_add(&writer->name, name, length, error);
}

void writer_free(CorpusWriter *writer) {
    buffer_free(&writer->name);
    buffer_free(&writer->prose);
    arena_free(&writer->sentence_arena);
    VECTOR_FREE(&writer->words);
    VECTOR_FREE(&writer->parts);
}
