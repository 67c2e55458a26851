#include "gdl/circuit/clauses.h"

#include "gdl/limits.h"

#define NOT_BUILT UINT32_MAX

enum { CELL_EARLIER, CELL_COUNT, CELL_LITERALS };

typedef struct {
    Clauses *clauses;
    Gates *gates;
    VECTOR(Product) products;
    Numbers guessed; /* the atoms of the loop at hand that were read before they were built */
    Numbers loop_inputs;
    uint32_t loop_count;
    Error *error;
} Builder;

Clauses clauses_new(uint32_t atom_count, Error *error) {
    Clauses clauses = {.atom_count = atom_count};
    clauses.wires = memory_new(atom_count, sizeof(Wire), error);
    clauses.newest = memory_new(atom_count, sizeof(uint32_t), error);
    VECTOR_PUSH(&clauses.cells, error, 0);
    return clauses;
}

void clauses_add(Clauses *clauses, uint32_t head, const uint32_t *literals, uint32_t count,
                 Error *error) {
    Numbers *cells = &clauses->cells;
    if (cells->count > GDL_MOST_GROUND_CELLS) {
        error_set(error, "its ground rules pass the limit of %d MiB", GDL_MOST_GROUND_CELLS >> 18U);
    }
    if (failed(error) || !VECTOR_RESERVE(cells, cells->count + CELL_LITERALS + count, error)) {
        return;
    }
    uint32_t *clause = cells->items + cells->count;
    clause[CELL_EARLIER] = clauses->newest[head];
    clause[CELL_COUNT] = count;
    for (size_t i = 0; i < count; i++) {
        clause[CELL_LITERALS + i] = literals[i];
    }
    clauses->newest[head] = (uint32_t)cells->count;
    clauses->wires[head] = NOT_BUILT;
    cells->count += CELL_LITERALS + count;
}

static Components order_atoms(const Clauses *clauses, Arena *arena, Error *error) {
    Graph graph = {0};
    const uint32_t *cells = clauses->cells.items;
    for (uint32_t atom = 0; atom < clauses->atom_count && !failed(error); atom++) {
        for (uint32_t at = clauses->newest[atom]; at; at = cells[at + CELL_EARLIER]) {
            for (size_t i = 0; i < cells[at + CELL_COUNT]; i++) {
                graph_add_edge(&graph, cells[at + CELL_LITERALS + i] / 2, error);
            }
        }
        graph_end_vertex(&graph, error);
    }
    Components components = graph_components(&graph, arena, error);
    graph_free(&graph);
    return components;
}

/* An atom cannot support itself; any other that is not built yet is guessed. */
static Wire wire_of_literal(Builder *builder, uint32_t head, uint32_t literal) {
    Wire *wire = &builder->clauses->wires[literal / 2];
    if (literal / 2 == head) {
        return WIRE_FALSE;
    }
    if (*wire == NOT_BUILT) {
        *wire =
            gates_add(builder->gates, GATE_GUESS, builder->loop_count + 1, NULL, 0, builder->error);
        VECTOR_PUSH(&builder->guessed, builder->error, literal / 2);
        VECTOR_PUSH(&builder->loop_inputs, builder->error, *wire);
        VECTOR_PUSH(&builder->loop_inputs, builder->error, WIRE_FALSE);
    }
    return *wire ^ literal % 2;
}

/* Turns the atom's literals into wires where they lie. */
static void build_atom(Builder *builder, uint32_t atom) {
    uint32_t *cells = builder->clauses->cells.items;
    builder->products.count = 0;
    for (uint32_t at = builder->clauses->newest[atom]; at; at = cells[at + CELL_EARLIER]) {
        Product product = {.wires = cells + at + CELL_LITERALS, .count = cells[at + CELL_COUNT]};
        for (size_t i = 0; i < product.count; i++) {
            product.wires[i] = wire_of_literal(builder, atom, product.wires[i]);
        }
        VECTOR_PUSH(&builder->products, builder->error, product);
    }
    if (builder->products.count) {
        builder->clauses->wires[atom] = gates_sum(builder->gates, builder->products.items,
                                                  builder->products.count, builder->error);
    }
}

static void close_loop(Builder *builder, const uint32_t *atoms, uint32_t count) {
    Wire *wires = builder->clauses->wires;
    Numbers *inputs = &builder->loop_inputs;
    uint32_t pairs = (uint32_t)builder->guessed.count;
    for (size_t i = 0; i < pairs; i++) {
        inputs->items[2 * i + 1] = wires[builder->guessed.items[i]];
    }
    for (size_t i = 0; i < count; i++) {
        VECTOR_PUSH(inputs, builder->error, wires[atoms[i]]);
    }
    Wire loop =
        gates_add(builder->gates, GATE_LOOP, pairs, inputs->items, inputs->count, builder->error);
    for (uint32_t i = 0; i < count; i++) {
        wires[atoms[i]] =
            gates_add(builder->gates, GATE_SETTLED, 2 * pairs + i, &loop, 1, builder->error);
    }
    builder->guessed.count = inputs->count = 0;
    builder->loop_count++;
}

void clauses_build(Clauses *clauses, Gates *gates, const Monitor *monitor, Error *error) {
    enum { ATOMS_PER_CHECK = 1024 };
    Arena arena = {0};
    Builder builder = {.clauses = clauses, .gates = gates, .error = error};
    Components components = order_atoms(clauses, &arena, error);
    for (uint32_t i = 0; i < components.count && !failed(error); i++) {
        for (uint32_t at = components.starts[i]; at < components.starts[i + 1]; at++) {
            build_atom(&builder, components.members[at]);
            if (at % ATOMS_PER_CHECK == 0 && !monitor_continue(monitor, error)) {
                break;
            }
        }
        if (builder.guessed.count && !failed(error)) {
            close_loop(&builder, components.members + components.starts[i],
                       components.starts[i + 1] - components.starts[i]);
        }
    }
    VECTOR_FREE(&builder.products);
    VECTOR_FREE(&builder.guessed);
    VECTOR_FREE(&builder.loop_inputs);
    arena_free(&arena);
}

void clauses_free(Clauses *clauses) {
    free(clauses->wires);
    free(clauses->newest);
    VECTOR_FREE(&clauses->cells);
}
