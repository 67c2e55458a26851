/* The prose of XML and HTML: each block becomes a paragraph, and what is not for reading goes. */
#include <string.h>

#include "loaders/corpus/formats.h"
#include "loaders/io/ascii.h"
#include "loaders/markup/markup.h"

/* Past this, notes are written where they stand, which keeps memory bounded. */
enum { NOTES_MOST_BYTES = 1 << 20 };

/* Parts the notes that wait; XML cannot hold it. */
static const char NOTE_END[] = "\f";

/* Of the readings in a TEI `choice`: those that have a corrected, modern or full one beside them.
 */
static const char SUPERSEDED[] = "sic orig abbr";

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
    size_t depth, hidden_depth, sentence_depth, verbatim_depth, choice_depth, note_depth;
    size_t cells;        /* so far in this table row */
    bool is_inside_word; /* after a break that does not end it */
    Buffer notes;        /* that stood inside this paragraph, and will follow it */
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

static void end_paragraph(Prose *prose, Error *error) {
    writer_add_gap(prose->writer, GAP_PARAGRAPH);
    for (const char *note = buffer_text(&prose->notes); *note;) {
        size_t length = strcspn(note, NOTE_END);
        writer_add_flowing(prose->writer, note, length, error);
        writer_add_gap(prose->writer, GAP_PARAGRAPH);
        note += length + (note[length] != '\0');
    }
    buffer_truncate(&prose->notes, 0);
}

static bool is_right_in_choice(const Prose *prose, size_t depth) {
    return prose->choice_depth && depth == prose->choice_depth;
}

static void mark_start(Prose *prose, const StartTag *tag, Error *error) {
    const char *name = tag->name;
    const char *inlines = prose->vocabulary->inlines;
    if (tag_has_attribute(tag, "break", "no")) {
        writer_rejoin_word(prose->writer);
        prose->is_inside_word = true;
    } else if (is_among(name, "br lb")) {
        writer_add_gap(prose->writer, GAP_LINE);
    } else if (is_among(name, "td th cell")) {
        start_cell(prose, error);
    } else if (is_block(prose, name) ||
               (inlines && !prose->sentence_depth && !is_among(name, inlines))) {
        end_paragraph(prose, error);
    } else if (is_among(name, "w")) {
        writer_add_gap(prose->writer, GAP_SPACE);
    }
}

static void part_words_in_note(Prose *prose, const char *name, Error *error) {
    if (is_block(prose, name) || is_among(name, "br lb td th cell w")) {
        buffer_add_char(&prose->notes, ' ', error);
    }
}

static void open_element(void *context, const StartTag *tag, Error *error) {
    Prose *prose = context;
    const char *name = tag->name;
    bool is_superseded = is_right_in_choice(prose, prose->depth) && is_among(name, SUPERSEDED);
    prose->depth++;
    enter(prose, &prose->hidden_depth, is_superseded || is_among(name, prose->vocabulary->hidden));
    if (prose->hidden_depth) {
        return;
    }
    enter(prose, &prose->choice_depth, is_among(name, "choice"));
    enter(prose, &prose->note_depth,
          prose->sentence_depth && prose->vocabulary == &XML && is_among(name, "note footnote"));
    if (prose->note_depth) {
        part_words_in_note(prose, name, error);
        return;
    }
    mark_start(prose, tag, error);
    prose->cells = is_among(name, "tr row") ? 0 : prose->cells;
    enter(prose, &prose->sentence_depth, is_among(name, prose->vocabulary->paragraphs));
    enter(prose, &prose->verbatim_depth, is_among(name, "pre"));
}

static void mark_end(Prose *prose, const char *name, Error *error) {
    if (prose->note_depth == prose->depth) {
        buffer_add_text(&prose->notes, NOTE_END, error);
    } else if (prose->note_depth) {
        part_words_in_note(prose, name, error);
    } else if (is_block(prose, name) ||
               (prose->notes.count && prose->sentence_depth == prose->depth)) {
        end_paragraph(prose, error);
    }
}

static void close_element(void *context, const char *name, Error *error) {
    Prose *prose = context;
    if (!prose->hidden_depth) {
        mark_end(prose, name, error);
    }
    leave(prose, &prose->hidden_depth);
    leave(prose, &prose->sentence_depth);
    leave(prose, &prose->verbatim_depth);
    leave(prose, &prose->choice_depth);
    leave(prose, &prose->note_depth);
    prose->depth--;
}

static size_t count_leading_spaces(const char *text, size_t length) {
    size_t count = 0;
    while (count < length && ascii_is_space(text[count])) {
        count++;
    }
    return count;
}

static void add_to_note(Prose *prose, const char *text, size_t length, Error *error) {
    buffer_add(&prose->notes, text, length, error);
    if (prose->notes.count > NOTES_MOST_BYTES) {
        end_paragraph(prose, error);
        prose->note_depth = 0;
    }
}

static void add_text(void *context, const char *text, size_t length, Error *error) {
    Prose *prose = context;
    size_t spaces = count_leading_spaces(text, length);
    bool is_indentation = spaces == length && prose->sentence_depth &&
                          prose->sentence_depth < prose->depth &&
                          is_right_in_choice(prose, prose->depth);
    if (prose->hidden_depth || is_indentation) {
        return;
    }
    if (prose->note_depth) {
        add_to_note(prose, text, length, error);
        return;
    }
    enter(prose, &prose->sentence_depth, spaces < length);
    size_t skipped = prose->is_inside_word ? spaces : 0;
    prose->is_inside_word &= spaces == length;
    if (prose->verbatim_depth) {
        writer_add_prose(prose->writer, text, length, error);
    } else {
        writer_add_flowing(prose->writer, text + skipped, length - skipped, error);
    }
}

void read_html_prose(TextFile *file, CorpusWriter *writer, Error *error) {
    Prose prose = {.vocabulary = &HTML, .writer = writer};
    html_parse(file, &(MarkupHandler){open_element, add_text, close_element, &prose}, error);
}

void read_xml_prose(TextFile *file, CorpusWriter *writer, Error *error) {
    Prose prose = {.vocabulary = &XML, .writer = writer};
    xml_parse(file, &(MarkupHandler){open_element, add_text, close_element, &prose}, error);
    buffer_free(&prose.notes);
}
