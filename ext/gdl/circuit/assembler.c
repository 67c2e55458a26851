/* Sorts instructions by level and then by shape, so that the interpreter dispatches once per run.
 * A slice is reused as soon as its value has been read for the last time, to stay in the cache. */
#include "gdl/circuit/instructions.h"

enum { SORT_KEYS = 8 };

typedef struct {
    uint32_t keys[SORT_KEYS];
    const Instruction *instruction;
} Ranked;

typedef struct {
    Listing *listing;
    uint32_t first_temporary, slice_count;
    uint32_t *reads_left; /* per value */
    Numbers free_slices;
    Numbers held; /* slices that are free once the loop at hand ends */
    Numbers code;
    size_t run_start, loop_start;
    const Instruction *previous;
    Error *error;
} Assembler;

static int compare_ranked(const void *left, const void *right) {
    const Ranked *a = left;
    const Ranked *b = right;
    size_t i = 0;
    while (i + 1 < SORT_KEYS && a->keys[i] == b->keys[i]) {
        i++;
    }
    return (a->keys[i] > b->keys[i]) - (a->keys[i] < b->keys[i]);
}

/* A loop's instructions stay together, at the level of the repeat that ends them. */
static Ranked *rank(const Listing *listing, Error *error) {
    Ranked *ranked = memory_new(listing->instructions.count, sizeof *ranked, error);
    for (uint32_t i = 0; ranked && i < listing->instructions.count; i++) {
        const Instruction *own = &listing->instructions.items[i];
        uint32_t level = own->loop
                             ? listing->loop_levels.items[own->loop * SECTION_COUNT + own->section]
                             : own->level;
        uint32_t inner_level = own->opcode == OPCODE_REPEAT ? LAST_LEVEL : own->level;
        ranked[i] = (Ranked){{own->section, level, own->loop, inner_level, own->opcode,
                              own->is_negated, own->product_count, i},
                             own};
    }
    if (ranked) {
        qsort(ranked, listing->instructions.count, sizeof *ranked, compare_ranked);
    }
    return ranked;
}

static Offset offset_of(const Assembler *assembler, uint32_t value) {
    return assembler->listing->slices.items[value] * SLICE_BYTES;
}

static void emit(Assembler *assembler, uint32_t word) {
    VECTOR_PUSH(&assembler->code, assembler->error, word);
}

static void release(Assembler *assembler, uint32_t value, bool is_in_loop) {
    uint32_t slice = assembler->listing->slices.items[value];
    if (--assembler->reads_left[value] == 0 && slice >= assembler->first_temporary) {
        Numbers *list = is_in_loop ? &assembler->held : &assembler->free_slices;
        VECTOR_PUSH(list, assembler->error, slice);
    }
}

static void release_all(Assembler *assembler, Numbers values) {
    for (size_t i = 0; i < values.count; i++) {
        release(assembler, values.items[i], false);
    }
}

static void hold_all(Assembler *assembler, Numbers values) {
    for (size_t i = 0; i < values.count; i++) {
        assembler->reads_left[values.items[i]]++;
    }
}

static void allocate(Assembler *assembler, uint32_t value) {
    uint32_t *slice = &assembler->listing->slices.items[value];
    Numbers *spare = &assembler->free_slices;
    if (*slice == NO_SLICE) {
        *slice = spare->count ? spare->items[--spare->count] : assembler->slice_count++;
    }
}

static void join_run(Assembler *assembler, const Instruction *instruction) {
    const Instruction *previous = assembler->previous;
    bool is_same_loop = previous && previous->loop == instruction->loop;
    if (!is_same_loop) {
        assembler->loop_start = assembler->code.count;
    }
    bool is_repeat = instruction->opcode == OPCODE_REPEAT;
    if (!is_same_loop || previous->opcode != instruction->opcode ||
        previous->is_negated != instruction->is_negated) {
        assembler->run_start = assembler->code.count;
        emit(assembler, instruction->opcode);
        emit(assembler, is_repeat ? (uint32_t)(assembler->run_start - assembler->loop_start)
                                  : instruction->is_negated);
        emit(assembler, 0);
    }
    if (!failed(assembler->error)) {
        assembler->code.items[assembler->run_start + 2] +=
            is_repeat ? instruction->product_count : 1;
    }
    assembler->previous = instruction;
}

static void assemble_instruction(Assembler *assembler, const Instruction *instruction) {
    const uint32_t *operands = assembler->listing->operands.items + instruction->first_operand;
    bool is_repeat = instruction->opcode == OPCODE_REPEAT;
    join_run(assembler, instruction);
    for (size_t i = 0; i < instruction->operand_count; i++) {
        release(assembler, operands[i], instruction->loop);
    }
    if (!is_repeat) {
        allocate(assembler, instruction->result);
        emit(assembler, offset_of(assembler, instruction->result));
    }
    for (size_t i = 0; i < instruction->operand_count; i++) {
        emit(assembler, offset_of(assembler, operands[i]));
        if (i == 0 && !is_repeat && instruction->opcode >= OPCODE_SUM(0, 0)) {
            emit(assembler, instruction->product_count);
        }
    }
    while (is_repeat && assembler->held.count) {
        uint32_t slice = assembler->held.items[--assembler->held.count];
        VECTOR_PUSH(&assembler->free_slices, assembler->error, slice);
    }
}

