/* The prose of XML and HTML: each block becomes a paragraph, and what is not for reading goes. */
#include <string.h>

#include "loaders/corpus/formats.h"
#include "loaders/io/ascii.h"
#include "loaders/markup/markup.h"

/* Space-separated element names. */
typedef struct {
    const char *hidden;     /* left out with all they hold */
    const char *blocks;     /* always start and end a paragraph */
    const char *paragraphs; /* blocks in which unknown elements are part of the sentence */
    const char *inlines;    /* NULL for all others */
} Vocabulary;

static const Vocabulary HTML = {
    .hidden = "head title script style noscript template svg nav select button iframe",
    .blocks = "p div h1 h2 h3 h4 h5 h6 li ul ol dl dt dd tr table caption blockquote pre hr main "
              "section article aside header footer figure figcaption address details summary "
              "form fieldset legend center",
    .paragraphs = "",
};

/* Names from TEI, DocBook and JATS. Any other vocabulary is judged by where it has text. */
static const Vocabulary XML = {
    .hidden = "teiHeader script style fw",
    .blocks = "div lg list ul ol table row tr note",
    .paragraphs = "p para head l s item li ab h1 h2 h3 h4 h5 h6",
    .inlines = "hi emph foreign w pc c name persName placeName ref term corr pb milestone a b i u "
               "em strong span emphasis italic bold sub sup",
};

typedef struct {
    const Vocabulary *vocabulary;
    CorpusWriter *writer;
    /* The depth of the current element, and of the outermost open one of each kind, or 0. */
    size_t depth, hidden_depth, sentence_depth, verbatim_depth;
    size_t cells; /* so far in this table row */
} Prose;

static bool is_among(const char *name, const char *names) {
    return ascii_is_among(name, strlen(name), names);
}

static bool is_block(const Prose *prose, const char *name) {
    return is_among(name, prose->vocabulary->blocks) ||
           is_among(name, prose->vocabulary->paragraphs);
}

static void enter(const Prose *prose, size_t *kind_depth, bool is_of_kind) {
    if (is_of_kind && !*kind_depth) {
        *kind_depth = prose->depth;
    }
}

static void leave(const Prose *prose, size_t *kind_depth) {
    if (*kind_depth == prose->depth) {
        *kind_depth = 0;
    }
}

static void start_cell(Prose *prose, Error *error) {
    if (prose->cells++ > 0) {
        writer_add_flowing(prose->writer, " | ", strlen(" | "), error);
    }
}

static void open_element(void *context, const char *name, Error *error) {
    Prose *prose = context;
    const char *inlines = prose->vocabulary->inlines;
    prose->depth++;
    enter(prose, &prose->hidden_depth, is_among(name, prose->vocabulary->hidden));
    if (prose->hidden_depth) {
        return;
    }
    if (is_among(name, "br lb")) {
        writer_add_gap(prose->writer, GAP_LINE);
    } else if (is_among(name, "td th cell")) {
        start_cell(prose, error);
    } else if (is_block(prose, name) ||
               (inlines && !prose->sentence_depth && !is_among(name, inlines))) {
        writer_add_gap(prose->writer, GAP_PARAGRAPH);
    } else if (is_among(name, "w")) {
        writer_add_gap(prose->writer, GAP_SPACE);
    }
    prose->cells = is_among(name, "tr row") ? 0 : prose->cells;
    enter(prose, &prose->sentence_depth, is_among(name, prose->vocabulary->paragraphs));
    enter(prose, &prose->verbatim_depth, is_among(name, "pre"));
}

static void close_element(void *context, const char *name, Error *error) {
    (void)error;
    Prose *prose = context;
    if (!prose->hidden_depth && is_block(prose, name)) {
        writer_add_gap(prose->writer, GAP_PARAGRAPH);
    }
    leave(prose, &prose->hidden_depth);
    leave(prose, &prose->sentence_depth);
    leave(prose, &prose->verbatim_depth);
    prose->depth--;
}

static void add_text(void *context, const char *text, size_t length, Error *error) {
    Prose *prose = context;
    if (prose->hidden_depth) {
        return;
    }
    for (size_t i = 0; i < length && !prose->sentence_depth; i++) {
        enter(prose, &prose->sentence_depth, !ascii_is_space(text[i]));
    }
    if (prose->verbatim_depth) {
        writer_add_prose(prose->writer, text, length, error);
    } else {
        writer_add_flowing(prose->writer, text, length, error);
    }
}

void read_html_prose(TextFile *file, CorpusWriter *writer, Error *error) {
    Prose prose = {.vocabulary = &HTML, .writer = writer};
    html_parse(file, &(MarkupHandler){open_element, add_text, close_element, &prose}, error);
}

void read_xml_prose(TextFile *file, CorpusWriter *writer, Error *error) {
    Prose prose = {.vocabulary = &XML, .writer = writer};
    xml_parse(file, &(MarkupHandler){open_element, add_text, close_element, &prose}, error);
}
