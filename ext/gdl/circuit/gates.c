#include "gdl/circuit/gates.h"

#include <string.h>

#include "base/map.h"
#include "gdl/limits.h"
#include "gdl/terms.h"

enum {
    FIRST_SLOT_COUNT = 1024,
    /* Factoring saves a load per product but costs a gate, so a pair is not worth it. */
    FEWEST_FACTORED = 3,
    DEEPEST_FACTORING = 32,
};

Wire gates_add(Gates *gates, GateKind kind, uint32_t value, const Wire *inputs, size_t count,
               Error *error) {
    if (gates->list.count + gates->inputs.count + count > GDL_MOST_WIRES) {
        error_set(error, "its circuit passes the limit of %d wires", GDL_MOST_WIRES);
    }
    Gate gate = {kind, value, (uint32_t)gates->inputs.count, (uint32_t)count};
    if (failed(error) || !VECTOR_RESERVE(&gates->inputs, gates->inputs.count + count, error) ||
        !VECTOR_PUSH(&gates->list, error, gate)) {
        return WIRE_FALSE;
    }
    for (size_t i = 0; i < count; i++) {
        gates->inputs.items[gates->inputs.count++] = inputs[i];
    }
    return (Wire)(gates->list.count - 1) * 2;
}

Gates gates_new(uint32_t fact_count, uint32_t move_count, Error *error) {
    Gates gates = {0};
    gates_add(&gates, GATE_FALSE, 0, NULL, 0, error);
    for (uint32_t fact = 0; fact < fact_count; fact++) {
        gates_add(&gates, GATE_FACT, fact, NULL, 0, error);
    }
    for (uint32_t move = 0; move < move_count; move++) {
        gates_add(&gates, GATE_MOVE, move, NULL, 0, error);
    }
    return gates;
}

/* The slot that holds the AND of these inputs, or the free one where it belongs. */
static GateSlot *slot_for(const Gates *gates, const Wire *inputs, size_t count) {
    uint32_t hash = 1;
    for (size_t i = 0; i < count; i++) {
        hash = term_hash_step(hash, inputs[i]);
    }
    for (size_t at = hash;; at++) {
        GateSlot *slot = &gates->slots[at & (gates->slot_count - 1)];
        if (!slot->gate) {
            slot->hash = hash;
            return slot;
        }
        const Gate *gate = &gates->list.items[slot->gate];
        if (slot->hash == hash && gate->input_count == count &&
            memcmp(gate_inputs(gates, gate), inputs, count * sizeof *inputs) == 0) {
            return slot;
        }
    }
}

static bool make_room(Gates *gates, Error *error) {
    if (failed(error) || gates->list.count * 2 < gates->slot_count) {
        return !failed(error);
    }
    size_t count = FIRST_SLOT_COUNT;
    while (count <= gates->list.count * 2) {
        count *= 2;
    }
    GateSlot *slots = memory_new(count, sizeof *slots, error);
    if (!slots) {
        return false;
    }
    for (size_t i = 0; i < gates->slot_count; i++) {
        if (gates->slots[i].gate) {
            size_t at = gates->slots[i].hash & (count - 1);
            while (slots[at].gate) {
                at = (at + 1) & (count - 1);
            }
            slots[at] = gates->slots[i];
        }
    }
    free(gates->slots);
    gates->slots = slots;
    gates->slot_count = count;
    return true;
}

/* Sorts a conjunction and drops what adds nothing. Leaves WIRE_FALSE alone if it cannot hold. */
static size_t normalize(Wire *wires, size_t count) {
    count = numbers_sort_unique(wires, count);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (wires[i] == WIRE_FALSE || (kept && wires[kept - 1] == wire_not(wires[i]))) {
            wires[0] = WIRE_FALSE;
            return 1;
        }
        if (wires[i] != WIRE_TRUE) {
            wires[kept++] = wires[i];
        }
    }
    return kept;
}

