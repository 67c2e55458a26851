/* Turns gates into instructions. An AND that is wide, or that negates small ANDs of its own, is
 * computed as the negation of a sum of products, which saves storing those. */
#include "gdl/circuit/instructions.h"

#define NO_INSTRUCTION UINT32_MAX

/* What a gate became: twice a value, plus 1 if that holds its negation. */
typedef struct {
    uint32_t operand, level, loop;
    uint32_t instruction; /* the one that computes it, where that is known */
} Lowered;

/* A product of a sum: a negated input of the gate, or the inputs of a gate that is fused in. */
typedef struct {
    Lowered factors[WIDEST_PRODUCT];
    uint32_t count, plain;
} Summand;

typedef struct {
    LoweringRequest request;
    const Gates *gates;
    Listing listing;
    Section section;
    uint32_t *readers;
    bool *is_fused;
    uint8_t *sections; /* per gate, a bit for each section that needs it */
    Lowered *lowered;  /* per gate, as the section at hand sees it */
    Lowered *shared;   /* per gate, as the position section left it */
    VECTOR(Summand) summands;
    Error *error;
} Lowerer;

static Lowered new_value(Lowerer *lowerer, uint32_t slice) {
    VECTOR_PUSH(&lowerer->listing.slices, lowerer->error, slice);
    return (Lowered){.operand = ((uint32_t)lowerer->listing.slices.count - 1) * 2,
                     .instruction = NO_INSTRUCTION};
}

static Lowered lowered_wire(const Lowerer *lowerer, Wire wire) {
    Lowered lowered = lowerer->lowered[wire_gate(wire)];
    lowered.operand ^= wire_is_negated(wire);
    return lowered;
}

static Instruction begin(const Lowerer *lowerer, uint32_t opcode) {
    return (Instruction){.section = lowerer->section,
                         .level = 1,
                         .opcode = opcode,
                         .first_operand = (uint32_t)lowerer->listing.operands.count};
}

static void add_operand(Lowerer *lowerer, Instruction *instruction, Lowered operand) {
    VECTOR_PUSH(&lowerer->listing.operands, lowerer->error, operand.operand / 2);
    instruction->operand_count++;
    instruction->level =
        operand.level >= instruction->level ? operand.level + 1 : instruction->level;
    instruction->loop = operand.loop ? operand.loop : instruction->loop;
}

static void add_factors(Lowerer *lowerer, Instruction *instruction, const Summand *product) {
    for (uint32_t negated = 0; negated < 2; negated++) {
        for (size_t i = 0; i < product->count; i++) {
            if (product->factors[i].operand % 2 == negated) {
                add_operand(lowerer, instruction, product->factors[i]);
            }
        }
    }
    instruction->product_count++;
}

static Lowered finish(Lowerer *lowerer, Instruction instruction) {
    Lowered result = new_value(lowerer, NO_SLICE);
    instruction.result = result.operand / 2;
    VECTOR_PUSH(&lowerer->listing.instructions, lowerer->error, instruction);
    return (Lowered){result.operand, instruction.level, instruction.loop,
                     (uint32_t)lowerer->listing.instructions.count - 1};
}

static Lowered emit_product(Lowerer *lowerer, const Summand *product) {
    Instruction instruction =
        begin(lowerer, OPCODE_PRODUCT(product->plain, product->count - product->plain));
    add_factors(lowerer, &instruction, product);
    return finish(lowerer, instruction);
}

static Summand alone(Lowered factor) {
    return (Summand){.factors = {factor}, .count = 1, .plain = factor.operand % 2 == 0};
}

static Lowered emit_copy(Lowerer *lowerer, Lowered source) {
    Summand product = alone(source);
    return emit_product(lowerer, &product);
}

static Summand product_of(const Lowerer *lowerer, const Gate *gate) {
    Summand product = {.count = gate->input_count};
    for (size_t i = 0; i < gate->input_count; i++) {
        product.factors[i] = lowered_wire(lowerer, gate_inputs(lowerer->gates, gate)[i]);
        product.plain += product.factors[i].operand % 2 == 0;
    }
    return product;
}

static int compare_summands(const void *left, const void *right) {
    const Summand *a = left;
    const Summand *b = right;
    int by_shape =
        a->count != b->count ? (int)a->count - (int)b->count : (int)b->plain - (int)a->plain;
    uint32_t first = a->factors[0].operand;
    return by_shape ? by_shape : (first > b->factors[0].operand) - (first < b->factors[0].operand);
}

