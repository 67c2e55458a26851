/* Builds the graph from its end, so that each instruction's successors are already there. */
#include "emit/flow.h"

typedef struct {
    Compiler *compiler;
    Flow flow;
} Builder;

static int add(Builder *builder, Instruction instruction) {
    const Tree *tree = builder->compiler->tree;
    int number = (int)builder->flow.instructions.count;
    ARENA_PUSH(tree->arena, &builder->flow.instructions, tree->error, instruction);
    return number;
}

static int add_test(Builder *builder, const Node *node, int repetition, int next, int otherwise) {
    return next == otherwise ? next
                             : add(builder, (Instruction){node, true, repetition, next, otherwise});
}

static int add_action(Builder *builder, const Node *node, int next, int otherwise) {
    return add(builder, (Instruction){.node = node, .next = next, .otherwise = otherwise});
}

static int lower(Builder *builder, const Node *node, int next);

static int lower_sequence(Builder *builder, const Node *sequence, int next) {
    for (size_t i = sequence->children.count; i-- > 0;) {
        next = lower(builder, sequence->children.items[i], next);
    }
    return next;
}

static int lower_conditional(Builder *builder, const Node *node, int next) {
    const Node *then = node_child(node, "ActionSequence");
    int otherwise = next;
    for (size_t i = 0; i < node->children.count; i++) {
        const Node *child = node->children.items[i];
        if (child != then && node_is(child, "ActionSequence")) {
            otherwise = lower(builder, child, next);
        }
    }
    return add_test(builder, node, 0, lower(builder, then, next), otherwise);
}

/* Unrolled: each repetition that is not certain has a test before it. */
static int lower_repeat(Builder *builder, const Node *node, int next) {
    const Dice *dice = &builder->compiler->dice;
    int least = small_int(node, "Times", dice->least_total);
    int most = small_int(node, "Times", dice->most_total);
    least = node_text(node, "Player") && least > 1 ? 1 : least;
    int opening = small_int(node, "OpeningTimes", least);
    int start = next;
    for (int i = opening > most ? opening : most; i >= 1; i--) {
        start = lower(builder, node_child(node, "ActionSequence"), start);
        if (i > least || i > opening) {
            start = add_test(builder, node, i, start, next);
        }
    }
    return start;
}

/* Takes up the dice; then a move, what follows from it, and a test that leads back to the move. */
static int lower_per_die(Builder *builder, const Node *node, int next) {
    Nodes actions = node_child(node, "ActionSequence")->children;
    int test = add(builder, (Instruction){.node = node, .is_test = true, .otherwise = next});
    int rest = test;
    for (size_t i = actions.count; i-- > 1;) {
        rest = lower(builder, actions.items[i], rest);
    }
    int move = add_action(builder, actions.items[0], rest, next);
    if (!failed(builder->compiler->tree->error)) {
        builder->flow.instructions.items[test].next = move;
    }
    return add_action(builder, node, move, move);
}

/* Returns the instruction that starts `node`, given the one that follows it. */
static int lower(Builder *builder, const Node *node, int next) {
    if (!node || failed(builder->compiler->tree->error)) {
        return next;
    }
    if (node_is(node, "ActionSequence")) {
        return lower_sequence(builder, node, next);
    }
    if (node_is(node, "ConditionalAction")) {
        return lower_conditional(builder, node, next);
    }
    if (node_is(node, "RepeatAction")) {
        return lower_repeat(builder, node, next);
    }
    if (node_is(node, "RepeatPerDie")) {
        return lower_per_die(builder, node, next);
    }
    if (node_is(node, "TableLookup")) {
        return next; /* whoever reads its Number looks it up */
    }
    if (node_is(node, "EndTurn")) {
        return FLOW_END;
    }
    int after = lower(builder, node_child(node, "ActionSequence"), next);
    int action = add_action(builder, node, after, next);
    return lower(builder, node_child(node, "GenerateRandomNumber"), action);
}

static int reversed(const Flow *flow, int number) {
    return number == FLOW_END ? FLOW_END : (int)flow->instructions.count - number;
}

static void put_in_order_of_play(Flow *flow) {
    Instruction *items = flow->instructions.items;
    for (int i = 1; i < (int)flow->instructions.count; i++) {
        int mirror = reversed(flow, i);
        if (i < mirror) {
            Instruction swapped = items[i];
            items[i] = items[mirror];
            items[mirror] = swapped;
        }
        items[i].next = reversed(flow, items[i].next);
        items[i].otherwise = reversed(flow, items[i].otherwise);
    }
    flow->start = reversed(flow, flow->start);
}

Flow flow_of(Compiler *compiler, const Node *turn) {
    Builder builder = {.compiler = compiler};
    add(&builder, (Instruction){0});
    builder.flow.start = lower(&builder, node_child(turn, "ActionSequence"), FLOW_END);
    put_in_order_of_play(&builder.flow);
    return builder.flow;
}
