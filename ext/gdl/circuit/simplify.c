/* Each pass rebuilds the needed gates in a new network, which folds constants and merges equal
 * gates. A gate with a single reader is opened up into that reader, to be factored afresh. */
#include "gdl/circuit/simplify.h"

enum { PASSES = 5, MOST_IMPLIED = 16 };

#define NOT_BUILT UINT32_MAX

typedef struct {
    const Network *old;
    Network made;
    const Knowledge *known_moves;
    uint32_t *readers;
    Wire *wires;     /* per old gate */
    bool *is_opened; /* per old gate */
    Numbers pending, flat, factors, others;
    VECTOR(Product) products;
    Error *error;
} Pass;

static Wire rebuilt(const Pass *pass, Wire old) {
    return pass->wires[wire_gate(old)] ^ wire_is_negated(old);
}

static bool is_lone_and(const Pass *pass, Wire old) {
    return gate_of(&pass->old->gates, old)->kind == GATE_AND && pass->readers[wire_gate(old)] == 1;
}

/* An AND absorbs the lone ANDs among its inputs. Those that it negates become its products, which
 * absorb in turn but have no products of their own. */
static void choose_opened(Pass *pass) {
    const Gates *gates = &pass->old->gates;
    bool *is_product = memory_new(gates->list.count, sizeof *is_product, pass->error);
    for (size_t number = gates->list.count; is_product && number-- > 0;) {
        const Gate *gate = &gates->list.items[number];
        for (size_t i = 0; gate->kind == GATE_AND && pass->readers[number] && i < gate->input_count;
             i++) {
            Wire input = gate_inputs(gates, gate)[i];
            if (is_lone_and(pass, input) && !(is_product[number] && wire_is_negated(input))) {
                pass->is_opened[wire_gate(input)] = true;
                is_product[wire_gate(input)] = is_product[number] || wire_is_negated(input);
            }
        }
    }
    free(is_product);
}

/* Appends the old wires whose AND the gate is, looking through the gates that it absorbs. */
static void flatten(Pass *pass, Wire old, Numbers *flat) {
    const Gates *gates = &pass->old->gates;
    pass->pending.count = 0;
    VECTOR_PUSH(&pass->pending, pass->error, old);
    while (pass->pending.count) {
        const Gate *gate = gate_of(gates, pass->pending.items[--pass->pending.count]);
        for (size_t i = 0; i < gate->input_count; i++) {
            Wire input = gate_inputs(gates, gate)[i];
            bool is_absorbed = !wire_is_negated(input) && pass->is_opened[wire_gate(input)];
            Numbers *list = is_absorbed ? &pass->pending : flat;
            VECTOR_PUSH(list, pass->error, input);
        }
    }
}

/* A move that is made was legal, so beside it the conditions of its legality say nothing new. */
static void drop_implied(const Pass *pass, Wire *wires, size_t count) {
    const Gates *gates = &pass->made.gates;
    for (size_t at = 0; at < count && count <= MOST_IMPLIED; at++) {
        const Gate *move = gate_of(gates, wires[at]);
        Wire old_legal = move->kind == GATE_MOVE ? pass->old->legal[move->value] : WIRE_TRUE;
        if (wire_is_negated(wires[at]) || pass->wires[wire_gate(old_legal)] == NOT_BUILT) {
            continue;
        }
        Wire legal = rebuilt(pass, old_legal);
        const Gate *gate = gate_of(gates, legal);
        size_t parts = gate->kind == GATE_AND && !wire_is_negated(legal) ? gate->input_count : 0;
        for (size_t part = 0; part <= parts && part <= MOST_IMPLIED; part++) {
            Wire implied = part ? gate_inputs(gates, gate)[part - 1] : legal;
            for (size_t i = 0; i < count; i++) {
                wires[i] = wire_gate(wires[i]) != wire_gate(implied) ? wires[i]
                           : wires[i] == implied                     ? WIRE_TRUE
                                                                     : WIRE_FALSE;
            }
        }
    }
}

