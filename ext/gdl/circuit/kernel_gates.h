/* A kernel's interpreter and small loops. The file that includes this defines VECTOR_BYTES, and
 * KERNEL_TARGET as the attribute that allows such vectors. */
#ifndef LUDOLEX_GDL_CIRCUIT_KERNEL_GATES_H
#define LUDOLEX_GDL_CIRCUIT_KERNEL_GATES_H

#include "gdl/circuit/kernel.h"

typedef uint64_t Bits __attribute__((vector_size(VECTOR_BYTES), may_alias));

/* A slice is this many vectors. */
enum { PARTS = SLICE_BYTES / VECTOR_BYTES };

#define KERNEL_FUNCTION static KERNEL_TARGET

/* Constant shapes and widths keep vectors in registers. A sanitizer would take long over all the
 * copies, and learn nothing more from them. */
#ifdef __SANITIZE_ADDRESS__
#define KERNEL_INLINE static __attribute__((noinline)) KERNEL_TARGET
#define UNROLLED
#else
#define KERNEL_INLINE static inline __attribute__((always_inline)) KERNEL_TARGET
#define UNROLLED _Pragma("GCC unroll 20")
#endif

KERNEL_INLINE Bits *parts_at(Slice *memory, Offset offset) {
    return (Bits *)((char *)memory + offset);
}

KERNEL_INLINE Bits *parts_of(Slice *slice) {
    return (Bits *)slice;
}

KERNEL_INLINE Bits part_of(const Slice *slice, size_t part) {
    return ((const Bits *)slice)[part];
}

KERNEL_INLINE bool has_any(Bits bits) {
    uint64_t any = 0;
    UNROLLED for (size_t i = 0; i < VECTOR_BYTES / sizeof any; i++) {
        any |= bits[i];
    }
    return any != 0;
}

KERNEL_INLINE Bits blend(Bits mask, Bits where_set, Bits elsewhere) {
    return (where_set & mask) | (elsewhere & ~mask);
}

KERNEL_INLINE void multiply(Bits *product, const uint32_t *operands, Slice *memory, size_t plain,
                            size_t negated) {
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        product[part] = ~(Bits){0};
    }
    UNROLLED for (size_t i = 0; i < plain + negated; i++) {
        const Bits *operand = parts_at(memory, operands[i]);
        UNROLLED for (size_t part = 0; part < PARTS; part++) {
            product[part] &= i < plain ? operand[part] : ~operand[part];
        }
    }
}

KERNEL_INLINE void store(Bits *result, const Bits *value, Bits flip) {
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        result[part] = value[part] ^ flip;
    }
}

/* These three take the start of a run, and return where to go on. */
KERNEL_INLINE const uint32_t *run_products(const uint32_t *run, Slice *memory, size_t plain,
                                           size_t negated) {
    Bits flip = (Bits){0} - run[1];
    const uint32_t *code = run + RUN_HEADER_WORDS;
    for (uint32_t left = run[2]; left; left--, code += 1 + plain + negated) {
        Bits product[PARTS];
        multiply(product, code + 1, memory, plain, negated);
        store(parts_at(memory, code[0]), product, flip);
    }
    return code;
}

KERNEL_INLINE const uint32_t *run_sums(const uint32_t *run, Slice *memory, size_t plain,
                                       size_t negated) {
    Bits flip = (Bits){0} - run[1];
    const uint32_t *code = run + RUN_HEADER_WORDS;
    for (uint32_t left = run[2]; left; left--) {
        Bits *result = parts_at(memory, code[0]);
        Bits sum[PARTS];
        multiply(sum, code + 1, memory, 1, 0);
        uint32_t products = code[2];
        code += 3;
        do {
            Bits product[PARTS];
            multiply(product, code, memory, plain, negated);
            UNROLLED for (size_t part = 0; part < PARTS; part++) {
                sum[part] |= product[part];
            }
            code += plain + negated;
        } while (--products);
        store(result, sum, flip);
    }
    return code;
}

KERNEL_INLINE const uint32_t *run_repeat(const uint32_t *run, Slice *memory) {
    Bits changes = {0};
    const uint32_t *code = run + RUN_HEADER_WORDS;
    for (uint32_t left = run[2]; left; left--, code += 2) {
        Bits *guess = parts_at(memory, code[0]);
        const Bits *definition = parts_at(memory, code[1]);
        UNROLLED for (size_t part = 0; part < PARTS; part++) {
            changes |= definition[part] & ~guess[part];
            guess[part] |= definition[part];
        }
    }
    return has_any(changes) ? run - run[1] : code;
}

