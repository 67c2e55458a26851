#include "gdl/atlas.h"

#include "gdl/expansion.h"

enum { BYTES_PER_STATE = 96 }; /* beside the state itself */

typedef struct {
    Atlas atlas;
    Machine *machine;
    Expansion *expansion;
    GoalsWanted goals;
    uint64_t edges, most_edges, last_work;
    size_t state_bytes;
    bool is_full;
} Explorer;

static void add_successor(void *context, State state, uint64_t parent, Error *error) {
    Explorer *explorer = context;
    Atlas *atlas = &explorer->atlas;
    Symbol number = symbols_add(&atlas->states, state.bytes, state.length, error);
    if (number == atlas->parents.count) {
        VECTOR_PUSH(&atlas->parents, error, (uint32_t)parent);
        explorer->state_bytes += state.length + BYTES_PER_STATE;
        explorer->is_full |=
            explorer->state_bytes + atlas->arena.total_bytes > GDL_MOST_STATE_BYTES / 2;
    }
    graph_add_edge(&atlas->graph, number, error);
}

static uint64_t joint_move_count(const Explorer *explorer, const Position *position) {
    uint64_t count = !position->is_terminal;
    for (size_t role = 0; count && role < machine_role_count(explorer->machine); role++) {
        count *= position->legal[role].count;
        count = count > explorer->most_edges ? explorer->most_edges + 1 : count;
    }
    return count;
}

static void expand_batch(Explorer *explorer, size_t count, Error *error) {
    Atlas *atlas = &explorer->atlas;
    size_t first = atlas->positions.count;
    State states[MACHINE_BATCH];
    for (size_t i = 0; i < count; i++) {
        states[i] = atlas_state(atlas, (uint32_t)(first + i));
    }
    if (!VECTOR_RESERVE(&atlas->positions, first + count, error)) {
        return;
    }
    Position *positions = atlas->positions.items + first;
    Machine *machine = explorer->machine;
    machine->kind->inspect(machine, (Batch){states, count, &atlas->arena}, explorer->goals,
                           positions, error);
    atlas->positions.count += failed(error) ? 0 : count;
    for (size_t i = 0; i < count && !failed(error) && !explorer->is_full; i++) {
        uint64_t moves = joint_move_count(explorer, &positions[i]);
        explorer->is_full =
            explorer->edges + moves > explorer->most_edges ||
            moves * states[i].length + atlas->arena.total_bytes > GDL_MOST_STATE_BYTES / 2 ||
            (moves && machine->work > explorer->last_work);
        if (!explorer->is_full) {
            explorer->edges += moves;
            VECTOR_PUSH(&atlas->graph.ends, error, (uint32_t)explorer->edges);
            expansion_add(explorer->expansion, states[i], &positions[i], moves, first + i, error);
        }
    }
}

Atlas atlas_explore(Machine *machine, State start, GoalsWanted goals, uint64_t most_edges,
                    Error *error) {
    Explorer explorer = {.machine = machine,
                         .goals = goals,
                         .most_edges = most_edges,
                         .last_work = machine->work + machine->most_work};
    Atlas *atlas = &explorer.atlas;
    explorer.expansion = expansion_new(machine, add_successor, &explorer, error);
    symbols_add(&atlas->states, start.bytes, start.length, error);
    VECTOR_PUSH(&atlas->parents, error, 0);
    size_t layer_end = 1;
    while (atlas->positions.count < layer_end && !explorer.is_full &&
           monitor_continue(machine->monitor, error)) {
        size_t left = layer_end - atlas->positions.count;
        expand_batch(&explorer, left < machine->batch_size ? left : machine->batch_size, error);
        if (left <= machine->batch_size || explorer.is_full) {
            expansion_flush(explorer.expansion, error);
            layer_end = atlas->parents.count;
        }
    }
    atlas->is_complete = !failed(error) && atlas->graph.ends.count == atlas->parents.count;
    while (atlas->graph.ends.count < atlas->parents.count && !failed(error)) {
        graph_end_vertex(&atlas->graph, error);
    }
    expansion_free(explorer.expansion);
    return explorer.atlas;
}

uint32_t atlas_find_cycle(Atlas *atlas, Components *order, Error *error) {
    const Graph *graph = &atlas->graph;
    *order = graph_components(graph, &atlas->arena, error);
    for (uint32_t state = 0; state < graph->ends.count && !failed(error); state++) {
        for (uint32_t edge = graph_first_edge(graph, state); edge < graph->ends.items[state];
             edge++) {
            if (order->of[graph->targets.items[edge]] == order->of[state]) {
                return state;
            }
        }
    }
    return UINT32_MAX;
}

void atlas_free(Atlas *atlas) {
    arena_free(&atlas->arena);
    symbols_free(&atlas->states);
    VECTOR_FREE(&atlas->parents);
    VECTOR_FREE(&atlas->positions);
    graph_free(&atlas->graph);
}
