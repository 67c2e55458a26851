/* Directed graphs over numbered vertices, and their strongly connected components. */
#ifndef LUDOLEX_GDL_GRAPH_H
#define LUDOLEX_GDL_GRAPH_H

#include <stdint.h>

#include "base/vector.h"

typedef VECTOR(uint32_t) Numbers;

/* Sorts the numbers and drops repeats. Returns how many are left. */
size_t numbers_sort_unique(uint32_t *numbers, size_t count);

/* Starts as `{0}`. Give each vertex in turn its edges, then call graph_end_vertex(). */
typedef struct {
    Numbers ends, targets;
} Graph;

static inline void graph_add_edge(Graph *graph, uint32_t target, Error *error) {
    VECTOR_PUSH(&graph->targets, error, target);
}

static inline void graph_end_vertex(Graph *graph, Error *error) {
    VECTOR_PUSH(&graph->ends, error, (uint32_t)graph->targets.count);
}

static inline uint32_t graph_first_edge(const Graph *graph, uint32_t vertex) {
    return vertex ? graph->ends.items[vertex - 1] : 0;
}

void graph_free(Graph *graph);

/* Components are numbered so that no edge leads to a later one. */
typedef struct {
    uint32_t count;
    uint32_t *of;      /* per vertex */
    uint32_t *members; /* by component, and within one in depth-first finishing order */
    uint32_t *starts;  /* count + 1 positions in `members` */
} Components;

/* The arrays are in `arena`. Has no components once `error` is set. */
Components graph_components(const Graph *graph, Arena *arena, Error *error);

#endif