/* One instruction for each shape of product, each adding to the one before. */
static Lowered emit_sum(Lowerer *lowerer) {
    Summand *next = lowerer->summands.items;
    const Summand *end = next + lowerer->summands.count;
    qsort(next, lowerer->summands.count, sizeof *next, compare_summands);
    Lowered sum = next->count == 1 && next->plain ? next++->factors[0] : lowerer->lowered[0];
    while (next < end) {
        const Summand *first = next;
        Instruction instruction =
            begin(lowerer, OPCODE_SUM(first->plain, first->count - first->plain));
        add_operand(lowerer, &instruction, sum);
        for (; next < end && next->count == first->count && next->plain == first->plain; next++) {
            add_factors(lowerer, &instruction, next);
        }
        sum = finish(lowerer, instruction);
    }
    return sum;
}

static bool is_plain_product(const Lowerer *lowerer, const Gate *gate) {
    bool is_plain = gate->kind == GATE_AND && gate->input_count <= WIDEST_PRODUCT;
    for (size_t i = 0; is_plain && i < gate->input_count; i++) {
        is_plain = !lowerer->is_fused[wire_gate(gate_inputs(lowerer->gates, gate)[i])];
    }
    return is_plain;
}

static Lowered lower_and(Lowerer *lowerer, const Gate *gate) {
    if (is_plain_product(lowerer, gate)) {
        Summand product = product_of(lowerer, gate);
        return emit_product(lowerer, &product);
    }
    lowerer->summands.count = 0;
    for (size_t i = 0; i < gate->input_count; i++) {
        Wire input = gate_inputs(lowerer->gates, gate)[i];
        VECTOR_PUSH(&lowerer->summands, lowerer->error,
                    lowerer->is_fused[wire_gate(input)]
                        ? product_of(lowerer, gate_of(lowerer->gates, input))
                        : alone(lowered_wire(lowerer, wire_not(input))));
    }
    Lowered sum = failed(lowerer->error) ? lowerer->lowered[0] : emit_sum(lowerer);
    sum.operand ^= 1U;
    return sum;
}

static Lowered without_negation(Lowerer *lowerer, Lowered source) {
    return source.operand % 2 ? emit_copy(lowerer, source) : source;
}

static Lowered lower_loop(Lowerer *lowerer, const Gate *gate) {
    const Wire *inputs = gate_inputs(lowerer->gates, gate);
    lowerer->summands.count = 0;
    for (size_t i = 0; i < (size_t)gate->value * 2; i++) {
        Summand side = alone(without_negation(lowerer, lowered_wire(lowerer, inputs[i])));
        VECTOR_PUSH(&lowerer->summands, lowerer->error, side);
    }
    Instruction repeat = begin(lowerer, OPCODE_REPEAT);
    for (size_t i = 0; i < lowerer->summands.count; i++) {
        add_operand(lowerer, &repeat, lowerer->summands.items[i].factors[0]);
    }
    for (size_t i = 0; i < gate->input_count; i++) {
        uint32_t level = lowered_wire(lowerer, inputs[i]).level + 1;
        repeat.level = level > repeat.level ? level : repeat.level;
    }
    repeat.product_count = gate->value;
    Numbers *levels = &lowerer->listing.loop_levels;
    size_t at = (size_t)repeat.loop * SECTION_COUNT + lowerer->section;
    while (levels->count <= at && VECTOR_PUSH(levels, lowerer->error, 0)) {
    }
    if (levels->count > at) {
        levels->items[at] = repeat.level;
    }
    return finish(lowerer, repeat);
}

static Lowered lower_gate(Lowerer *lowerer, const Gate *gate) {
    const Gates *gates = lowerer->gates;
    Lowered result;
    if (gate->kind == GATE_GUESS) {
        result = emit_copy(lowerer, lowerer->lowered[0]);
        result.loop = gate->value;
    } else if (gate->kind == GATE_SETTLED) {
        Wire loop = gate_inputs(gates, gate)[0];
        result = lowered_wire(lowerer, gate_inputs(gates, gate_of(gates, loop))[gate->value]);
        result = (Lowered){result.operand, lowered_wire(lowerer, loop).level, 0, NO_INSTRUCTION};
    } else {
        result = gate->kind == GATE_LOOP ? lower_loop(lowerer, gate) : lower_and(lowerer, gate);
    }
    return result;
}

