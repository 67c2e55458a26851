#include "loaders/records/json_records.h"

#include <string.h>

#include "loaders/io/ascii.h"
#include "loaders/io/paths.h"

/* What may come next between records. */
typedef enum { WANT_VALUE, WANT_ELEMENT, WANT_COMMA } Wanted;

/* Only finds where records end, by counting brackets. The host's parser judges what is in them. */
typedef struct {
    TextFile *file;
    JsonVisitor *visit;
    void *context;
    Wanted wanted;
    Buffer record;
    Arena arena;
    int64_t line, record_line;
    size_t depth;
    bool in_record, in_string, is_escaped;
} Splitter;

/* Data for web pages is often JSON after `var titles =`. The length of that, or 0. */
static size_t assignment_length(const TextFile *file) {
    size_t length = strcspn(file->head, "=[{\"\n");
    return file->head[length] == '=' && path_has_extension(file->name, ".js") ? length + 1 : 0;
}

bool looks_like_json(const TextFile *file) {
    const char *head = skip_spaces(file->head + assignment_length(file));
    const char *next = *head == '{' || *head == '[' ? skip_spaces(head + 1) : "";
    return *next == '"' || (*head == '[' && *next == '{') ||
           path_has_extension(file->name, ".json") || path_has_extension(file->name, ".jsonl");
}

static void end_record(Splitter *splitter, Error *error) {
    const JsonParser *parser = &splitter->file->input.json;
    splitter->file->line = splitter->record_line;
    const JsonValue *value =
        parser->parse(parser->context, buffer_text(&splitter->record), &splitter->arena, error);
    if (value) {
        splitter->visit(splitter->context, value, error);
    } else if (strchr("`/#", *buffer_text(&splitter->record))) {
        error_set(error, "JSON cannot hold comments or code fences; remove this line");
    } else {
        error_set(error, "the JSON that starts on this line is malformed");
    }
    arena_reset(&splitter->arena);
    buffer_truncate(&splitter->record, 0);
    splitter->in_record = false;
    splitter->wanted = splitter->wanted == WANT_VALUE ? WANT_VALUE : WANT_COMMA;
}

/* Follows one byte of a record. Returns whether it closes the record. */
static bool closes_record(Splitter *splitter, char byte) {
    if (splitter->is_escaped) {
        splitter->is_escaped = false;
    } else if (splitter->in_string) {
        splitter->is_escaped = byte == '\\';
        splitter->in_string = byte != '"' && byte != '\n';
        return byte == '\n' || (byte == '"' && splitter->depth == 0);
    } else if (byte == '"') {
        splitter->in_string = true;
    } else if (byte == '{' || byte == '[') {
        splitter->depth++;
    } else if (byte == '}' || byte == ']') {
        return --splitter->depth == 0;
    }
    return false;
}

/* Returns the bytes taken. A bare number or word ends before the byte that follows it. */
static size_t continue_record(Splitter *splitter, const char *text, size_t length, Error *error) {
    size_t taken = 0;
    bool is_closed = false;
    while (taken < length && !is_closed) {
        char byte = text[taken];
        is_closed =
            splitter->depth == 0 && !splitter->in_string && strchr(ASCII_SPACES ",]}", byte);
        if (!is_closed) {
            is_closed = closes_record(splitter, byte);
            splitter->line += byte == '\n';
            taken++;
        }
    }
    buffer_add(&splitter->record, text, taken, error);
    if (splitter->record.count > RECORD_MOST_BYTES) {
        splitter->file->line = splitter->record_line;
        error_set(error, "the JSON value is longer than %d MB, or is never closed", RECORD_MOST_MB);
    } else if (is_closed && !failed(error)) {
        end_record(splitter, error);
    }
    return taken;
}

/* Returns the bytes taken: none if `byte` starts a record. */
static size_t pass_between_records(Splitter *splitter, char byte, Error *error) {
    Wanted wanted = splitter->wanted;
    if (ascii_is_space(byte) || (byte == ';' && wanted == WANT_VALUE)) {
        splitter->line += byte == '\n';
    } else if ((byte == '[' && wanted == WANT_VALUE) || (byte == ',' && wanted == WANT_COMMA)) {
        splitter->wanted = WANT_ELEMENT;
    } else if (byte == ']' && wanted != WANT_VALUE) { /* a comma before it does no harm */
        splitter->wanted = WANT_VALUE;
    } else if (wanted == WANT_COMMA || strchr(",]}", byte)) {
        splitter->file->line = splitter->line;
        error_set(error, "the JSON is malformed: a comma or bracket is missing or out of place");
    } else {
        splitter->in_record = true;
        splitter->record_line = splitter->line;
        return 0;
    }
    return 1;
}

void read_json_records(TextFile *file, JsonVisitor *visit, void *context, Error *error) {
    Splitter splitter = {.file = file, .visit = visit, .context = context, .line = 1};
    const char *block = NULL;
    size_t at = assignment_length(file);
    for (size_t length; (length = text_file_block(file, &block, error)); at = 0) {
        while (at < length && !failed(error)) {
            at += splitter.in_record ? continue_record(&splitter, block + at, length - at, error)
                                     : pass_between_records(&splitter, block[at], error);
        }
    }
    if ((splitter.in_record || splitter.wanted != WANT_VALUE) && !failed(error)) {
        file->line = splitter.in_record ? splitter.record_line : splitter.line;
        error_set(error, "the JSON is truncated: a bracket or quote is never closed");
    }
    buffer_free(&splitter.record);
    arena_free(&splitter.arena);
}

const JsonValue *json_member(const JsonValue *object, const char *keys) {
    const JsonValue *member = object->first_child;
    while (member && !ascii_is_among(member->key, strlen(member->key), keys)) {
        member = member->next;
    }
    return member;
}

static const JsonValue *member_named(const JsonValue *object, const char *key) {
    const JsonValue *member = object->first_child;
    while (member && !ascii_equal(member->key, key)) {
        member = member->next;
    }
    return member;
}

/* The parser limits the depth of this recursion, and of the next. */
size_t json_visit_key(const JsonValue *value, const char *key, JsonVisitor *visit, void *context,
                      Error *error) {
    const JsonValue *member = member_named(value, key);
    if (member) {
        visit(context, member, error);
        return 1;
    }
    size_t count = 0;
    for (const JsonValue *child = value->first_child; child && !failed(error);
         child = child->next) {
        count += json_visit_key(child, key, visit, context, error);
    }
    return count;
}

size_t json_visit_path(const JsonValue *value, const char *path, JsonVisitor *visit, void *context,
                       Error *error) {
    size_t count = 0;
    for (const JsonValue *child = value->first_child; child && !failed(error);
         child = child->next) {
        size_t length = strlen(child->key);
        if (value->type == JSON_ARRAY) {
            count += json_visit_path(child, path, visit, context, error);
        } else if (ascii_equal(path, child->key)) {
            visit(context, child, error);
            count++;
        } else if (ascii_starts_with(path, child->key) && path[length] == '.') {
            count += json_visit_path(child, path + length + 1, visit, context, error);
        }
    }
    return count;
}
