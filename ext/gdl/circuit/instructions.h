/* A phase between gates and code: instructions over values that have no place in memory yet. */
#ifndef LUDOLEX_GDL_CIRCUIT_INSTRUCTIONS_H
#define LUDOLEX_GDL_CIRCUIT_INSTRUCTIONS_H

#include "gdl/circuit/code.h"

typedef enum { SECTION_POSITION, SECTION_GOALS, SECTION_TRANSITION, SECTION_COUNT } Section;

#define NO_SLICE UINT32_MAX
#define LAST_LEVEL UINT32_MAX

typedef struct {
    Section section;
    uint32_t level; /* above those of the instructions that it reads */
    uint32_t loop;  /* 0 outside of any */
    uint32_t opcode;
    bool is_negated;
    uint32_t result; /* a value; unused by a repeat */
    uint32_t first_operand, operand_count, product_count;
} Instruction;

/* Free it with listing_free(). Value 0 is always false. */
typedef struct {
    VECTOR(Instruction) instructions;
    Numbers operands;
    Numbers slices;      /* per value; NO_SLICE unless it must have a certain one */
    Numbers loop_levels; /* per loop and section */
    /* Values that are read from outside. `saves` are pairs, of what to save and where. */
    uint32_t terminal;
    Numbers legal, saves, goal_bits; /* `legal` has the possible moves only */
    uint32_t first_move_slices[GDL_MOST_ROLES];
} Listing;

typedef struct {
    const Network *network;
    const Knowledge *known, *known_next; /* of this phase and of the following one */
    uint32_t first_move_slice;
    uint32_t *next_saved_slice; /* no other phase may use a saved value's slice */
} LoweringRequest;

Listing lower_network(LoweringRequest request, Error *error);

void listing_free(Listing *listing);

/* Orders the instructions into runs, and gives the other values slices from `first_temporary` on.
 * Raises `*slice_count` to cover them. The code is in `arena`. */
PhaseCode assemble(Listing *listing, LoweringRequest request, uint32_t first_temporary,
                   uint32_t *slice_count, Arena *arena, Error *error);

/* The slices that a menu of this many moves takes. */
static inline uint32_t padded_to_groups(uint32_t moves) {
    return (moves + GROUP_SIZE - 1) / GROUP_SIZE * GROUP_SIZE;
}

#endif
