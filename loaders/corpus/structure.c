#include "loaders/corpus/structure.h"

#include <inttypes.h>
#include <string.h>

#include "loaders/io/ascii.h"

Mark structure_mark(const char *line) {
    line += strspn(line, " ");
    if (*line != '<') {
        return MARK_NONE;
    }
    const char *name = line + 1 + (line[1] == '/');
    const char *end = strrchr(name, '>');
    if (!end || !is_blank(end + 1) || strstr(name, "</") ||
        !(ascii_is_letter(*name) || *name == '?' || *name == '!')) {
        return MARK_NONE;
    }
    if (end[1] == '\t' || strcspn(name, "\t") < (size_t)(end - name)) {
        return MARK_NONE; /* a row, such as one that ends in the lemma <unknown> */
    }
    size_t length = strcspn(name, " />");
    if (ascii_is_among(name, length, "text doc")) {
        return MARK_DOCUMENT;
    }
    return ascii_is_among(name, length, "s p sentence") ? MARK_SENTENCE : MARK_OTHER;
}

static void start_document(const char *line, const TextFile *file, CorpusWriter *writer,
                           Error *error) {
    static const char ID[] = " id=\"";
    const char *id = strstr(line, ID);
    const char *name = id ? id + strlen(ID) : file->name;
    writer_start_document(writer, name, strcspn(name, id ? "\"" : ""), error);
}

void structure_follow(Structure *structure, const char *line, const TextFile *file,
                      CorpusWriter *writer, Error *error) {
    Mark mark = structure_mark(line);
    bool opens = strchr(line, '<')[1] != '/' && strrchr(line, '>')[-1] != '/';
    if (mark == MARK_SENTENCE) {
        writer_end_sentence(writer, error);
        writer_add_gap(writer, GAP_PARAGRAPH);
        structure->sentence_line = opens ? file->line : 0;
    } else if (mark == MARK_DOCUMENT) {
        start_document(line, file, writer, error);
        *structure = (Structure){.document_line = opens ? file->line : 0};
    }
}

void structure_check_closed(const Structure *structure, Error *error) {
    int64_t line = structure->document_line ? structure->document_line : structure->sentence_line;
    if (line) {
        error_set(error, "the file is truncated: the %s that starts on line %" PRId64 " has no end",
                  structure->document_line ? "document" : "sentence", line);
    }
}

size_t split_at_tabs(char *line, char **fields, size_t room) {
    size_t count = 0;
    for (char *field = line; field; count++) {
        if (count < room) {
            fields[count] = field;
        }
        field = strchr(field, '\t');
        if (field) {
            *field++ = '\0';
        }
    }
    return count;
}

size_t count_tabs(const char *line) {
    size_t count = 0;
    for (; *line; line++) {
        count += *line == '\t';
    }
    return count;
}
