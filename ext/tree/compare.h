/* Scores a tree against a gold tree of the same text, as in section 5.7.2 of Mills (2013). */
#ifndef LUDOLEX_TREE_COMPARE_H
#define LUDOLEX_TREE_COMPARE_H

#include "base/monitor.h"
#include "tree/tree.h"

typedef enum {
    SUBTASK_RULES,
    SUBTASK_ATTRIBUTES,
    SUBTASK_VALUES,
    SUBTASK_PARENT_CHILD,
    SUBTASK_RULE_ATTRIBUTE,
    SUBTASK_ATTRIBUTE_VALUE,
    SUBTASK_ORDERING,
    SUBTASK_COUNT,
} Subtask;

typedef struct {
    size_t gold, found, correct;
} SubtaskScore;

typedef struct {
    SubtaskScore of[SUBTASK_COUNT];
} Comparison;

const char *subtask_name(Subtask subtask);

/* Whether the node, or its attribute, claims to come from the text, and so is scored. */
bool node_is_scored(const Node *node);
bool attribute_is_scored(const Node *node, const Attribute *attribute);

/* The words that give the attribute's value: its own span, unless it has a narrower one. */
Span attribute_value_span(const Attribute *attribute);

/* Whether the attribute's value is the name of a variable or of a node. */
bool attribute_names_rule(const Node *node, const Attribute *attribute);

/* The value in the one spelling by which it is compared, in the tree's arena. */
const char *attribute_plain_value(const Tree *tree, const Node *node, const Attribute *attribute);

bool spans_overlap(Span a, Span b);

/* Renumbers both trees, which must share their arena and error. */
Comparison tree_compare(const Tree *gold, const Tree *tree, const Monitor *monitor);

#endif