/* Whether the position section has the gate's value; for the constant, facts and moves, always. */
static bool is_shared(const Lowerer *lowerer, size_t number) {
    const Gate *gate = &lowerer->gates->list.items[number];
    if (gate->kind == GATE_SETTLED) {
        number = wire_gate(gate_inputs(lowerer->gates, gate)[0]);
    }
    return gate->kind < GATE_AND || (lowerer->sections[number] & 1U << SECTION_POSITION);
}

static void mark_needed(Lowerer *lowerer) {
    uint8_t bit = (uint8_t)(1U << lowerer->section);
    for (size_t number = lowerer->gates->list.count; number-- > 0;) {
        const Gate *gate = &lowerer->gates->list.items[number];
        bool is_computed = (lowerer->sections[number] & bit) &&
                           (lowerer->section == SECTION_POSITION || !is_shared(lowerer, number));
        for (size_t i = 0; is_computed && i < gate->input_count; i++) {
            lowerer->sections[wire_gate(gate_inputs(lowerer->gates, gate)[i])] |= bit;
        }
    }
}

/* The goals read saved copies of what the position section computed. */
static Lowered borrow(Lowerer *lowerer, size_t number) {
    Lowered source = lowerer->shared[number];
    if (lowerer->section != SECTION_GOALS || number == 0) {
        return (Lowered){.operand = source.operand, .instruction = NO_INSTRUCTION};
    }
    Lowered saved = new_value(lowerer, (*lowerer->request.next_saved_slice)++);
    VECTOR_PUSH(&lowerer->listing.saves, lowerer->error, source.operand / 2);
    VECTOR_PUSH(&lowerer->listing.saves, lowerer->error, saved.operand / 2);
    saved.operand |= source.operand % 2;
    return saved;
}

static void lower_section(Lowerer *lowerer, Section section, const Wire *outputs, size_t count) {
    lowerer->section = section;
    for (size_t i = 0; i < count; i++) {
        lowerer->sections[wire_gate(outputs[i])] |= (uint8_t)(1U << section);
    }
    mark_needed(lowerer);
    for (size_t number = 0; number < lowerer->gates->list.count && !failed(lowerer->error);
         number++) {
        const Gate *gate = &lowerer->gates->list.items[number];
        bool is_needed = lowerer->sections[number] & 1U << section;
        if (lowerer->is_fused[number]) {
            continue;
        }
        if (section == SECTION_POSITION && gate->kind >= GATE_AND && is_shared(lowerer, number)) {
            lowerer->shared[number] = lowerer->lowered[number] = lower_gate(lowerer, gate);
        } else if (is_needed) {
            lowerer->lowered[number] =
                is_shared(lowerer, number) ? borrow(lowerer, number) : lower_gate(lowerer, gate);
        }
    }
}

/* The instruction that computes the output and nothing else, if there is one. */
static Instruction *own_instruction(Lowerer *lowerer, Wire output) {
    uint32_t number = lowered_wire(lowerer, output).instruction;
    bool is_own = number != NO_INSTRUCTION && lowerer->readers[wire_gate(output)] == 1;
    return is_own && !failed(lowerer->error) ? &lowerer->listing.instructions.items[number] : NULL;
}

static uint32_t output_value(Lowerer *lowerer, Wire output) {
    Lowered lowered = lowered_wire(lowerer, output);
    Instruction *own = own_instruction(lowerer, output);
    if (own) {
        own->is_negated = lowered.operand % 2;
    }
    return (own ? lowered : without_negation(lowerer, lowered)).operand / 2;
}

static bool reads_another_fact(const Lowerer *lowerer, const Instruction *instruction,
                               uint32_t fact) {
    uint32_t fact_count = lowerer->request.network->vocabulary->fact_count;
    for (size_t i = 0; i < instruction->operand_count; i++) {
        uint32_t value = lowerer->listing.operands.items[instruction->first_operand + i];
        if (value > 0 && value <= fact_count && value != fact + 1) {
            return true;
        }
    }
    return false;
}

/* Facts are overwritten last, by instructions that read no fact but their own. */
static void store_fact(Lowerer *lowerer, uint32_t fact) {
    Wire output = lowerer->request.network->next[fact];
    Lowered lowered = lowered_wire(lowerer, output);
    Instruction *last = own_instruction(lowerer, output);
    while (!last || reads_another_fact(lowerer, last, fact)) {
        lowered = emit_copy(lowerer, lowered);
        if (failed(lowerer->error)) {
            return;
        }
        last = &lowerer->listing.instructions.items[lowered.instruction];
    }
    last->is_negated = lowered.operand % 2;
    last->level = LAST_LEVEL;
    last->result = fact + 1;
}