#define SHAPE(plain, negated)                                                                      \
    case OPCODE_PRODUCT(plain, negated):                                                           \
        code = run_products(code, memory, plain, negated);                                         \
        break;                                                                                     \
    case OPCODE_SUM(plain, negated):                                                               \
        code = run_sums(code, memory, plain, negated);                                             \
        break

KERNEL_FUNCTION void run(const uint32_t *code, Slice *memory) {
    for (;;) {
        switch (*code) {
            SHAPE(1, 0);
            SHAPE(0, 1);
            SHAPE(2, 0);
            SHAPE(1, 1);
            SHAPE(0, 2);
            SHAPE(3, 0);
            SHAPE(2, 1);
            SHAPE(1, 2);
            SHAPE(0, 3);
            SHAPE(4, 0);
            SHAPE(3, 1);
            SHAPE(2, 2);
            SHAPE(1, 3);
            SHAPE(0, 4);
            SHAPE(5, 0);
            SHAPE(4, 1);
            SHAPE(3, 2);
            SHAPE(2, 3);
            SHAPE(1, 4);
            SHAPE(0, 5);
        case OPCODE_REPEAT:
            code = run_repeat(code, memory);
            break;
        default:
            return;
        }
    }
}

KERNEL_INLINE void copy_lanes(Slice *to, const Slice *from, const Slice *lanes) {
    UNROLLED for (size_t part = 0; part < PARTS; part++) {
        parts_of(to)[part] = blend(part_of(lanes, part), part_of(from, part), part_of(to, part));
    }
}

KERNEL_FUNCTION void transfer(const Transfer *transfers, size_t count, Slice *memory,
                              const Slice *lanes) {
    for (size_t i = 0; i < count; i++) {
        copy_lanes(slice_at(memory, transfers[i].to), slice_at(memory, transfers[i].from), lanes);
    }
}

KERNEL_FUNCTION void copy_counter(Counter *to, const Counter *from, const Slice *lanes) {
    for (size_t bit = 0; bit < from->width; bit++) {
        copy_lanes(&to->bits[bit], &from->bits[bit], lanes);
    }
    to->width = from->width;
}

KERNEL_FUNCTION void assign(const Offset *offsets, size_t count, bool bit, Slice *memory,
                            const Slice *lanes) {
    Bits value = (Bits){0} - (uint64_t)bit;
    Bits masks[PARTS];
    store(masks, (const Bits *)lanes, (Bits){0});
    for (size_t i = 0; i < count; i++) {
        Bits *target = parts_at(memory, offsets[i]);
        UNROLLED for (size_t part = 0; part < PARTS; part++) {
            target[part] = blend(masks[part], value, target[part]);
        }
    }
}

KERNEL_FUNCTION void count_up(Counter *counter, const Slice *raised, const Slice *kept) {
    Bits overflow = {0};
    size_t width = counter->width;
    for (size_t part = 0; part < PARTS; part++) {
        Bits carry = part_of(raised, part);
        Bits mask = part_of(kept, part);
        for (size_t bit = 0; bit < width; bit++) {
            Bits old = part_of(&counter->bits[bit], part) & mask;
            parts_of(&counter->bits[bit])[part] = old ^ carry;
            carry &= old;
        }
        parts_of(&counter->bits[width])[part] = carry;
        overflow |= carry;
    }
    counter->width += has_any(overflow);
}

/* Transposes a 16 by 16 matrix of bits in every 16 bits, by swapping ever smaller blocks. */
KERNEL_FUNCTION void transpose(KeyBlock *block) {
    static const uint64_t LOW_HALVES[] = {0x5555555555555555U, 0x3333333333333333U,
                                          0x0F0F0F0F0F0F0F0FU, 0x00FF00FF00FF00FFU};
    for (size_t part = 0; part < PARTS; part++) {
        Bits rows[KEY_BITS];
        UNROLLED for (size_t row = 0; row < KEY_BITS; row++) {
            rows[row] = part_of(&block->slices[row], part);
        }
        UNROLLED for (size_t stage = 0; stage < COUNT_OF(LOW_HALVES); stage++) {
            size_t span = (size_t)1 << stage;
            UNROLLED for (size_t row = 0; row < KEY_BITS; row++) {
                if (!(row & span)) {
                    Bits swapped = ((rows[row] >> span) ^ rows[row | span]) & LOW_HALVES[stage];
                    rows[row | span] ^= swapped;
                    rows[row] ^= swapped << span;
                }
            }
        }
        UNROLLED for (size_t row = 0; row < KEY_BITS; row++) {
            parts_of(&block->slices[row])[part] = rows[row];
        }
    }
}

#endif
