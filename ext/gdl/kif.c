#include "gdl/kif.h"

#include "base/strings.h"
#include "gdl/limits.h"

KifReader kif_reader(const char *text, Arena *arena, GdlFindings *findings, Error *error) {
    static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
    size_t skipped = text_starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    return (KifReader){text + skipped, 1, arena, findings, error};
}

static bool refuse(KifReader *reader, uint32_t line, const char *message) {
    gdl_findings_add(reader->findings, GDL_ERROR, "syntax", line, reader->error, "%s", message);
    return false;
}

static void skip_blanks(KifReader *reader) {
    for (;;) {
        char byte = *reader->at;
        if (byte == ';') {
            reader->at += strcspn(reader->at, "\r\n");
        } else if (byte && strchr(" \t\r\n\f\v", byte)) {
            reader->at++;
            reader->line += byte == '\n' || (byte == '\r' && *reader->at != '\n');
        } else {
            return;
        }
    }
}

static bool read_word(KifReader *reader, Syntax *syntax) {
    size_t length = 0;
    while ((unsigned char)reader->at[length] > ' ' && !strchr("();", reader->at[length])) {
        length++;
    }
    if (length == 0) {
        return refuse(reader, reader->line, "a control character is not KIF; remove it");
    }
    if (length > GDL_MOST_WORD_BYTES) {
        gdl_findings_add(reader->findings, GDL_ERROR, "limit", reader->line, reader->error,
                         "a word passes the limit of %d bytes; shorten it", GDL_MOST_WORD_BYTES);
        return false;
    }
    char *word = arena_new(reader->arena, length + 1, 1, reader->error);
    for (size_t i = 0; word && i < length; i++) {
        char byte = reader->at[i];
        word[i] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
    }
    *syntax = (Syntax){.word = word, .line = reader->line};
    reader->at += length;
    return word != NULL;
}

static bool read_expression(KifReader *reader, Syntax *syntax, int depth);

static bool read_list(KifReader *reader, Syntax *syntax, int depth) {
    static const char UNCLOSED[] = "the ( that opens here is never closed; add the missing )";
    uint32_t line = reader->line;
    reader->at++;
    skip_blanks(reader);
    if (!*reader->at) {
        return refuse(reader, line, UNCLOSED);
    }
    if (strchr("()?", *reader->at)) {
        return refuse(reader, line, "a list must start with a name; add one, or remove the ( )");
    }
    if (!read_word(reader, syntax)) {
        return false;
    }
    VECTOR(Syntax) items = {0};
    for (skip_blanks(reader); *reader->at != ')'; skip_blanks(reader)) {
        Syntax item;
        if (!*reader->at) {
            return refuse(reader, line, UNCLOSED);
        }
        if (!read_expression(reader, &item, depth + 1) ||
            !ARENA_PUSH(reader->arena, &items, reader->error, item)) {
            return false;
        }
    }
    reader->at++;
    *syntax = (Syntax){syntax->word, items.items, (uint32_t)items.count, line};
    return true;
}

static bool read_expression(KifReader *reader, Syntax *syntax, int depth) {
    if (*reader->at != '(') {
        return read_word(reader, syntax);
    }
    if (depth >= GDL_MOST_NESTING) {
        gdl_findings_add(reader->findings, GDL_ERROR, "limit", reader->line, reader->error,
                         "lists pass the limit of %d levels of nesting; flatten them, or add the "
                         "missing )",
                         GDL_MOST_NESTING);
        return false;
    }
    return read_list(reader, syntax, depth);
}

bool kif_next(KifReader *reader, Syntax *syntax) {
    skip_blanks(reader);
    if (*reader->at == ')') {
        return refuse(reader, reader->line, "this ) closes nothing; remove it, or add its (");
    }
    return *reader->at && read_expression(reader, syntax, 0);
}