Wire gates_and(Gates *gates, Wire *inputs, size_t count, Error *error) {
    count = normalize(inputs, count);
    if (count <= 1) {
        return count ? inputs[0] : WIRE_TRUE;
    }
    if (!make_room(gates, error)) {
        return WIRE_FALSE;
    }
    GateSlot *slot = slot_for(gates, inputs, count);
    if (!slot->gate) {
        slot->gate = wire_gate(gates_add(gates, GATE_AND, 0, inputs, count, error));
    }
    return slot->gate * 2;
}

Wire gates_or(Gates *gates, Wire *inputs, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        inputs[i] = wire_not(inputs[i]);
    }
    return wire_not(gates_and(gates, inputs, count, error));
}

static int compare_common(const void *left, const void *right) {
    const Product *a = left;
    const Product *b = right;
    return (a->common > b->common) - (a->common < b->common);
}

/* Sorts the products by the wire of each that most of them have. */
static void group_by_common_wire(Product *products, size_t count, Error *error) {
    Map uses = {0};
    for (const Product *product = products; product < products + count; product++) {
        for (size_t i = 0; i < product->count; i++) {
            uint64_t *counted = map_put(&uses, product->wires[i], error);
            if (counted) {
                ++*counted;
            }
        }
    }
    for (Product *product = products; product < products + count && !failed(error); product++) {
        uint64_t most = 0;
        for (size_t i = 0; i < product->count; i++) {
            uint64_t counted = *map_find(&uses, product->wires[i]);
            product->common = counted > most ? product->wires[i] : product->common;
            most = counted > most ? counted : most;
        }
    }
    map_free(&uses);
    qsort(products, count, sizeof *products, compare_common);
}

static Wire sum_of(Gates *gates, Product *products, size_t count, int depth, Error *error);

static Wire factor_out(Gates *gates, Product *products, size_t count, int depth, Error *error) {
    Wire common = products[0].common;
    for (Product *product = products; product < products + count; product++) {
        size_t place = 0;
        while (product->wires[place] != common) {
            place++;
        }
        product->count--;
        memmove(product->wires + place, product->wires + place + 1,
                (product->count - place) * sizeof(Wire));
    }
    Wire both[] = {common, sum_of(gates, products, count, depth + 1, error)};
    return gates_and(gates, both, 2, error);
}

static Wire sum_of(Gates *gates, Product *products, size_t count, int depth, Error *error) {
    size_t widest = 0;
    for (size_t i = 0; i < count; i++) {
        if (products[i].count == 0) {
            return WIRE_TRUE;
        }
        widest = products[i].count > widest ? products[i].count : widest;
    }
    bool factors = count > 1 && widest > 1 && depth < DEEPEST_FACTORING;
    if (factors) {
        group_by_common_wire(products, count, error);
    }
    Wire *terms = memory_new(count, sizeof *terms, error);
    if (!terms) {
        return WIRE_FALSE;
    }
    size_t term_count = 0;
    for (size_t first = 0, end = 1; first < count; first = end++) {
        while (factors && end < count && products[end].common == products[first].common) {
            end++;
        }
        if (factors && (end - first >= FEWEST_FACTORED || end - first == count)) {
            terms[term_count++] = factor_out(gates, products + first, end - first, depth, error);
            continue;
        }
        for (size_t i = first; i < end; i++) {
            terms[term_count++] = gates_and(gates, products[i].wires, products[i].count, error);
        }
    }
    Wire sum = gates_or(gates, terms, term_count, error);
    free(terms);
    return sum;
}

Wire gates_sum(Gates *gates, Product *products, size_t count, Error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        products[i].count = (uint32_t)normalize(products[i].wires, products[i].count);
        if (products[i].count == 0 || products[i].wires[0] != WIRE_FALSE) {
            products[kept++] = products[i];
        }
    }
    return kept == 1 ? gates_and(gates, products[0].wires, products[0].count, error)
                     : sum_of(gates, products, kept, 0, error);
}

void gates_free(Gates *gates) {
    VECTOR_FREE(&gates->list);
    VECTOR_FREE(&gates->inputs);
    free(gates->slots);
    *gates = (Gates){0};
}