/* A role makes exactly one move, so "none of most of its moves" is "one of the others". `wires`
 * are that role's negated moves, sorted. */
static void complement_moves(Pass *pass, const RoleLayout *role, Wire *wires, size_t count) {
    const Vocabulary *vocabulary = pass->old->vocabulary;
    pass->others.count = 0;
    size_t at = 0;
    for (uint32_t move = role->first_move; move < role->first_move + role->move_count; move++) {
        if (at < count && wires[at] == wire_not(move_wire(vocabulary, move))) {
            at++;
        } else if (pass->known_moves[move] != MAY_BE_FALSE) {
            VECTOR_PUSH(&pass->others, pass->error, move_wire(vocabulary, move));
        }
        if (pass->others.count + 1 >= count) {
            return;
        }
    }
    wires[0] = gates_or(&pass->made.gates, pass->others.items, pass->others.count, pass->error);
    for (size_t i = 1; i < count; i++) {
        wires[i] = WIRE_TRUE;
    }
}

/* Rewrites a conjunction of new wires by what is known of moves. Returns its new length. */
static size_t use_move_facts(Pass *pass, Wire *wires, size_t count) {
    const Vocabulary *vocabulary = pass->old->vocabulary;
    drop_implied(pass, wires, count);
    count = numbers_sort_unique(wires, count);
    size_t at = 0;
    for (size_t number = 0; number < vocabulary->role_count && at < count; number++) {
        const RoleLayout *role = &vocabulary->roles[number];
        while (at < count && wires[at] < move_wire(vocabulary, role->first_move)) {
            at++;
        }
        size_t first = at;
        bool are_all_negated = true;
        for (; at < count && wires[at] < move_wire(vocabulary, role->first_move + role->move_count);
             at++) {
            are_all_negated = are_all_negated && wire_is_negated(wires[at]);
        }
        if (are_all_negated && at - first > 1) {
            complement_moves(pass, role, wires + first, at - first);
        }
    }
    return count;
}

/* Adds the opened gate to the products; their wires are in `factors`, one after another. */
static void add_product(Pass *pass, Wire old) {
    size_t first = pass->factors.count;
    flatten(pass, old, &pass->factors);
    if (failed(pass->error)) {
        return;
    }
    Wire *wires = pass->factors.items + first;
    for (size_t i = 0; first + i < pass->factors.count; i++) {
        wires[i] = rebuilt(pass, wires[i]);
    }
    size_t count = use_move_facts(pass, wires, pass->factors.count - first);
    pass->factors.count = first + count;
    VECTOR_PUSH(&pass->products, pass->error, (Product){.count = (uint32_t)count});
}

static Wire rebuild_and(Pass *pass, Wire old) {
    Numbers *flat = &pass->flat;
    flat->count = pass->factors.count = pass->products.count = 0;
    flatten(pass, old, flat);
    size_t kept = 0;
    for (size_t i = 0; i < flat->count; i++) {
        if (pass->is_opened[wire_gate(flat->items[i])]) {
            add_product(pass, flat->items[i]);
        } else {
            flat->items[kept++] = rebuilt(pass, flat->items[i]);
        }
    }
    if (failed(pass->error)) {
        return WIRE_FALSE;
    }
    kept = use_move_facts(pass, flat->items, kept);
    Wire *wires = pass->factors.items;
    for (size_t i = 0; i < pass->products.count; i++) {
        pass->products.items[i].wires = wires;
        wires += pass->products.items[i].count;
    }
    Gates *gates = &pass->made.gates;
    if (pass->products.count) {
        flat->items[kept++] =
            wire_not(gates_sum(gates, pass->products.items, pass->products.count, pass->error));
    }
    return gates_and(gates, flat->items, kept, pass->error);
}

