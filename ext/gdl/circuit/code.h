/* What a circuit is compiled to: instructions over slices, each of which holds one bit for each of
 * 512 games. */
#ifndef LUDOLEX_GDL_CIRCUIT_CODE_H
#define LUDOLEX_GDL_CIRCUIT_CODE_H

#include <stdalign.h>

#include "gdl/circuit/phases.h"

enum { LANE_COUNT = 512, SLICE_WORDS = LANE_COUNT / 64, SLICE_BYTES = LANE_COUNT / 8 };

typedef struct {
    alignas(SLICE_BYTES) uint64_t words[SLICE_WORDS];
} Slice;

/* A slice's distance in bytes from the first. Memory starts with a slice of zeros, then the
 * facts. */
typedef uint32_t Offset;
enum { ZERO_OFFSET = 0, FIRST_FACT_SLICE = 1 };

static inline Slice *slice_at(Slice *memory, Offset offset) {
    return memory + offset / SLICE_BYTES;
}

/* Code is a series of runs: an opcode, whether to negate the results, a count, and that many
 * instructions. A product lists its plain operands before its negated ones.
 *
 *   product   result, operands
 *   sum       result, an operand to OR in, the number of products, their operands
 *   repeat    guess, definition; the run's second word says how far to jump back on a change */
enum { WIDEST_PRODUCT = 5, RUN_HEADER_WORDS = 3 };
#define OPCODE_PRODUCT(plain, negated) ((plain) * (WIDEST_PRODUCT + 1) + (negated))
#define OPCODE_SUM(plain, negated)                                                                 \
    (OPCODE_PRODUCT(WIDEST_PRODUCT + 1, 0) + OPCODE_PRODUCT(plain, negated))
enum { OPCODE_END = 0, OPCODE_REPEAT = OPCODE_SUM(WIDEST_PRODUCT + 1, 0) };

/* Moves are chosen group by group; a group's count fits in GROUP_BITS. */
enum { GROUP_SIZE = 15, GROUP_BITS = 4 };

/* The moves that a role may have in a phase. */
typedef struct {
    uint32_t count;
    const uint32_t *moves;
    const Offset *legal;  /* per move, padded to whole groups with ZERO_OFFSET */
    Offset made;          /* the first of as many slices, which say where each move is made */
    uint32_t first_group; /* how many groups of such slices come before */
} Menu;

typedef struct {
    Offset from, to;
} Transfer;

/* One phase. A step runs `position`, sets the moves, and runs `transition`. In between, `saves`
 * may copy what the goals depend on; `goals` can then run in between any later step. */
typedef struct {
    const Knowledge *known;
    const uint32_t *position, *goals, *transition;
    Offset terminal;
    const Menu *menus; /* per role */
    const Transfer *saves;
    uint32_t save_count;
    const Offset *goal_bits;
    size_t step_words; /* of `position` and `transition` */
} PhaseCode;

#endif
