/* JSON as a tree. The parser is the host's, handed in as a callback. */
#ifndef LUDOLEX_LOADERS_JSON_H
#define LUDOLEX_LOADERS_JSON_H

#include "base/arena.h"

typedef enum { JSON_OTHER, JSON_TEXT, JSON_NUMBER, JSON_ARRAY, JSON_OBJECT } JsonType;

typedef struct JsonValue JsonValue;
struct JsonValue {
    JsonType type;    /* JSON_OTHER for null, true and false */
    const char *key;  /* "" unless it is a member of an object */
    const char *text; /* "" unless it is text or a number */
    JsonValue *first_child, *next;
};

typedef struct {
    /* The value, in `arena`. NULL for malformed JSON, which leaves `error` unset. */
    const JsonValue *(*parse)(void *context, const char *json, Arena *arena, Error *error);
    void *context;
} JsonParser;

#endif