static Wire rebuild_loop_part(Pass *pass, const Gate *gate) {
    const Gates *gates = &pass->old->gates;
    const Wire *inputs = gate_inputs(gates, gate);
    if (gate->kind == GATE_SETTLED) {
        Wire inside = rebuilt(pass, gate_inputs(gates, gate_of(gates, inputs[0]))[gate->value]);
        if (inside <= WIRE_TRUE) {
            return inside;
        }
    }
    pass->flat.count = 0;
    for (size_t i = 0; i < gate->input_count; i++) {
        VECTOR_PUSH(&pass->flat, pass->error, rebuilt(pass, inputs[i]));
    }
    return gates_add(&pass->made.gates, gate->kind, gate->value, pass->flat.items, pass->flat.count,
                     pass->error);
}

/* Gates that do not depend on moves go first, so that legality is known for those that do. */
static void rebuild_gates(Pass *pass, size_t first_gate) {
    const Gates *gates = &pass->old->gates;
    bool *is_late = memory_new(gates->list.count, sizeof *is_late, pass->error);
    for (size_t number = 0; is_late && number < gates->list.count; number++) {
        const Gate *gate = &gates->list.items[number];
        is_late[number] = gate->kind == GATE_MOVE;
        for (size_t i = 0; i < gate->input_count && !is_late[number]; i++) {
            is_late[number] = is_late[wire_gate(gate_inputs(gates, gate)[i])];
        }
    }
    for (int late = 0; is_late && late < 2; late++) {
        for (size_t number = first_gate; number < gates->list.count && !failed(pass->error);
             number++) {
            const Gate *gate = &gates->list.items[number];
            if (pass->readers[number] && !pass->is_opened[number] && is_late[number] == late) {
                pass->wires[number] = gate->kind == GATE_AND ? rebuild_and(pass, (Wire)number * 2)
                                                             : rebuild_loop_part(pass, gate);
            }
        }
    }
    free(is_late);
}

static void run_pass(Pass *pass, const Knowledge *known) {
    const Network *old = pass->old;
    size_t first_gate = 1U + old->vocabulary->fact_count + old->vocabulary->move_count;
    for (size_t number = 1; number < old->gates.list.count; number++) {
        pass->wires[number] = number >= first_gate ? NOT_BUILT
                              : known[number - 1] == MAY_BE_EITHER
                                  ? (Wire)number * 2
                                  : known[number - 1] == MAY_BE_TRUE;
    }
    choose_opened(pass);
    rebuild_gates(pass, first_gate);
    for (size_t i = 0; i < old->output_count && !failed(pass->error); i++) {
        pass->made.outputs[i] = rebuilt(pass, old->outputs[i]);
    }
}

static Network simplify_once(const Network *old, const Knowledge *known, Error *error) {
    Pass pass = {.old = old, .known_moves = known + old->vocabulary->fact_count, .error = error};
    pass.made = network_new(old->vocabulary, error);
    pass.readers = network_count_readers(old, error);
    pass.wires = memory_new(old->gates.list.count, sizeof(Wire), error);
    pass.is_opened = memory_new(old->gates.list.count, sizeof(bool), error);
    if (!failed(error)) {
        run_pass(&pass, known);
    }
    free(pass.readers);
    free(pass.wires);
    free(pass.is_opened);
    VECTOR_FREE(&pass.pending);
    VECTOR_FREE(&pass.flat);
    VECTOR_FREE(&pass.factors);
    VECTOR_FREE(&pass.others);
    VECTOR_FREE(&pass.products);
    return pass.made;
}

Network simplify_network(const Network *network, const Knowledge *known, const Monitor *monitor,
                         Error *error) {
    Network simple = simplify_once(network, known, error);
    for (int pass = 1; pass < PASSES && monitor_continue(monitor, error); pass++) {
        Network simpler = simplify_once(&simple, known, error);
        network_free(&simple);
        simple = simpler;
    }
    return simple;
}
