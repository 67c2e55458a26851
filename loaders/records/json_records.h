/* JSON and JSON Lines, a record at a time: each value of the file, or each element if that value
 * is an array. So a long array is streamed too. */
#ifndef LUDOLEX_LOADERS_RECORDS_JSON_RECORDS_H
#define LUDOLEX_LOADERS_RECORDS_JSON_RECORDS_H

#include "loaders/io/text_file.h"

/* `value` lasts until the callback returns. */
typedef void JsonVisitor(void *context, const JsonValue *value, Error *error);

bool looks_like_json(const TextFile *file);

void read_json_records(TextFile *file, JsonVisitor *visit, void *context, Error *error);

/* The member with one of the space-separated `keys`, in any case; NULL if there is none. */
const JsonValue *json_member(const JsonValue *object, const char *keys);

/* Visits and counts the members called `key` at any depth, but none beside or below another: a
 * film's `title` hides its author's. */
size_t json_visit_key(const JsonValue *value, const char *key, JsonVisitor *visit, void *context,
                      Error *error);

/* The same for those at a path such as `films.title`, which passes through any arrays. */
size_t json_visit_path(const JsonValue *value, const char *path, JsonVisitor *visit, void *context,
                       Error *error);

#endif
