/* SQL values on their way out of C: as a result, a cell of a row, or a statement's parameter.
 * A value borrows its bytes; whatever accepts one copies them. */
#ifndef LUDOLEX_VTAB_VALUE_H
#define LUDOLEX_VTAB_VALUE_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef enum { VALUE_NULL, VALUE_INT, VALUE_REAL, VALUE_TEXT, VALUE_BLOB } ValueType;

typedef struct {
    ValueType type;
    union {
        int64_t integer;
        double real;
        const char *bytes;
    };
    size_t length;
} Value;

typedef struct {
    const Value *items;
    size_t count;
} Values;

/* `VALUES(value_int(1), value_text("a"))` */
#define VALUES(...)                                                                                \
    ((Values){(const Value[]){__VA_ARGS__}, sizeof((const Value[]){__VA_ARGS__}) / sizeof(Value)})
#define NO_VALUES ((Values){0})

static inline Value value_null(void) {
    return (Value){.type = VALUE_NULL};
}

static inline Value value_int(int64_t integer) {
    return (Value){.type = VALUE_INT, .integer = integer};
}

static inline Value value_size(size_t size) {
    return value_int((int64_t)size);
}

static inline Value value_real(double real) {
    return (Value){.type = VALUE_REAL, .real = real};
}

static inline Value value_slice(const char *text, size_t length) {
    return (Value){.type = VALUE_TEXT, .bytes = length ? text : "", .length = length};
}

/* A NULL pointer is SQL's NULL. */
static inline Value value_text(const char *text) {
    return text ? value_slice(text, strlen(text)) : value_null();
}

static inline Value value_blob(const void *bytes, size_t length) {
    return (Value){.type = VALUE_BLOB, .bytes = length ? bytes : "", .length = length};
}

/* `value` where `present`, otherwise NULL. */
static inline Value value_if(bool present, Value value) {
    return present ? value : value_null();
}

#endif
