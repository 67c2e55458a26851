#include "base/memory.h"

void *memory_new(size_t count, size_t item_size, Error *error) {
    if (failed(error)) {
        return NULL;
    }
    void *memory = calloc(count ? count : 1, item_size ? item_size : 1);
    if (!memory) {
        error_out_of_memory(error);
    }
    return memory;
}

void *memory_resize(void *memory, size_t count, size_t item_size, Error *error) {
    if (failed(error)) {
        return NULL;
    }
    size_t bytes = 0;
    void *resized = NULL;
    if (!__builtin_mul_overflow(count, item_size, &bytes)) {
        resized = realloc(memory, bytes ? bytes : 1);
    }
    if (!resized) {
        error_out_of_memory(error);
    }
    return resized;
}
