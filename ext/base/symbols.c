#include "base/symbols.h"

#include <string.h>

#include "base/hash.h"

enum { FIRST_SLOT_COUNT = 64 };

typedef struct SymbolSlot {
    uint32_t hash;
    uint32_t symbol_plus_one; /* 0 in a free slot */
} SymbolSlot;

static bool holds(const Symbols *symbols, SymbolSlot slot, const void *bytes, size_t length) {
    const SymbolName *name = &symbols->names.items[slot.symbol_plus_one - 1];
    return name->length == length && (length == 0 || memcmp(name->text, bytes, length) == 0);
}

/* The slot that holds the string, or the free one where it belongs. */
static SymbolSlot *slot_for(const Symbols *symbols, uint32_t hash, const void *bytes,
                            size_t length) {
    size_t mask = symbols->slot_count - 1;
    for (size_t index = hash & mask;; index = (index + 1) & mask) {
        SymbolSlot *slot = &symbols->slots[index];
        if (!slot->symbol_plus_one ||
            (slot->hash == hash && holds(symbols, *slot, bytes, length))) {
            return slot;
        }
    }
}

static bool grow(Symbols *symbols, Error *error) {
    size_t count = symbols->slot_count ? symbols->slot_count * 2 : FIRST_SLOT_COUNT;
    if (count > UINT32_MAX) {
        error_out_of_memory(error);
    }
    SymbolSlot *slots = memory_new(count, sizeof *slots, error);
    if (!slots) {
        return false;
    }
    for (size_t i = 0; i < symbols->slot_count; i++) {
        if (symbols->slots[i].symbol_plus_one) {
            size_t index = symbols->slots[i].hash & (count - 1);
            while (slots[index].symbol_plus_one) {
                index = (index + 1) & (count - 1);
            }
            slots[index] = symbols->slots[i];
        }
    }
    free(symbols->slots);
    symbols->slots = slots;
    symbols->slot_count = count;
    return true;
}

Symbol symbols_add(Symbols *symbols, const void *bytes, size_t length, Error *error) {
    bool crowded = symbols->names.count * 2 >= symbols->slot_count;
    if (failed(error) || (crowded && !grow(symbols, error))) {
        return NO_SYMBOL;
    }
    uint32_t hash = (uint32_t)hash_bytes(bytes, length);
    SymbolSlot *slot = slot_for(symbols, hash, bytes, length);
    if (!slot->symbol_plus_one) {
        SymbolName name = {arena_slice(&symbols->arena, bytes, length, error), length};
        if (failed(error) || !VECTOR_PUSH(&symbols->names, error, name)) {
            return NO_SYMBOL;
        }
        *slot = (SymbolSlot){hash, (uint32_t)symbols->names.count};
    }
    return slot->symbol_plus_one - 1;
}

Symbol symbols_find(const Symbols *symbols, const void *bytes, size_t length) {
    if (!symbols->slot_count) {
        return NO_SYMBOL;
    }
    /* A free slot's 0 wraps round to NO_SYMBOL. */
    uint32_t hash = (uint32_t)hash_bytes(bytes, length);
    return slot_for(symbols, hash, bytes, length)->symbol_plus_one - 1;
}

void symbols_free(Symbols *symbols) {
    arena_free(&symbols->arena);
    VECTOR_FREE(&symbols->names);
    free(symbols->slots);
    *symbols = (Symbols){0};
}
