#include "gdl/circuit/kernel.h"

#ifdef __x86_64__

#define VECTOR_BYTES 32
#define KERNEL_TARGET __attribute__((target("avx2")))
#include "gdl/circuit/kernel_choice.h"

const Kernel *avx2_kernel(void) {
    static const Kernel KERNEL = KERNEL_NAMED("avx2");
    return __builtin_cpu_supports("avx2") ? &KERNEL : NULL;
}

#else

const Kernel *avx2_kernel(void) {
    return NULL;
}

#endif
