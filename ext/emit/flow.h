/* The Turn as a graph: sequences, conditions and repeats become its edges. An edge that leads back
 * ends at a cut, so that one step never comes to an instruction twice. */
#ifndef LUDOLEX_EMIT_FLOW_H
#define LUDOLEX_EMIT_FLOW_H

#include "emit/compiler.h"

/* A test or an action. Its successors are numbers of instructions, or FLOW_END. */
typedef struct {
    const Node *node; /* for a test, the ConditionalAction or the repeat */
    bool is_test;
    int repetition; /* for a repeat's test: which one it admits, from 1 */
    int next;
    int otherwise; /* when the test fails or the mover passes */
} Instruction;

/* Instructions are numbered from 1, and items[FLOW_END] is unused. */
enum { FLOW_END = 0 };

typedef struct {
    VECTOR(Instruction) instructions;
    int start;
} Flow;

/* Lives in the tree's arena. */
Flow flow_of(Compiler *compiler, const Node *turn);

#endif
