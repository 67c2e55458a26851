#include "tests/support/allocation.h"

#include <stdatomic.h>
#include <stddef.h>

static atomic_bool armed;
static atomic_long remaining;

void allocation_fail_after(long successes) {
    remaining = successes;
    armed = true;
}

bool allocation_restore(void) {
    armed = false;
    return remaining < 0;
}

static bool must_fail(void) {
    return armed && remaining-- == 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap sets these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) {
    return must_fail() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return must_fail() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return must_fail() ? NULL : __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)
