/* PAISÀ's raw text, and WikiExtractor's: plain paragraphs between `<text>` or `<doc>` lines. */
#include <string.h>

#include "loaders/corpus/formats.h"
#include "loaders/corpus/structure.h"
#include "loaders/io/ascii.h"
#include "loaders/markup/entities.h"

static bool is_comment_or_blank(const char *line) {
    return *line == '#' || is_blank(line);
}

/* In real XML with the same root, more markup would follow. */
bool looks_like_paisa(const TextFile *file) {
    size_t found = 0;
    for (size_t i = 0; i < file->sample.count; i++) {
        const char *line = file->sample.items[i];
        if (is_comment_or_blank(line)) {
            continue;
        }
        bool is_document = structure_mark(line) == MARK_DOCUMENT;
        if (found++ == 0 && !is_document) {
            return false;
        }
        if (!is_document) {
            return *skip_spaces(line) != '<' || !strchr(line, '>');
        }
    }
    return found > 0;
}

typedef struct {
    TextFile *file;
    CorpusWriter *writer;
    Structure structure;
} Paisa;

/* The length of the `<text …>` or `</doc>` that `text` starts with, or 0. */
static size_t document_tag_length(const char *text) {
    const char *name = *text == '<' ? text + 1 + (text[1] == '/') : "";
    size_t name_length = strspn(name, "textdocTEXTDOC");
    if (!ascii_is_among(name, name_length, "text doc") || !strchr(" >", name[name_length])) {
        return 0;
    }
    size_t length = 1 + strcspn(text + 1, "<>");
    return text[length] == '>' ? length + 1 : 0;
}

/* The end tag that closes the line or comes before the next document; any other is prose about
 * tags. The line's end if there is none. */
static char *find_end_tag(char *line) {
    for (char *tag = line; (tag = strchr(tag, '<')); tag++) {
        size_t length = tag[1] == '/' ? document_tag_length(tag) : 0;
        const char *rest = skip_spaces(tag + length);
        if (length && (!*rest || document_tag_length(rest))) {
            return tag;
        }
    }
    return line + strlen(line);
}

/* Each of these two returns the rest of the line. */
static char *take_tag(Paisa *paisa, char *tag, Error *error) {
    char *rest = tag + document_tag_length(tag);
    char following = *rest;
    *rest = '\0';
    structure_follow(&paisa->structure, tag, paisa->file, paisa->writer, error);
    *rest = following;
    return rest;
}

static char *take_paragraph(Paisa *paisa, char *text, Error *error) {
    char *end = find_end_tag(text);
    char following = *end;
    *end = '\0';
    replace_references(text, error);
    writer_add_prose(paisa->writer, text, strlen(text), error);
    writer_add_gap(paisa->writer, GAP_PARAGRAPH);
    *end = following;
    return following ? take_tag(paisa, end, error) : end;
}

static void take_line(Paisa *paisa, char *line, Error *error) {
    while (*line && !failed(error)) {
        char *start = line + strspn(line, " ");
        if (paisa->structure.document_line) {
            line = take_paragraph(paisa, line, error);
        } else if (document_tag_length(start)) {
            line = take_tag(paisa, start, error);
        } else if (is_comment_or_blank(line)) {
            return;
        } else {
            error_set(error, paisa->file->line_is_cut
                                 ? "the file is truncated: it ends inside a tag"
                                 : "this line is outside every <text> element");
        }
    }
}

void read_paisa(TextFile *file, CorpusWriter *writer, Error *error) {
    Paisa paisa = {.file = file, .writer = writer};
    for (char *line; (line = text_file_line(file, error));) {
        if (structure_mark(line) == MARK_DOCUMENT && !strchr(strchr(line, '>'), '<')) {
            structure_follow(&paisa.structure, line, file, writer, error);
        } else {
            take_line(&paisa, line, error);
        }
    }
    structure_check_closed(&paisa.structure, error);
}
