/* Tarjan's algorithm, with its own stack, since ground rules can chain a million deep. */
#include "gdl/graph.h"

#define UNASSIGNED UINT32_MAX

typedef struct {
    uint32_t number; /* from 1 in order of discovery */
    uint32_t lowest, next_edge, parent;
} Visit;

typedef struct {
    const Graph *graph;
    Visit *visits;
    uint32_t *finished; /* vertices that wait for their component's root to finish */
    uint32_t discovered, finished_count, member_count;
    Components result;
} Search;

static int compare_numbers(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

size_t numbers_sort_unique(uint32_t *numbers, size_t count) {
    enum { FEW = 24 };
    if (count > FEW) {
        qsort(numbers, count, sizeof *numbers, compare_numbers);
    }
    for (size_t i = 1; i < count; i++) {
        uint32_t number = numbers[i];
        size_t place = i;
        for (; place > 0 && numbers[place - 1] > number; place--) {
            numbers[place] = numbers[place - 1];
        }
        numbers[place] = number;
    }
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || numbers[kept - 1] != numbers[i]) {
            numbers[kept++] = numbers[i];
        }
    }
    return kept;
}

void graph_free(Graph *graph) {
    VECTOR_FREE(&graph->ends);
    VECTOR_FREE(&graph->targets);
}

static uint32_t discover(Search *search, uint32_t vertex, uint32_t parent) {
    uint32_t number = ++search->discovered;
    search->visits[vertex] =
        (Visit){number, number, graph_first_edge(search->graph, vertex), parent};
    search->result.of[vertex] = UNASSIGNED;
    return vertex;
}

static void finish(Search *search, uint32_t vertex) {
    const Visit *visit = &search->visits[vertex];
    search->finished[search->finished_count++] = vertex;
    if (visit->lowest < visit->number) {
        Visit *parent = &search->visits[visit->parent];
        parent->lowest = visit->lowest < parent->lowest ? visit->lowest : parent->lowest;
        return;
    }
    uint32_t first = search->finished_count - 1;
    while (first > 0 && search->visits[search->finished[first - 1]].number > visit->number) {
        first--;
    }
    for (uint32_t i = first; i < search->finished_count; i++) {
        search->result.of[search->finished[i]] = search->result.count;
        search->result.members[search->member_count++] = search->finished[i];
    }
    search->finished_count = first;
    search->result.starts[++search->result.count] = search->member_count;
}

static void search_from(Search *search, uint32_t root) {
    for (uint32_t vertex = discover(search, root, UNASSIGNED); vertex != UNASSIGNED;) {
        Visit *visit = &search->visits[vertex];
        if (visit->next_edge == search->graph->ends.items[vertex]) {
            finish(search, vertex);
            vertex = visit->parent;
            continue;
        }
        uint32_t target = search->graph->targets.items[visit->next_edge++];
        uint32_t number = search->visits[target].number;
        if (!number) {
            vertex = discover(search, target, vertex);
        } else if (search->result.of[target] == UNASSIGNED && number < visit->lowest) {
            visit->lowest = number;
        }
    }
}

Components graph_components(const Graph *graph, Arena *arena, Error *error) {
    size_t count = graph->ends.count;
    Search search = {.graph = graph};
    search.visits = memory_new(count, sizeof(Visit), error);
    search.finished = memory_new(count, sizeof(uint32_t), error);
    search.result.of = arena_new(arena, count, sizeof(uint32_t), error);
    search.result.members = arena_new(arena, count, sizeof(uint32_t), error);
    search.result.starts = arena_new(arena, count + 1, sizeof(uint32_t), error);
    for (uint32_t vertex = 0; vertex < count && !failed(error); vertex++) {
        if (!search.visits[vertex].number) {
            search_from(&search, vertex);
        }
    }
    free(search.visits);
    free(search.finished);
    return search.result;
}
