/* The compiler maps 16-byte vectors to SSE2, to NEON, or to pairs of words. */
#define VECTOR_BYTES 16
#define KERNEL_TARGET
#include "gdl/circuit/kernel_choice.h"

const Kernel PORTABLE_KERNEL = KERNEL_NAMED("portable");
