#include "gdl/circuit/kernel.h"

#ifdef __x86_64__

#define VECTOR_BYTES 64
#define KERNEL_TARGET __attribute__((target("avx512f")))
#include "gdl/circuit/kernel_choice.h"

const Kernel *avx512_kernel(void) {
    static const Kernel KERNEL = KERNEL_NAMED("avx512");
    return __builtin_cpu_supports("avx512f") ? &KERNEL : NULL;
}

#else

const Kernel *avx512_kernel(void) {
    return NULL;
}

#endif