/* Assembles from `*next` to the end of the section. */
static const uint32_t *assemble_section(Assembler *assembler, Section section, const Ranked **next,
                                        const Ranked *end, Arena *arena) {
    assembler->code.count = 0;
    assembler->previous = NULL;
    for (; *next < end && (*next)->instruction->section == section; ++*next) {
        assemble_instruction(assembler, (*next)->instruction);
    }
    for (size_t i = 0; i < RUN_HEADER_WORDS; i++) {
        emit(assembler, OPCODE_END);
    }
    return arena_copy(arena, assembler->code.items, assembler->code.count, sizeof(uint32_t),
                      assembler->error);
}

static const Menu *make_menus(const Assembler *assembler, LoweringRequest request, Arena *arena) {
    const Vocabulary *vocabulary = request.network->vocabulary;
    const Listing *listing = assembler->listing;
    Menu *menus = arena_new(arena, vocabulary->role_count, sizeof *menus, assembler->error);
    size_t seen = 0;
    for (size_t role = 0; menus && role < vocabulary->role_count; role++) {
        const RoleLayout *layout = &vocabulary->roles[role];
        uint32_t *moves = arena_new(arena, layout->move_count, sizeof *moves, assembler->error);
        Offset *legal =
            arena_new(arena, layout->move_count + GROUP_SIZE, sizeof *legal, assembler->error);
        uint32_t count = 0;
        for (uint32_t move = layout->first_move;
             legal && move < layout->first_move + layout->move_count; move++) {
            if (request.known[vocabulary->fact_count + move] != MAY_BE_FALSE) {
                moves[count] = move;
                legal[count++] = offset_of(assembler, listing->legal.items[seen++]);
            }
        }
        uint32_t made = listing->first_move_slices[role];
        menus[role] = (Menu){count, moves, legal, made * SLICE_BYTES,
                             (made - request.first_move_slice) / GROUP_SIZE};
    }
    return menus;
}

static void locate_outputs(const Assembler *assembler, PhaseCode *phase, Arena *arena) {
    const Listing *listing = assembler->listing;
    phase->terminal = offset_of(assembler, listing->terminal);
    phase->save_count = (uint32_t)listing->saves.count / 2;
    Transfer *saves = arena_new(arena, phase->save_count, sizeof *saves, assembler->error);
    for (size_t i = 0; saves && i < phase->save_count; i++) {
        saves[i] = (Transfer){offset_of(assembler, listing->saves.items[2 * i]),
                              offset_of(assembler, listing->saves.items[2 * i + 1])};
    }
    Offset *bits = arena_new(arena, listing->goal_bits.count, sizeof *bits, assembler->error);
    for (size_t i = 0; bits && i < listing->goal_bits.count; i++) {
        bits[i] = offset_of(assembler, listing->goal_bits.items[i]);
    }
    phase->saves = saves;
    phase->goal_bits = bits;
}

PhaseCode assemble(Listing *listing, LoweringRequest request, uint32_t first_temporary,
                   uint32_t *slice_count, Arena *arena, Error *error) {
    PhaseCode phase = {.known = request.known};
    Assembler assembler = {.listing = listing,
                           .first_temporary = first_temporary,
                           .slice_count = first_temporary,
                           .error = error};
    Ranked *ranked = rank(listing, error);
    assembler.reads_left = memory_new(listing->slices.count, sizeof(uint32_t), error);
    if (ranked && assembler.reads_left) {
        const Ranked *next = ranked;
        const Ranked *end = ranked + listing->instructions.count;
        Numbers outputs[] = {
            {&listing->terminal, 1, 1}, listing->saves, listing->goal_bits, listing->legal};
        hold_all(&assembler, listing->operands);
        for (size_t i = 0; i < COUNT_OF(outputs); i++) {
            hold_all(&assembler, outputs[i]);
        }
        phase.position = assemble_section(&assembler, SECTION_POSITION, &next, end, arena);
        phase.step_words = assembler.code.count;
        phase.goals = assemble_section(&assembler, SECTION_GOALS, &next, end, arena);
        for (size_t i = 0; i < COUNT_OF(outputs); i++) {
            release_all(&assembler, outputs[i]);
        }
        phase.transition = assemble_section(&assembler, SECTION_TRANSITION, &next, end, arena);
        phase.step_words += assembler.code.count;
        phase.menus = make_menus(&assembler, request, arena);
        locate_outputs(&assembler, &phase, arena);
    }
    *slice_count = assembler.slice_count > *slice_count ? assembler.slice_count : *slice_count;
    free(ranked);
    free(assembler.reads_left);
    VECTOR_FREE(&assembler.free_slices);
    VECTOR_FREE(&assembler.held);
    VECTOR_FREE(&assembler.code);
    return phase;
}
