/* PAISÀ's raw text, and WikiExtractor's: plain paragraphs between `<text>` or `<doc>` lines. */
#include <string.h>

#include "loaders/corpus/formats.h"
#include "loaders/corpus/structure.h"
#include "loaders/io/ascii.h"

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

void read_paisa(TextFile *file, CorpusWriter *writer, Error *error) {
    Structure structure = {0};
    for (const char *line; (line = text_file_line(file, error));) {
        if (structure_mark(line) == MARK_DOCUMENT) {
            structure_follow(&structure, line, file, writer, error);
        } else if (structure.document_line) {
            writer_add_prose(writer, line, strlen(line), error);
            writer_add_gap(writer, GAP_PARAGRAPH);
        } else if (!is_comment_or_blank(line)) {
            error_set(error, file->line_is_cut ? "the file is truncated: it ends inside a tag"
                                               : "this line is outside every <text> element");
        }
    }
    structure_check_closed(&structure, error);
}
