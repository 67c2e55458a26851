/* The loops that work on slices, compiled once for each kind of vector. All give the same bits. */
#ifndef LUDOLEX_GDL_CIRCUIT_KERNEL_H
#define LUDOLEX_GDL_CIRCUIT_KERNEL_H

#include "gdl/circuit/code.h"

enum {
    COUNT_BITS = 20, /* enough for GDL_MOST_CIRCUIT_INPUTS moves, and for GDL_MOST_STEPS */
    KEY_BITS = 16,
};

/* What choosing moves needs beside the circuit's memory. */
typedef struct {
    Slice random[4]; /* a xoshiro256++ generator in each word */
    Slice playing;   /* the lanes that need a move */
    Slice stuck;     /* set to those of them that have none */
    Slice several;   /* set to those of them that have more than one */
    Slice count[COUNT_BITS], index[COUNT_BITS];
    Slice *groups;           /* GROUP_BITS slices for each group of the longest menu */
    uint32_t *listed_groups; /* room for a number for each */
    bool *is_clear; /* per group of any menu: whether it is known that none of its moves is made */
} Chooser;

/* A number in each lane, lowest bit first. The bits from `width` on are 0. */
typedef struct {
    Slice bits[COUNT_BITS + 1];
    size_t width;
} Counter;

/* KEY_BITS slices, or transposed, a 16-bit key for each lane. */
typedef union {
    Slice slices[KEY_BITS];
    uint16_t keys[LANE_COUNT];
} KeyBlock;

/* Where a lane's key is in a transposed block. */
static inline size_t key_position(size_t lane) {
    size_t word_part = lane / KEY_BITS;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word_part ^= 3U;
#endif
    return lane % KEY_BITS * (LANE_COUNT / KEY_BITS) + word_part;
}

typedef struct {
    const char *name;
    void (*run)(const uint32_t *code, Slice *memory);
    /* Makes one of the legal moves in each lane, each as likely as the others. */
    void (*choose)(const Menu *menu, Slice *memory, Chooser *chooser);
    /* In `lanes` only: copies slices within memory; copies a counter; sets slices to a bit. */
    void (*transfer)(const Transfer *transfers, size_t count, Slice *memory, const Slice *lanes);
    void (*copy_counter)(Counter *to, const Counter *from, const Slice *lanes);
    void (*assign)(const Offset *offsets, size_t count, bool bit, Slice *memory,
                   const Slice *lanes);
    /* Adds 1 in the lanes `raised`, and sets the lanes that are not `kept` to 0. */
    void (*count_up)(Counter *counter, const Slice *raised, const Slice *kept);
    /* Its own inverse. */
    void (*transpose)(KeyBlock *block);
} Kernel;

extern const Kernel PORTABLE_KERNEL;

/* NULL where the processor cannot run it. */
const Kernel *avx2_kernel(void);
const Kernel *avx512_kernel(void);

static inline const Kernel *fastest_kernel(void) {
    const Kernel *kernel = avx512_kernel();
    kernel = kernel ? kernel : avx2_kernel();
    return kernel ? kernel : &PORTABLE_KERNEL;
}

#endif