/* The constant and the facts become the values with their gates' numbers. */
static void place_inputs(Lowerer *lowerer) {
    const Vocabulary *vocabulary = lowerer->request.network->vocabulary;
    for (uint32_t number = 0; number <= vocabulary->fact_count; number++) {
        lowerer->shared[number] = new_value(lowerer, number);
    }
    lowerer->lowered[0] = lowerer->shared[0];
    uint32_t slice = lowerer->request.first_move_slice;
    for (size_t role = 0; role < vocabulary->role_count; role++) {
        const RoleLayout *layout = &vocabulary->roles[role];
        uint32_t possible = 0;
        for (uint32_t move = layout->first_move; move < layout->first_move + layout->move_count;
             move++) {
            if (lowerer->request.known[vocabulary->fact_count + move] != MAY_BE_FALSE) {
                lowerer->shared[wire_gate(move_wire(vocabulary, move))] =
                    new_value(lowerer, slice + possible++);
            }
        }
        lowerer->listing.first_move_slices[role] = slice;
        slice += padded_to_groups(possible);
    }
}

static void choose_fused(Lowerer *lowerer) {
    const Gates *gates = lowerer->gates;
    for (size_t number = 0; number < gates->list.count; number++) {
        const Gate *gate = &gates->list.items[number];
        for (size_t i = 0;
             gate->kind == GATE_AND && lowerer->readers[number] && i < gate->input_count; i++) {
            Wire input = gate_inputs(gates, gate)[i];
            lowerer->is_fused[wire_gate(input)] = wire_is_negated(input) &&
                                                  lowerer->readers[wire_gate(input)] == 1 &&
                                                  is_plain_product(lowerer, gate_of(gates, input));
        }
    }
}

static void lower_all(Lowerer *lowerer) {
    const Network *network = lowerer->request.network;
    const Vocabulary *vocabulary = network->vocabulary;
    const Knowledge *known = lowerer->request.known;
    Listing *listing = &lowerer->listing;
    place_inputs(lowerer);
    choose_fused(lowerer);
    lower_section(lowerer, SECTION_POSITION, network->terminal, 1U + vocabulary->move_count);
    listing->terminal = output_value(lowerer, *network->terminal);
    for (size_t move = 0; move < vocabulary->move_count; move++) {
        if (known[vocabulary->fact_count + move] != MAY_BE_FALSE) {
            VECTOR_PUSH(&listing->legal, lowerer->error,
                        output_value(lowerer, network->legal[move]));
        }
    }
    lower_section(lowerer, SECTION_GOALS, network->goal_bits, vocabulary->goal_bit_count);
    for (size_t bit = 0; bit < vocabulary->goal_bit_count; bit++) {
        VECTOR_PUSH(&listing->goal_bits, lowerer->error,
                    output_value(lowerer, network->goal_bits[bit]));
    }
    lower_section(lowerer, SECTION_TRANSITION, network->next, vocabulary->fact_count);
    for (uint32_t fact = 0; fact < vocabulary->fact_count; fact++) {
        if (lowerer->request.known_next[fact] == MAY_BE_EITHER &&
            network->next[fact] != fact_wire(fact)) {
            store_fact(lowerer, fact);
        }
    }
}

Listing lower_network(LoweringRequest request, Error *error) {
    Lowerer lowerer = {.request = request, .gates = &request.network->gates, .error = error};
    size_t count = lowerer.gates->list.count;
    lowerer.readers = network_count_readers(request.network, error);
    lowerer.is_fused = memory_new(count, sizeof(bool), error);
    lowerer.sections = memory_new(count, sizeof(uint8_t), error);
    lowerer.lowered = memory_new(count, sizeof(Lowered), error);
    lowerer.shared = memory_new(count, sizeof(Lowered), error);
    if (!failed(error)) {
        lower_all(&lowerer);
    }
    free(lowerer.readers);
    free(lowerer.is_fused);
    free(lowerer.sections);
    free(lowerer.lowered);
    free(lowerer.shared);
    VECTOR_FREE(&lowerer.summands);
    return lowerer.listing;
}

void listing_free(Listing *listing) {
    VECTOR_FREE(&listing->instructions);
    VECTOR_FREE(&listing->operands);
    VECTOR_FREE(&listing->slices);
    VECTOR_FREE(&listing->loop_levels);
    VECTOR_FREE(&listing->legal);
    VECTOR_FREE(&listing->saves);
    VECTOR_FREE(&listing->goal_bits);
}
