#include "loaders/prose.h"

#include <string.h>

#include "loaders/corpus/formats.h"
#include "loaders/markup/markup.h"
#include "text/normalize.h"

static const TextFormat FORMATS[] = {
    {"html", looks_like_html, read_html_prose},
    {"xml", looks_like_xml, read_xml_prose},
    {"markdown", looks_like_markdown, read_markdown},
    {"pdf", NULL, read_plain_text}, /* it is text by the time that it gets here */
    {"text", NULL, read_plain_text},
};

typedef struct {
    Buffer *text;
    size_t most_bytes;
} Collector;

static void separate_files(void *context, const char *name, Error *error) {
    (void)name;
    Buffer *text = ((Collector *)context)->text;
    if (text->count > 0) {
        buffer_add_text(text, text->items[text->count - 1] == '\n' ? "\n" : "\n\n", error);
    }
}

/* macOS and some PDFs write `è` as `e` and an accent; UTF-8 starts those accents with CC. */
static void add_composed(Buffer *text, const char *piece, size_t length, Error *error) {
    if (!memchr(piece, 0xCC, length)) {
        buffer_add(text, piece, length, error);
        return;
    }
    Buffer composed = {0};
    buffer_add(&composed, piece, length, error);
    text_compose(&composed, error);
    buffer_add(text, composed.items, composed.count, error);
    buffer_free(&composed);
}

static void collect(void *context, const char *piece, size_t length, Error *error) {
    Collector *collector = context;
    if (collector->text->count + length > collector->most_bytes) {
        error_set(error, "the text is longer than the %zu bytes of one value; use read_lines()",
                  collector->most_bytes);
        return;
    }
    add_composed(collector->text, piece, length, error);
}

void prose_read(const Input *input, size_t most_bytes, Buffer *text, Error *error) {
    Collector collector = {text, most_bytes};
    CorpusSink sink = {.document = separate_files, .prose = collect, .context = &collector};
    read_in_formats(input, FORMATS, COUNT_OF(FORMATS), &sink, error);
}
