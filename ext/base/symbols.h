/* Gives each distinct string of bytes a number, from 0 in order of first appearance. */
#ifndef LUDOLEX_BASE_SYMBOLS_H
#define LUDOLEX_BASE_SYMBOLS_H

#include <stdint.h>

#include "base/vector.h"

typedef uint32_t Symbol;
#define NO_SYMBOL UINT32_MAX

typedef struct {
    const char *text;
    size_t length;
} SymbolName;

/* Starts as `{0}`, and keeps copies of its strings until symbols_free(). */
typedef struct {
    Arena arena;
    VECTOR(SymbolName) names;
    struct SymbolSlot *slots;
    size_t slot_count;
} Symbols;

/* The string's number, new if need be. NO_SYMBOL exactly when `error` is set. */
Symbol symbols_add(Symbols *symbols, const void *bytes, size_t length, Error *error);

/* The string's number, or NO_SYMBOL. Several threads may look up at once. */
Symbol symbols_find(const Symbols *symbols, const void *bytes, size_t length);

static inline size_t symbols_count(const Symbols *symbols) {
    return symbols->names.count;
}

/* Terminated, unaligned, and "" for a number that was never given out. */
static inline const char *symbols_text(const Symbols *symbols, Symbol symbol) {
    return symbol < symbols->names.count ? symbols->names.items[symbol].text : "";
}

static inline size_t symbols_length(const Symbols *symbols, Symbol symbol) {
    return symbol < symbols->names.count ? symbols->names.items[symbol].length : 0;
}

void symbols_free(Symbols *symbols);

#endif
